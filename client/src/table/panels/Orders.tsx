import type { JSX } from 'preact';
import type { Preferences, Stop, Topic } from '../../../../worker/protocol';
import { prefer } from '../../room/connection';
import { mine, room } from '../../room/state';
import { Why } from '../../rules/Why';
import { Select, Switch } from '../../ui/controls';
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
      <p>
        {topic.title} <Why rule={topic.rule} text={topic.title} />
      </p>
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

export function Orders(): JSX.Element | null {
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
        A chance to react passes by itself, unless you press Wait or have a stop for it. Nobody sees
        your stops.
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
      {topics.length > 0 && (
        <>
          <h2>By kind of event</h2>
          <p class="muted">
            An armed reaction plays itself once. If it needs a choice, the table stops for you
            instead.
          </p>
          <ul class="divided">
            {topics.map((topic) => (
              <TopicStop key={topic.topic} topic={topic} preferences={preferences} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
