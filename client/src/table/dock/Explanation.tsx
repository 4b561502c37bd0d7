import type { JSX } from 'preact';
import type { DecisionView } from '../../../../engine/view/types';
import { decisionExplanation } from '../../form/explanations';
import { FirstTime } from '../../form/FirstTime';

/** Each kind of decision and window explains itself the first time that it is put to me. */
export function Explanation({ decision: { kind } }: { decision: DecisionView }): JSX.Element {
  return <FirstTime id={kind} words={decisionExplanation(kind)} />;
}
