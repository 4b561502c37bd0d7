import { PLUGINS } from './catalogue';
import { indexHooks } from './kernel/hooks';
import { World } from './kernel/world';
import type { HookIndex, State } from './kernel';

const MAX_CACHED = 64;
const indexes = new Map<string, HookIndex>();

/** Joins a state to the hooks of the plug-ins that are in its game. */
export function worldOf(state: State): World {
  const { mode, seats, options } = state.config;
  const key = `${mode} ${seats.join()} ${options.join()}`;
  let index = indexes.get(key);
  if (!index) {
    if (indexes.size >= MAX_CACHED) indexes.clear();
    index = indexHooks(PLUGINS, state.config);
    indexes.set(key, index);
  }
  return new World(state, index);
}
