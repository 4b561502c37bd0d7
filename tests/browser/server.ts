import { serve } from '../../tools/gallery/site';

/** One server for all the browser tests, since each test has rooms of its own. */
export async function setup(project) {
  const { url, secret, stop } = await serve();
  project.provide('server', { url, secret });
  return stop;
}
