import { z } from 'zod';
import { CARD_SETS } from '../catalogue';
import { problems } from '../core/invariants';
import { canAnswer, clone, type State } from '../kernel';
import { RunningGame } from '../kernel/game';
import type { World } from '../kernel/world';
import { decisionQuestion } from '../kernel/questions';
import { asked, awaited } from '../kernel/standing';
import { allDefinitions } from '../kernel/step';
import { setupProblem } from '../new-game';
import { victory } from '../phases/victory';
import { worldOf } from '../world';
import { MIGRATIONS, SAVE_VERSION } from './migrations';

const count = z.int().nonnegative();
const seats = z.array(z.string());
const answer = z.record(z.string(), z.union([z.string(), z.number()]));
const sealed = z.array(z.object({ prompt: count, answer }));

const versioned = z.object({ version: z.int().positive() });

const envelope = z.object({
  version: z.literal(SAVE_VERSION),
  config: z.object({
    mode: z.enum(['basic', 'advanced']),
    seats,
    circles: z.record(z.string(), count),
    options: z.array(z.string()),
    turns: count,
  }),
  table: z.object({
    turn: count,
    phase: z.string(),
    order: seats,
    slices: z.record(z.string(), z.unknown()),
  }),
  stack: z.array(
    z.object({
      step: z.string(),
      args: z.unknown(),
      prompt: count.optional(),
      seats: seats.optional(),
    }),
  ),
  attempts: z.array(
    z.object({ id: count, moment: z.string(), facts: z.unknown(), stopped: z.boolean() }),
  ),
  lastId: count,
  secrets: z.record(z.string(), z.object({ knownTo: seats, value: z.unknown() })),
  desks: z.record(z.string(), z.object({ seq: count, sealed })),
  random: z.tuple([z.number(), z.number(), z.number(), z.number()]),
});

/** What is impossible about a state: a piece not conserved, or a seat with no legal answer. */
export function problemsIn(world: World): string[] {
  const { state } = world;
  const g = new RunningGame(world);
  const found = problems.of(g);
  const top = asked(state);
  if (!top)
    return victory.get(g) && state.stack.length === 0
      ? found
      : [...found, 'nothing is awaited, and nobody has won'];
  const waiting = awaited(state);
  if (waiting.length === 0) found.push(`nobody is awaited for ${top.frame.step}`);
  for (const seat of waiting) {
    if (!canAnswer(decisionQuestion(world, seat)))
      found.push(`${seat} has no legal answer to ${top.frame.step}`);
  }
  return found;
}

function whyImpossible(state: State): string | undefined {
  const { mode, seats: factions, circles, options, turns } = state.config;
  const isCardSet = (id: string): boolean => CARD_SETS.some((set) => set.id === id);
  const cards = options.filter(isCardSet);
  const badSetup = setupProblem({
    mode,
    factions,
    circles,
    turns,
    cards,
    modules: options.filter((id) => !isCardSet(id)),
  });
  if (badSetup) return badSetup.text;
  const sameSeats = (others: readonly string[]): boolean =>
    others.toSorted().join() === factions.toSorted().join();
  if (![state.table.order, Object.keys(state.desks), Object.keys(circles)].every(sameSeats))
    return 'its lists of seats disagree';
  const strange = state.stack.find(({ step }) => !allDefinitions().has(step));
  if (strange) return `it waits on an unknown step, ${JSON.stringify(strange.step)}`;
  try {
    return problemsIn(worldOf(state))[0];
  } catch (error) {
    return `its rules cannot read it (${error instanceof Error ? error.message : 'unknown fault'})`;
  }
}

export type Loaded = { ok: true; state: State } | { ok: false; problem: string };

/** Opens a parsed save of this or any earlier version. */
export function load(json: unknown): Loaded {
  const header = versioned.safeParse(json);
  if (!header.success)
    return { ok: false, problem: 'This is not a saved game: it has no format version.' };
  const { version } = header.data;
  if (version > SAVE_VERSION) {
    return {
      ok: false,
      problem: `This save has format version ${version}, and this release reads up to ${SAVE_VERSION}.`,
    };
  }
  const migrated = MIGRATIONS.slice(version - 1).reduce(
    (save, migrate) => migrate(clone(save)),
    json as Record<string, unknown>,
  );
  const save = { ...migrated, version: SAVE_VERSION };
  const [issue] = envelope.safeParse(save).error?.issues ?? [];
  if (issue)
    return {
      ok: false,
      problem: `This save is damaged at ${issue.path.join('.')}: ${issue.message}.`,
    };
  const impossible = whyImpossible(save as State);
  return impossible
    ? { ok: false, problem: `This save is impossible: ${impossible}` }
    : { ok: true, state: save as State };
}
