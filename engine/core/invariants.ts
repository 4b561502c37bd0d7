import { collection } from '../kernel';

/** What is wrong with a state, in words. Runs on a look that reads everything. */
export const problems = collection<void, string>('core.problems');
