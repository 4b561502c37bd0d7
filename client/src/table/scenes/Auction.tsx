import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AuctionView, FactionId, TableView } from '../../../../engine/view/types';
import type { Orders } from '../../../../worker/protocol';
import { Card, CardBack } from '../../pieces/Card';
import { Emblem, FactionName } from '../../pieces/Emblem';
import { prefer } from '../../room/connection';
import { mine } from '../../room/state';
import { Select } from '../../ui/controls';
import { classes } from '../../ui/words';

/** What stands in for the high bid, by the kind of decision. */
const NO_BID: Record<string, string> = {
  'richese.unsold': 'Nobody bid',
  'richese.silent': 'The bids are secret',
};

function Lots({ number, lots }: AuctionView): JSX.Element {
  return (
    <span class="lots" aria-hidden="true">
      {Array.from({ length: lots }, (_, index) => (
        <i
          key={index}
          class={classes(index + 1 < number && 'sold', index + 1 === number && 'on-sale')}
        />
      ))}
    </span>
  );
}

/** Once Around may run either way. In other auctions the row keeps still as the bid goes round. */
function biddersOf({ seats, queue }: TableView): FactionId[] {
  const order = queue?.id === 'once-around' ? [...queue.finished, ...queue.waiting] : [];
  return [...new Set([...order, ...seats.map(({ faction }) => faction)])];
}

export function Auction({ auction, view }: { auction: AuctionView; view: TableView }): JSX.Element {
  const { number, title, card, high, passed } = auction;
  return (
    <div class="auction">
      {card ? <Card card={card} /> : <CardBack label="A card face down" />}
      <div class="stack tight grow">
        <div class="row spread">
          <b>{title}</b>
          {number > 0 && <Lots {...auction} />}
        </div>
        {card && number === 0 && <small>{card.text}</small>}
        <p class="high-bid">
          {high ? (
            <>
              <b>{high.amount}</b> from <FactionName faction={high.faction} />
            </>
          ) : (
            <span class="muted">{NO_BID[view.decision?.kind ?? ''] ?? 'No bid yet'}</span>
          )}
        </p>
        <div class="row bidders">
          {biddersOf(view).map((faction) => (
            <span
              key={faction}
              class={classes(
                passed.includes(faction) && 'done',
                view.decision?.asked.includes(faction) && 'asked',
              )}
            >
              <Emblem faction={faction} named />
              {passed.includes(faction) && <span class="unseen">passed</span>}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}

type BidOrder = NonNullable<Orders['bid']>;

/** An order that stands is always shown. A new one is offered only while there is `bidding`. */
export function BidForMe({ bidding }: { bidding: boolean }): JSX.Element | null {
  const [upTo, setUpTo] = useState(3);
  const [span, setSpan] = useState<BidOrder['for']>('lot');
  const orders = mine.value?.preferences.orders;
  if (!orders) return null;
  const order = (bid: BidOrder | null): void => prefer({ orders: { ...orders, bid } });

  if (orders.bid) {
    return (
      <div class="row spread">
        <p>
          {orders.bid.upTo > 0 ? `Bidding for you up to ${orders.bid.upTo}` : 'Passing for you'}{' '}
          this {orders.bid.for}.
        </p>
        <button type="button" onClick={() => order(null)}>
          Stop
        </button>
      </div>
    );
  }
  if (!bidding) return null;
  return (
    <details>
      <summary>Bid or pass for me</summary>
      <div class="row even ends">
        <Select
          label="Up to"
          value={upTo}
          options={Array.from({ length: 30 }, (_, less) => [less + 1, `${less + 1} spice`])}
          onChange={setUpTo}
        />
        <Select
          label="On"
          value={span}
          options={[
            ['lot', 'This lot'],
            ['round', 'Every lot this round'],
          ]}
          onChange={setSpan}
        />
      </div>
      <div class="row even">
        <button type="button" onClick={() => order({ upTo, for: span })}>
          Bid for me
        </button>
        <button type="button" onClick={() => order({ upTo: 0, for: span })}>
          Pass this {span}
        </button>
      </div>
    </details>
  );
}
