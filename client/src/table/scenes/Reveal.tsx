import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BattleView, TableView } from '../../../../engine/view/types';
import { mapLink } from '../../form/mapLink';
import { IconButton } from '../../ui/Icon';
import { Battle } from './Battle';

/** How long other people's battles cover the map. My own stay until I close them. */
const SHOWN_MS = 9000;

/** The outcome of the latest battle, laid over the map. It outlasts the battle's place in the view. */
export function Reveal({ view }: { view: TableView }): JSX.Element | null {
  const [shown, setShown] = useState<BattleView | null>(null);
  const [closed, setClosed] = useState(() => (view.phase === 'battle' ? null : view.battle?.id));
  const { battle } = view;
  const isMine = shown?.sides.some(({ faction }) => faction === view.me);
  const needsMap = mapLink.value?.asking;

  useEffect(() => {
    if (battle?.result) setShown(battle);
  }, [battle]);
  useEffect(() => {
    if (needsMap) setClosed(shown?.id);
    if (isMine) return;
    const timer = setTimeout(() => setClosed(shown?.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown?.id, needsMap]);

  if (!shown || shown.id === closed) return null;
  return (
    <section class="reveal" aria-label="The battle’s outcome" tabIndex={0}>
      <header class="row spread">
        <h2>Battle in {shown.territoryName}</h2>
        <IconButton name="close" label="Close the battle" onClick={() => setClosed(shown.id)} />
      </header>
      <Battle battle={shown} />
    </section>
  );
}
