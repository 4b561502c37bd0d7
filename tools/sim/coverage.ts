// What a number of games have reached, and so what they have never tried.
import { catalogue, type LogEntry, type Setup } from '../../engine';
import { PLUGINS } from '../../engine/catalogue';
import { cardPlayed } from '../../engine/core/card-play';
import { unique } from '../../engine/kernel';
import { allDefinitions } from '../../engine/kernel/step';
import { planRevealed } from '../../engine/phases/battle/plans';
import { cardsOf } from '../../engine/phases/battle/state';
import type { Watcher } from './play';
import { subsetsOf } from './subsets';

const KINDS = {
  step: 'Steps',
  decision: 'Decisions',
  offer: 'Offers',
  action: 'Any-time actions',
  card: 'Cards played',
  pair: 'Pairs of factions',
  modules: 'Subsets of modules',
};
type Kind = keyof typeof KINDS;

/** Entries such as `card:hajr`. The coverage of several runs is the union of theirs. */
export type Coverage = Set<string>;

const ACTIONS = 'menu:any-time';

function pairsOf(factions: readonly string[]): string[] {
  const sorted = factions.toSorted();
  return sorted.flatMap((one, index) => sorted.slice(index + 1).map((other) => `${one}+${other}`));
}

const subsetName = (modules: readonly string[]): string => modules.toSorted().join('+') || 'none';

function cardsPlayedIn(entry: LogEntry): string[] {
  if (cardPlayed.is(entry)) return [entry.data.card];
  return planRevealed.is(entry) ? cardsOf(entry.data.plan) : [];
}

export function coverageWatcher(coverage: Coverage, setup: Setup): Watcher {
  const note = (kind: Kind, id: string): void => void coverage.add(`${kind}:${id}`);
  const traced = new Set<string>();
  for (const pair of pairsOf(setup.factions)) note('pair', pair);
  note('modules', subsetName(setup.modules ?? []));
  return {
    trace(id) {
      if (traced.has(id)) return;
      traced.add(id);
      note('step', id);
    },
    before({ state }, input) {
      if ('action' in input) return note('action', input.action);
      note('decision', state.stack.at(-1)?.step ?? '');
      if (input.answer.do !== undefined) note('offer', String(input.answer.do));
    },
    after(_, log) {
      for (const card of log.flatMap(cardsPlayedIn)) note('card', card);
    },
  };
}

function everything(): Record<Kind, string[]> {
  const { factions, modules, cards } = catalogue();
  // Every mark defines a `.set` step, used or not, and `position.idle` is for tests.
  const definitions = [...allDefinitions()].filter(([id]) => !/\.set$|^position\./.test(id));
  const offers = PLUGINS.flatMap(({ hooks }) => hooks).filter(({ topic }) =>
    topic.startsWith('menu:'),
  );
  return {
    step: definitions.map(([id]) => id),
    decision: definitions.filter(([, { mode }]) => mode !== 'step').map(([id]) => id),
    offer: unique(offers.filter(({ topic }) => topic !== ACTIONS).map(({ id }) => id)),
    action: unique(offers.filter(({ topic }) => topic === ACTIONS).map(({ id }) => id)),
    card: cards.map(({ id }) => id),
    pair: pairsOf(factions.map(({ id }) => id)),
    modules: subsetsOf(modules.map(({ id }) => id)).map(subsetName),
  };
}

export function unreached(coverage: Coverage, kind: Kind): string[] {
  return everything()[kind].filter((id) => !coverage.has(`${kind}:${id}`));
}

export function coverageReport(coverage: Coverage): string[] {
  const all = everything();
  return (Object.keys(KINDS) as Kind[]).map((kind) => {
    const missing = unreached(coverage, kind).sort();
    const reached = `${KINDS[kind]}: ${all[kind].length - missing.length} of ${all[kind].length}`;
    return missing.length > 0 ? `${reached}; never ${missing.join(', ')}` : reached;
  });
}
