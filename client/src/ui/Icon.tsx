import type { JSX } from 'preact';

const ICONS = {
  spice: 'M12 3l7 9-7 9-7-9zM12 9l2.3 3-2.3 3-2.3-3z',
  card: 'M7 3h10a1 1 0 011 1v16a1 1 0 01-1 1H7a1 1 0 01-1-1V4a1 1 0 011-1zM12 9l2 3-2 3-2-3z',
  reserves: 'M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0',
  tanks: 'M9 3h6M10 3v6l-5 10a1 1 0 001 2h12a1 1 0 001-2L14 9V3M8 15h8',
  stronghold: 'M5 21V4h3v3h2.5V4h3v3H16V4h3v17zM10 21v-5a2 2 0 014 0v5',
  map: 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18',
  players:
    'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15q3 2 3 5',
  log: 'M5 6h14M5 12h14M5 18h9',
  chat: 'M4 5h16v11h-9l-5 4v-4H4z',
  deals: 'M4 8h15l-4-4M20 16H5l4 4',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  notes: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  orders: 'M4 7h10M18 7h2M4 17h2M10 17h10M16 4v6M8 14v6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  weapon: 'M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4',
  poison: 'M12 3c4 6 6 8 6 12a6 6 0 01-12 0c0-4 2-6 6-12zM9.5 13l5 5M14.5 13l-5 5',
  defense: 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM12 7v10',
  worthless: 'M9 18V5l10-2v13M9 18a3 2.5 0 11-6 0 3 2.5 0 016 0M19 16a3 2.5 0 11-6 0 3 2.5 0 016 0',
  special: 'M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z',
  storm: 'M3 8h11a3 3 0 10-3-3M3 12h16a3 3 0 11-3 3M3 16h7a2.5 2.5 0 11-2.5 2.5',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type ButtonProps = { name: IconName; label: string; disabled?: boolean; onClick: () => void };

export function IconButton({ name, label, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
}
