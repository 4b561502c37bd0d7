import type { JSX } from 'preact';
import { site } from '../api';
import { stored } from '../ui/storage';

const wanted = stored('bot-level', '');

/** The level last chosen on this device, or else the weakest. */
export function botLevel(): string {
  const levels = site.value?.bots ?? [];
  return (levels.find(({ id }) => id === wanted.value) ?? levels[0])?.id ?? '';
}

export function BotLevel(): JSX.Element {
  const levels = site.value?.bots ?? [];
  const chosen = botLevel();
  return (
    <div class="labelled" role="group" aria-label="Level of the bots">
      <span>Level of the bots</span>
      <div class="segments">
        {levels.map(({ id, name }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => (wanted.value = id)}
          >
            {name}
          </button>
        ))}
      </div>
      <small role="status">{levels.find(({ id }) => id === chosen)?.summary}</small>
    </div>
  );
}
