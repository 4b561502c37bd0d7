import type { JSX } from 'preact';
import type { MyGame } from '../../../worker/protocol';
import { call } from '../api';
import { factionName } from '../catalogue';
import { seatKeys } from '../identity';
import { Emblem } from '../pieces/Emblem';
import { useLoad } from '../ui/useLoad';
import { listed } from '../ui/words';

/** The most seats that the server looks up at once. */
const MOST_GAMES = 20;

function standing({ status, turn, winners }: MyGame): string {
  if (status === 'lobby') return 'In the lobby';
  if (status === 'playing') return `Turn ${Math.max(1, turn)}`;
  return winners.length > 0 ? `Won by ${listed(winners.map(factionName))}` : 'Closed';
}

export function MyGames(): JSX.Element | null {
  const { value: games = [] } = useLoad(async () => {
    const seats = seatKeys.value.slice(0, MOST_GAMES);
    return seats.length === 0 ? [] : (await call('POST /api/my-games', { body: { seats } })).games;
  });
  if (games.length === 0) return null;
  const ordered = games.toSorted(
    (a, b) => Number(b.myMove) - Number(a.myMove) || b.updatedAt - a.updatedAt,
  );
  return (
    <section class="panel stack">
      <h2>My games</h2>
      <ul class="my-games">
        {ordered.map((game) => (
          <li key={game.code}>
            <a href={`/t/${game.code}`}>
              <Emblem faction={game.faction} named />
              <span class="grow">
                {standing(game)}
                <small>{game.players.join(', ')}</small>
              </span>
              {game.myMove && <span class="tag urgent">Your move</span>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
