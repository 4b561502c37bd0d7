import { PLUGINS } from './catalogue';
import { indexHooks } from './kernel/hooks';
import { World } from './kernel/world';
import type { Config, HookIndex, State } from './kernel';

const MAX_CACHED = 64;
const byTable = new Map<string, HookIndex>();
/** A running game keeps its own, however many other games there are. */
const byConfig = new WeakMap<Config, HookIndex>();

function indexFor(config: Config): HookIndex {
  const key = `${config.mode} ${config.seats.join()} ${config.options.join()}`;
  const index = byTable.get(key) ?? indexHooks(PLUGINS, config);
  if (byTable.size >= MAX_CACHED) byTable.clear();
  byTable.set(key, index);
  byConfig.set(config, index);
  return index;
}

/** Joins a state to the hooks of the plug-ins that are in its game. */
export function worldOf(state: State): World {
  return new World(state, byConfig.get(state.config) ?? indexFor(state.config));
}
