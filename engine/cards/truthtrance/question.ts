// Putting a question together, and what it comes to for the seat that is asked.
import { listed } from '../../data/names';
import { type Topic, truthSubjects } from '../../core/truth';
import { askWords } from '../../core/words';
import {
  all,
  any,
  type Condition,
  type Fill,
  type Look,
  must,
  type Seat,
  type SeatLook,
  type Value,
} from '../../kernel';
import { planScope } from './plan';
import { turnScope } from './turn';
import type { Intent, Scope, ScopeId } from './vows';

const MOST_CLAUSES = 3;
const OWN_WORDS = 'words';

export const SCOPES: Record<ScopeId, Scope> = { plan: planScope, turn: turnScope };

type Clause = { about: string; value: Value };
type Joiner = 'and' | 'or';

export type Inquiry = {
  text: string;
  /** Empty for a question in the asker's own words. */
  clauses: Clause[];
  joiner: Joiner;
  /** What the answer binds, if any clause is about the future. */
  scope: ScopeId | null;
};

type Open = { scope: ScopeId; intents: Intent[] };

/** A battle and a turn of Shipment and Movement are never both still to come. */
function openScope(look: Look, target: Seat): Open {
  const intents = planScope.intents(look, target);
  return intents.length > 0
    ? { scope: 'plan', intents }
    : { scope: 'turn', intents: turnScope.intents(look, target) };
}

function askValue(f: Fill, name: string, { ask, values, hints }: Topic): Value {
  return values.every((value) => typeof value === 'number')
    ? f.number(name, ask, values)
    : f.one(name, ask, values, hints);
}

/** Asks `about`, `value` and `join`; then `about2`, `value2` and `join2`; and so on. */
export function askInquiry(f: Fill, look: Look, target: Seat): Inquiry {
  const { scope, intents } = f.once('scope', () => openScope(look, target));
  const topics: Topic[] = f.once('topics', () => [...intents, ...truthSubjects.of(look, target)]);
  const topicOf = (id: string): Topic | undefined => topics.find((topic) => topic.id === id);
  const label = (id: string): string => topicOf(id)?.label ?? 'Something else, in your own words';
  const ids = topics.map(({ id }) => id);
  const clauses: Clause[] = [];
  let joiner: Joiner | null = null;

  while (clauses.length < MOST_CLAUSES) {
    const suffix = clauses.length === 0 ? '' : String(clauses.length + 1);
    const about = f.one(
      `about${suffix}`,
      'What will you ask?',
      suffix ? ids : [...ids, OWN_WORDS],
      { label },
    );
    const topic = topicOf(about);
    if (!topic) {
      return {
        text: askWords(f, 'text', 'Your question, for a yes or a no'),
        clauses,
        joiner: 'and',
        scope: null,
      };
    }
    clauses.push({ about, value: askValue(f, `value${suffix}`, topic) });
    if (clauses.length === MOST_CLAUSES) break;
    const joins: (Joiner | 'end')[] = joiner ? ['end', joiner] : ['end', 'and', 'or'];
    const join: Joiner | 'end' = f.one(`join${suffix}`, 'Add another condition?', joins, {
      default: 'end',
      rule: 'CARD-32',
      label: (option) => (option === 'end' ? 'No more' : `… ${option} …`),
    });
    if (join === 'end') break;
    joiner = join;
  }

  const parts = clauses.map(({ about, value }) => must(topicOf(about), 'a topic').text(value));
  const binds = clauses.some(({ about }) => intents.some(({ id }) => id === about));
  return {
    text: `Is it true that ${listed(parts, joiner ?? 'and')}?`,
    clauses,
    joiner: joiner ?? 'and',
    scope: binds ? scope : null,
  };
}

/** The answer, where present facts settle it; otherwise what a yes would promise. */
export function weigh(look: SeatLook, { clauses, joiner, scope }: Inquiry): Condition | boolean {
  const intents = scope ? SCOPES[scope].intents(look, look.me) : [];
  const subjects = truthSubjects.of(look, look.me);
  const parts = clauses.map(
    ({ about, value }) =>
      intents.find(({ id }) => id === about)?.condition(value) ??
      subjects.find(({ id }) => id === about)?.isTrue(look, value) ??
      false,
  );
  const decisive = joiner === 'or';
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter((part) => typeof part !== 'boolean');
  if (open.length === 0) return !decisive;
  return decisive ? any(open) : all(open);
}
