import type { JSX } from 'preact';
import type { DealView, TableView } from '../../../../engine/view/types';
import type { Sharing } from '../../../../worker/protocol';
import { factionInfo } from '../../catalogue';
import { FactionName } from '../../pieces/Emblem';
import { Leaders } from '../../pieces/Leader';
import { prefer } from '../../room/connection';
import { mine } from '../../room/state';
import { Reasons } from '../../rules/Why';
import { Select, Switch } from '../../ui/controls';
import { ActionButtons, isDealing } from '../dock/Aside';
import { Hand } from '../Seat';
import { seatOf } from '../seats';

const SHARED: [keyof Sharing, string][] = [
  ['hand', 'Show my ally my hand'],
  ['traitors', 'Show my ally my traitors'],
  ['foresight', 'Show my ally what I foresee'],
];

const PLEDGES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

function Ally({ view }: { view: TableView }): JSX.Element | null {
  const ally = seatOf(view, seatOf(view, view.me)?.ally ?? null);
  const preferences = mine.value?.preferences;
  if (!preferences) return null;
  if (!ally)
    return (
      <p class="muted">You have no ally. Alliances are made at a Nexus, when a worm appears.</p>
    );
  const { orders, sharing } = preferences;
  return (
    <>
      <p>
        What you gain from <FactionName faction={ally.faction} />:{' '}
        {factionInfo(ally.faction)?.alliance}
      </p>
      {view.pledge && (
        <p>
          In this phase you may draw on <b>{view.pledge.received}</b> of their spice, and they on{' '}
          <b>{view.pledge.given}</b> of yours.
        </p>
      )}
      <ActionButtons actions={view.actions.filter(({ id }) => id === 'pledge')} />
      <Select<number | null>
        label="Standing pledge, renewed in every phase"
        value={orders.pledge}
        options={[
          [null, 'None'],
          ...PLEDGES.map((amount) => [amount, `Up to ${amount} spice`] as const),
        ]}
        onChange={(pledge) => prefer({ orders: { ...orders, pledge } })}
      />
      {SHARED.map(([part, label]) => (
        <Switch
          key={part}
          label={label}
          checked={sharing[part]}
          onChange={(on) => prefer({ sharing: { ...sharing, [part]: on } })}
        />
      ))}
      {ally.hand && <p class="eyebrow">Their hand</p>}
      {ally.hand && <Hand seat={ally} />}
      {ally.traitors && <p class="eyebrow">Their {ally.traitorsTitle}</p>}
      {ally.traitors && <Leaders leaders={ally.traitors} />}
    </>
  );
}

function Deal({ deal }: { deal: DealView }): JSX.Element {
  const offered = deal.status === 'offered';
  return (
    <li class="stack tight">
      <div class="row">
        <FactionName faction={deal.from} /> {offered ? 'to' : 'and'}{' '}
        <FactionName faction={deal.to} />
        <span class={offered ? 'tag' : 'tag good'}>{offered ? 'Offered' : 'Binding'}</span>
      </div>
      <Reasons reasons={deal.terms} />
    </li>
  );
}

export function offersToMe(view: TableView): DealView[] {
  return view.deals.filter(({ to, status }) => to === view.me && status === 'offered');
}

/** Deals that await my answer, shown with the decision. */
export function Offers({ view }: { view: TableView }): JSX.Element {
  const replies = view.actions.filter(({ id }) => id === 'deal.accept' || id === 'deal.decline');
  return (
    <div class="explanation">
      <ul class="divided">
        {offersToMe(view).map((deal) => (
          <Deal key={deal.id} deal={deal} />
        ))}
      </ul>
      <ActionButtons actions={replies} />
    </div>
  );
}

export function Deals({ view }: { view: TableView }): JSX.Element {
  return (
    <div class="stack padded">
      <h2>Deals</h2>
      {view.deals.length === 0 && <p class="muted">No deal is open.</p>}
      <ul class="divided">
        {view.deals.map((deal) => (
          <Deal key={deal.id} deal={deal} />
        ))}
      </ul>
      <ActionButtons
        actions={view.actions.filter((action) => isDealing(action) && action.id !== 'pledge')}
      />
      {view.me && <h2>My ally</h2>}
      <Ally view={view} />
    </div>
  );
}
