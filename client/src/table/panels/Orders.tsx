import type { JSX } from 'preact';
import type { TableView } from '../../../../engine/view/types';
import type { Preferences, Stop, Topic } from '../../../../worker/protocol';
import { factionInfo } from '../../catalogue';
import { prefer } from '../../room/connection';
import { mine, room } from '../../room/state';
import { Reasons } from '../../rules/Why';
import { Select, Switch } from '../../ui/controls';
import { capitalized } from '../../ui/words';
import { habitWords } from '../dock/Habit';

const STOPS: [Stop, string][] = [
  ['never', 'Never stop'],
  ['able', 'When I can answer (may hint at my hand)'],
  ['always', 'Always stop'],
];

function TopicStop({
  topic,
  preferences,
}: {
  topic: Topic;
  preferences: Preferences;
}): JSX.Element {
  const { stops, armed } = preferences;
  const { [topic.topic]: stop = null, ...otherStops } = stops.topics;
  const otherArmed = armed.filter((reaction) => reaction.topic !== topic.topic);
  return (
    <li class="stack tight">
      <Reasons reasons={[{ rule: topic.rule, text: topic.title }]} />
      <Select<Stop | null>
        bare
        label={`Stop for: ${topic.title}`}
        value={stop}
        options={[[null, 'As above'], ...STOPS]}
        onChange={(chosen) =>
          prefer({
            stops: {
              ...stops,
              topics: { ...otherStops, ...(chosen && { [topic.topic]: chosen }) },
            },
          })
        }
      />
      <Switch
        label="React the next time I can"
        checked={otherArmed.length < armed.length}
        onChange={(on) =>
          prefer({ armed: on ? [...otherArmed, { topic: topic.topic, answer: {} }] : otherArmed })
        }
      />
    </li>
  );
}

type Group = { name: string; topics: Topic[] };

/** Every power of the other factions, and then whatever else this game has stopped for. */
function groupsOf({ seats, me, mode, options }: TableView, met: Topic[]): Group[] {
  const inPlay = [null, mode, ...options];
  const powers = seats.map(({ faction, name }) => ({
    faction,
    name,
    topics: (factionInfo(faction)?.powers ?? [])
      .filter(({ only }) => inPlay.includes(only))
      .map(({ topic, name: power, rule }) => ({
        topic,
        title: capitalized(power),
        rule,
      })),
  }));
  const others = powers.filter(({ faction }) => faction !== me);
  const listed = new Set(others.flatMap(({ topics }) => topics.map(({ topic }) => topic)));
  const rest = {
    name: 'Other moments so far',
    topics: met.filter(({ topic }) => !listed.has(topic)),
  };
  return [...others, rest].filter(({ topics }) => topics.length > 0);
}

function TopicGroup({
  group,
  preferences,
}: {
  group: Group;
  preferences: Preferences;
}): JSX.Element {
  const { stops, armed } = preferences;
  const set = group.topics.filter(
    ({ topic }) => topic in stops.topics || armed.some((reaction) => reaction.topic === topic),
  );
  return (
    <details>
      <summary>
        {group.name} {set.length > 0 && <span class="tag urgent">{set.length} set</span>}
      </summary>
      <ul class="divided">
        {group.topics.map((topic) => (
          <TopicStop key={topic.topic} topic={topic} preferences={preferences} />
        ))}
      </ul>
    </details>
  );
}

/** Decisions that only the holder of a secret can use. */
const SECRET_CALLS = ['battle.traitor', 'tleilaxu.face-dancer', 'moritani.assassinate'];

function Bluff({ stops }: Pick<Preferences, 'stops'>): JSX.Element {
  const others = Object.entries(stops.topics).filter(([topic]) => !SECRET_CALLS.includes(topic));
  function change(on: boolean): void {
    const calls = on ? SECRET_CALLS.map((topic): [string, Stop] => [topic, 'always']) : [];
    prefer({ stops: { ...stops, topics: Object.fromEntries([...others, ...calls]) } });
  }
  return (
    <Switch
      label="Always ask me at a traitor call"
      detail="Even with no traitor or Face Dancer to call, so that my pause shows nothing."
      checked={others.length < Object.keys(stops.topics).length}
      onChange={change}
    />
  );
}

export function Orders({ view }: { view: TableView }): JSX.Element | null {
  if (!mine.value) return null;
  const { preferences, topics } = mine.value;
  const { orders, stops } = preferences;
  const { always = {} } = orders;
  function dropHabit(topic: string): void {
    const { [topic]: _dropped, ...kept } = always;
    prefer({ orders: { ...orders, always: kept } });
  }
  return (
    <div class="stack padded">
      <h2>Standing orders</h2>
      <Switch
        label="Always claim CHOAM Charity"
        checked={orders.charity}
        onChange={(charity) => prefer({ orders: { ...orders, charity } })}
      />
      <Switch
        label="Take my free revivals, and no more"
        checked={orders.freeRevival}
        onChange={(freeRevival) => prefer({ orders: { ...orders, freeRevival } })}
      />
      {Object.keys(always).map((topic) => (
        <Switch
          key={topic}
          label={habitWords.value[topic] ?? 'An answer set on another device'}
          checked
          onChange={() => dropHabit(topic)}
        />
      ))}
      <h2>Stops</h2>
      <p class="muted">
        A chance to react passes by itself, unless you press More time or have a stop for it. Nobody
        sees your stops.
      </p>
      <Select
        label="When it is aimed at me"
        value={stops.aimed ?? (room.value?.settings.pace === 'slow' ? 'able' : 'never')}
        options={STOPS}
        onChange={(aimed) => prefer({ stops: { ...stops, aimed } })}
      />
      <Select
        label="At any other time"
        value={stops.other}
        options={STOPS}
        onChange={(other) => prefer({ stops: { ...stops, other } })}
      />
      <Bluff stops={stops} />
      <h2>Reactions to a power</h2>
      <p class="muted">
        An armed reaction, such as a Karama, plays itself once. If it needs a choice, the table
        stops for you instead.{' '}
        {view.mode === 'basic' && 'Some of these powers are only in the Advanced game.'}
      </p>
      <div>
        {groupsOf(view, topics).map((group) => (
          <TopicGroup key={group.name} group={group} preferences={preferences} />
        ))}
      </div>
    </div>
  );
}
