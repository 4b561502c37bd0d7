import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BattleView, TableView } from '../../../../engine/view/types';
import { mapLink } from '../../form/mapLink';
import { movedAt } from '../../room/state';
import { Icon, IconButton } from '../../ui/Icon';
import { classes } from '../../ui/words';
import { Battle } from './Battle';

/** How long other people's battles cover the map. My own stay until I close them or move on. */
const SHOWN_MS = 9000;

function decidedIn({ earlierBattle, battle }: TableView): BattleView[] {
  return [earlierBattle, battle].filter((each): each is BattleView => Boolean(each?.result));
}

/** It folds while my form offers places on the map. Folding or opening it by hand lasts for one decision. */
function useFolded(occasion: string): [boolean, () => void] {
  const [chosen, setChosen] = useState<{ occasion: string; folded: boolean }>();
  const folded =
    chosen?.occasion === occasion ? chosen.folded : Boolean(mapLink.value?.offersPlaces);
  return [folded, () => setChosen({ occasion, folded: !folded })];
}

/** The outcomes that have yet to be looked at, one at a time. They outlast their place in the view. */
export function Reveal({ view }: { view: TableView }): JSX.Element | null {
  const current = view.phase === 'battle' ? view.battle?.id : undefined;
  // A page that has just opened owes its player only the battle that is still being settled.
  const [met] = useState(
    () => new Set(decidedIn(view).flatMap(({ id }) => (id === current ? [] : id))),
  );
  const [queue, setQueue] = useState<BattleView[]>([]);
  const isMine = ({ sides }: BattleView): boolean =>
    sides.some(({ faction }) => faction === view.me);
  const [shown] = queue;
  const [folded, toggle] = useFolded(`${shown?.id} ${view.decision?.prompt}`);
  const close = (): void => setQueue((old) => old.filter(({ id }) => id !== shown?.id));

  useEffect(() => {
    // A rewind can bring a battle back to be fought again.
    if (view.battle && !view.battle.result) met.delete(view.battle.id);
    for (const battle of decidedIn(view)) {
      if (met.has(battle.id))
        setQueue((old) => old.map((each) => (each.id === battle.id ? battle : each)));
      else setQueue((old) => [...old.filter(isMine), battle]);
      met.add(battle.id);
    }
  }, [view]);
  useEffect(() => {
    if (!shown || isMine(shown)) return;
    const timer = setTimeout(close, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown?.id, folded]);
  useEffect(() => {
    if (shown && shown.id !== current) close();
  }, [movedAt.value]);

  if (!shown) return null;
  return (
    <section
      key={shown.id}
      class={classes('reveal', isMine(shown) && 'mine', folded ? 'folded' : 'unfolded')}
      aria-label="The battle’s outcome"
      tabIndex={0}
    >
      <header class="row">
        <h2 class={folded ? 'unseen' : 'grow'}>Battle in {shown.territoryName}</h2>
        {folded && (
          <p class="grow" role="status">
            {shown.result?.text}
          </p>
        )}
        <button type="button" class="quiet" aria-expanded={!folded} onClick={toggle}>
          {folded ? 'Show' : 'Fold'} <Icon name={folded ? 'down' : 'up'} />
        </button>
        <IconButton name="close" label="Close the battle" onClick={close} />
      </header>
      {!folded && <Battle battle={shown} />}
    </section>
  );
}
