import type { JSX } from 'preact';
import type { SeatView } from '../../../engine/view/types';
import { FactionName } from '../pieces/Emblem';
import { Exhibits, NexusCard } from '../pieces/Exhibits';
import { forcesInWords } from '../pieces/forces';
import { Leaders } from '../pieces/Leader';
import { Icon } from '../ui/Icon';
import { Hand } from './Seat';

/** What I keep behind my shield. */
export function Shield({ seat }: { seat: SeatView }): JSX.Element {
  const { faction, spice, reserves, cards, handLimit, leaders, traitors = [] } = seat;
  const nexusCard = seat.exhibits.find(({ id }) => id === 'nexus-card');
  return (
    <section class="shield" aria-label="Behind my shield" tabIndex={0}>
      <div class="holding purse">
        <h2 class="eyebrow">
          <FactionName faction={faction} />
        </h2>
        <p class="spice-count">
          <Icon name="spice" /> <b>{spice}</b> spice
        </p>
        <small>In reserve: {forcesInWords(reserves)}</small>
      </div>
      <div class="holding">
        <h2 class="eyebrow">
          Hand, {cards} of {handLimit}
        </h2>
        <Hand seat={seat} />
      </div>
      {nexusCard && (
        <div class="holding">
          <h2 class="eyebrow">Nexus</h2>
          <div class="pieces">
            <NexusCard card={nexusCard} />
          </div>
        </div>
      )}
      <div class="holding">
        <h2 class="eyebrow">Leaders</h2>
        <Leaders leaders={leaders} />
      </div>
      {traitors.length > 0 && (
        <div class="holding traitors">
          <h2 class="eyebrow">{seat.traitorsTitle}</h2>
          <Leaders leaders={traitors} />
        </div>
      )}
      <Exhibits exhibits={seat.exhibits.filter((exhibit) => exhibit !== nexusCard)} />
    </section>
  );
}
