import type { JSX } from 'preact';
import { Icon, type IconName } from '../ui/Icon';

export type Tab = 'map' | 'shield' | 'log' | 'chat' | 'deals' | 'notes' | 'orders';

const LOOKS: Record<Tab, [string, IconName]> = {
  map: ['Map', 'map'],
  shield: ['Hand', 'card'],
  log: ['Log', 'log'],
  chat: ['Chat', 'chat'],
  deals: ['Deals', 'deals'],
  notes: ['Notes', 'notes'],
  orders: ['Orders', 'orders'],
};

type Props = {
  tabs: Tab[];
  current: Tab;
  /** How many things await attention in each. */
  counts: Partial<Record<Tab, number>>;
  onChoose: (tab: Tab) => void;
};

export function Tabs({ tabs, current, counts, onChoose }: Props): JSX.Element {
  return (
    <nav class="tabs" aria-label="Panels">
      {tabs.map((tab) => {
        const [label, icon] = LOOKS[tab];
        const count = counts[tab] ?? 0;
        return (
          <button
            type="button"
            key={tab}
            data-tab={tab}
            aria-current={tab === current}
            onClick={() => onChoose(tab)}
          >
            <Icon name={icon} />
            {label}
            {count > 0 && <b class="count">{count}</b>}
          </button>
        );
      })}
    </nav>
  );
}
