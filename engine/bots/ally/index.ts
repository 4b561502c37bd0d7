// A bot as an ally: it answers requests, keeps to a yes, and says what it means to do. Requests are
// no part of a game, so all of this lies over the level's own play, and is idle without them.
import { allyOf } from '../../core/alliances';
import { pledge } from '../../core/pledges';
import { spendable } from '../../core/spice';
import type { Cell } from '../../data/board';
import {
  type Answer,
  type LogEntry,
  PASS,
  type Seat,
  type SeatLook,
  type State,
} from '../../kernel';
import { decisionQuestion } from '../../kernel/questions';
import { nextRandom, seeded } from '../../kernel/random';
import type { World } from '../../kernel/world';
import type { AllyAsk, AllyRequest } from '../../view/types';
import { inputBy, strategyOf } from '..';
import { HARD_WEIGHTS } from '../hard';
import { beliefsFromMemory } from '../hard/beliefs';
import { type Reader, readerOf } from '../helpers';
import { MEDIUM_WEIGHTS } from '../medium';
import { beliefsFromTable } from '../medium/beliefs';
import { needed } from '../medium/budget';
import { botOf, type Profile } from '../medium/profile';
import { stacksOf } from '../medium/turn-options';
import { IDLE, stepOf } from '../medium/turn-plan';
import { ownLogOf } from '../own-log';
import {
  type Duty,
  dutyOf,
  fareFor,
  forcesIn,
  isIn,
  meets,
  territoryNamed,
  undoes,
} from './duties';
import * as say from './lines';
import { type Found, type Planner, plannerFor } from './plans';
import { freeRevival, revivalCost } from './revivals';
import { hasMoved, isBefore, knownWorld, rehearsedTurn } from './turn';

export type Reply = NonNullable<AllyRequest['answer']>;
export type Retraction = { id: number; reason: string };
export type Intention = { text: string; arrow?: { from: Cell | null; to: Cell } };

export type Setting = {
  seat: Seat;
  level: string;
  seed: number;
  log: readonly LogEntry[];
  /** The requests to which it has said yes in this turn. */
  agreed: readonly AllyRequest[];
  /** The ids of those loans that it has pledged already. */
  pledged: readonly number[];
};

/** `generosity` is the most that it gives up for its ally in a turn, in spice. */
type Temper = Profile & { generosity: number };

const MEDIUM: Temper = { weights: MEDIUM_WEIGHTS, beliefsOf: beliefsFromTable, generosity: 25 };
const HARD: Temper = { weights: HARD_WEIGHTS, beliefsOf: beliefsFromMemory, generosity: 20 };
const EASY: Temper = { ...MEDIUM, generosity: 35 };
const TEMPERS: Readonly<Record<string, Temper>> = { medium: MEDIUM, hard: HARD, brutal: HARD };

/** What a request may add to a rival's chance of winning this turn. A yes is not lightly taken back. */
const RISK = { toAgree: 0.05, toKeep: 0.15 };
/** No loan leaves it unable to ship and support this many forces, or with less than `LEAST_KEPT`. */
const STRIKE_FORCE = 4;
const LEAST_KEPT = 3;

const no = (reason: string): Reply => ({ agree: false, reason });
const yes = (reason: string): Reply => ({ agree: true, reason });

export class BotAlly {
  /** Of a game with the others' secrets blanked. */
  readonly #look: SeatLook;
  readonly #temper: Temper;
  #turn: { world: World; helpers: Reader; planner: Planner } | null = null;

  constructor(
    private readonly state: State,
    private readonly setting: Setting,
  ) {
    this.#look = knownWorld(state, setting.seat).seatLook(setting.seat);
    this.#temper = TEMPERS[setting.level] ?? EASY;
  }

  /** Reads the form that this world puts to it. */
  #readerIn(world: World): Reader {
    const { seat, seed, log } = this.setting;
    const look = world.seatLook(seat);
    const dice = seeded(seed);
    const own = ownLogOf(log, seat);
    return readerOf(
      {
        look,
        random: () => nextRandom(dice),
        log: () => own,
        latest: (test) => own.findLast(test),
      },
      () => decisionQuestion(world, seat),
      {},
    );
  }

  #rehearse(): { world: World; helpers: Reader; planner: Planner } {
    if (this.#turn) return this.#turn;
    const { seat } = this.setting;
    const world = rehearsedTurn(this.state, seat);
    const helpers = this.#readerIn(world);
    const planner = plannerFor(botOf(this.#temper, world.seatLook(seat), helpers), helpers);
    return (this.#turn = { world, helpers, planner });
  }

  #find(duties: readonly Duty[], risk: number): Found {
    const look = this.#look;
    if (!hasMoved(look, look.me)) return this.#rehearse().planner(duties, risk);
    const isMet = duties.every((duty) => meets(look, duty, IDLE));
    return isMet ? { plan: IDLE, cost: 0 } : { plan: null, why: 'impossible' };
  }

  get #isLateToLend(): boolean {
    const look = this.#look;
    return hasMoved(look, allyOf(look, look.me) ?? look.me);
  }

  #dutyFor({ id, ask }: AllyRequest): Duty {
    const look = this.#look;
    if (ask.kind !== 'lend') return dutyOf(look, ask);
    const undrawn = this.setting.pledged.includes(id)
      ? look.read(pledge(look.me)).amount
      : Infinity;
    return { kind: 'spare', amount: this.#isLateToLend ? 0 : Math.min(ask.amount, undrawn) };
  }

  get #duties(): Duty[] {
    return this.setting.agreed.map((request) => this.#dutyFor(request));
  }

  #whyNot(duty: Duty, why: 'impossible' | 'perilous', risk: number): string {
    const look = this.#look;
    const obstacle = meets(look, duty, IDLE) ? null : say.obstacle(look, duty);
    if (obstacle) return obstacle;
    if (why === 'perilous') return say.peril(look);
    if (hasMoved(look, look.me)) return say.LINES.moved;
    const alone = this.#find([duty], risk);
    return alone.plan || alone.why === 'perilous' ? say.LINES.promised : say.inability(duty);
  }

  /** What it will not lend. A room notes this at a turn's first loan, so that asking again gains nothing. */
  get reserve(): number {
    const look = this.#look;
    return Math.ceil(Math.max(LEAST_KEPT, needed(look, STRIKE_FORCE), spendable(look) / 2));
  }

  #answerLoan(amount: number, reserve: number): Reply {
    const look = this.#look;
    if (this.#isLateToLend) return no(say.LINES.lateLoan);
    const { drawable } = look.read(pledge(look.me));
    const most = Math.max(drawable, spendable(look) - reserve);
    if (amount > most) return no(most > 0 ? say.sparing(most) : say.LINES.noSpice);
    const found = this.#find([...this.#duties, { kind: 'spare', amount }], RISK.toAgree);
    if (!found.plan) return no(found.why === 'perilous' ? say.peril(look) : say.LINES.promised);
    if (found.cost > this.#temper.generosity) return no(say.LINES.needed);
    if (['bidding', 'movement'].includes(look.table.phase)) return yes(say.lending('now'));
    return yes(say.lending(isBefore(look, 'bidding') ? 'bidding' : 'movement'));
  }

  answer(ask: AllyAsk, reserve = this.reserve): Reply {
    const look = this.#look;
    const duty = dutyOf(look, ask);
    if (duty.kind === 'spare') return this.#answerLoan(duty.amount, reserve);
    const objection =
      (ask.kind === 'move' && ask.seat !== look.me && say.objection(look, ask)) ||
      (!meets(look, duty, IDLE) && !hasMoved(look, look.me) && say.obstacle(look, duty));
    if (objection) return no(objection);
    const found = this.#find([...this.#duties, duty], RISK.toAgree);
    if (!found.plan) return no(this.#whyNot(duty, found.why, RISK.toAgree));
    if (found.cost > this.#temper.generosity)
      return no(duty.kind === 'leave' ? say.LINES.wanted : say.LINES.costly);
    // Where nothing needs doing, the level's own plan stands, and not this one.
    return yes(say.undertaking(duty, meets(look, duty, IDLE) ? IDLE : found.plan));
  }

  /** Each yes that it can no longer keep. The earlier ones come first. */
  retractions(): Retraction[] {
    const look = this.#look;
    if (this.setting.agreed.length === 0 || hasMoved(look, look.me)) return [];
    if (this.#find(this.#duties, RISK.toKeep).plan) return [];
    const kept: Duty[] = [];
    return this.setting.agreed.flatMap((request) => {
      const duty = this.#dutyFor(request);
      const found = this.#find([...kept, duty], RISK.toKeep);
      if (found.plan) {
        kept.push(duty);
        return [];
      }
      return [
        { id: request.id, reason: say.recanting(this.#whyNot(duty, found.why, RISK.toKeep)) },
      ];
    });
  }

  /** The pledge that makes good a loan: none if enough is pledged, or why it cannot be made. */
  pledgeFor(amount: number): { amount: number } | { reason: string } | null {
    const look = this.#look;
    const { drawable, held } = look.read(pledge(look.me));
    if (drawable >= amount) return null;
    const isShort = spendable(look) + held - amount < LEAST_KEPT;
    return isShort ? { reason: say.recanting(say.LINES.noSpice) } : { amount };
  }

  /** The level's own step of a turn, or another if its word needs that. */
  step(usual: Answer): Answer {
    const look = this.#look;
    const duties = this.#duties;
    if (duties.every((duty) => meets(look, duty, IDLE) && !undoes(look, duty, usual))) return usual;
    const { plan } = this.#find(duties, RISK.toKeep);
    if (!plan) return usual;
    const { helpers } = this.#rehearse();
    return helpers.finish(stepOf(helpers, plan) ?? { do: PASS }) ?? usual;
  }

  /** Whether it can pay this much and still make its loans, and the shipment that it has promised. */
  canSpend(price: number): boolean {
    const look = this.#look;
    const duties = this.#duties;
    const loans = duties.map((duty) => (duty.kind === 'spare' ? duty.amount : 0));
    const isBusy = duties.some((duty) => !meets(look, duty, IDLE));
    const plan = isBusy ? this.#find(duties, RISK.toKeep).plan : null;
    return price <= spendable(look) - Math.max(0, ...loans) - (plan ? fareFor(look, plan) : 0);
  }

  /** The level's own answer in Revival, or only what is free if its word needs the spice. */
  revival(usual: Answer): Answer {
    const cost = revivalCost(this.#look, usual);
    if (cost === 0 || this.canSpend(cost)) return usual;
    return freeRevival(this.#look, this.#readerIn(knownWorld(this.state, this.setting.seat)));
  }

  /** The first step of its turn, if that came now. Brutal says what it would do without a search. */
  intention(): Intention {
    const { seat, level, seed, log } = this.setting;
    const own = strategyOf(level === 'brutal' ? 'hard' : level);
    const { world } = this.#rehearse();
    const usual = inputBy((now) => own({ ...now, opening: 'none' }), world, seat, seed, log);
    const step = this.step(usual?.answer ?? { do: PASS });
    const to = step.to as Cell | undefined;
    if (!to || to === 'reserves') return { text: say.LINES.idle };
    const start = step.from === undefined ? null : territoryNamed(String(step.from));
    const from = stacksOf(this.#look).find(({ cell }) => start && isIn(cell, start))?.cell ?? null;
    return { text: say.meaning(forcesIn(step)), arrow: { from, to } };
  }
}
