import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { DecisionView } from '../../../../engine/view/types';
import type { RoomView, Table } from '../../../../worker/protocol';
import { PLAN } from '../../battle/Planner';
import { revealing } from '../../battle/screen';
import { factionName } from '../../catalogue';
import { waysOf } from '../../form/fields';
import { mapLink } from '../../form/mapLink';
import { send } from '../../room/connection';
import { me, room as liveRoom } from '../../room/state';
import { onDemand } from '../../ui/onDemand';
import { classes, listed } from '../../ui/words';
import { Offers } from '../deals/DealCard';
import { LotDeals } from '../deals/LotDeals';
import { AskAhead } from '../reactions/AskAhead';
import { amongPeople } from '../reactions/choices';
import { Conditions } from '../reactions/Conditions';
import { ComingPowers } from '../reactions/Powers';
import { concernsLot, Scene } from '../scenes/Scene';
import {
  ActionButtons,
  AHEAD_TITLES,
  Aside,
  aside,
  closeAside,
  isDealing,
  openAhead,
  reopenAside,
} from './Aside';
import { Countdown } from './Countdown';
import { Decision, isMine } from './Decision';
import { Explanation } from './Explanation';
import { focusDock } from './focus';
import { Habit } from './Habit';
import { Heading } from './Heading';
import { Hold, useHoldBots } from './Hold';
import { Result } from './Result';
import { StandingBid } from './StandingBid';

const Coach = onDemand(async () => (await import('../../learn/Coach')).Coach);

function whoseMove(decision: DecisionView, { view, myMove, holding, countdown }: Table): string {
  if (holding && !isMine(decision)) return 'The table waits for you';
  if (decision.window) return isMine(decision) ? 'You can react' : 'A moment to react';
  if (myMove) return 'Your move';
  if (decision.form)
    return countdown ? 'The table answers for you in a moment' : 'Your move, once play goes on';
  const others = decision.asked.filter((faction) => faction !== view.me);
  return `Waiting for ${listed(others.map(factionName)) || 'the table'}`;
}

function Extras({ table, decision }: { table: Table; decision: DecisionView }): JSX.Element {
  const { view, canTakeBack } = table;
  // Under a question of my own, a draft would look like one more answer to it.
  const ahead = isMine(decision) ? [] : table.ahead;
  const offered = decision.form ? waysOf(decision.form).map(({ label }) => label) : [];
  const actions = view.actions.filter(
    (action) => !isDealing(action) && !offered.includes(action.label),
  );
  return (
    <div class="extras">
      {(isMine(decision) || decision.window) && <Offers view={view} />}
      {view.me && view.auction && concernsLot(decision) && (
        <LotDeals auction={view.auction} view={view} />
      )}
      {view.me && <StandingBid table={table} />}
      {decision.form && <Habit decision={decision} form={decision.form} />}
      <ActionButtons actions={actions} />
      {amongPeople() && <ComingPowers view={view} />}
      <Hold table={table} prompt={decision.prompt} />
      <div class="row">
        {ahead.map((kind) => (
          <button type="button" key={kind} onClick={() => openAhead(kind)}>
            {AHEAD_TITLES[kind]}
          </button>
        ))}
        {canTakeBack && (
          <button type="button" class="quiet" onClick={() => send({ type: 'take-back' })}>
            Take back my last move
          </button>
        )}
      </div>
    </div>
  );
}

function Pending({ table, decision }: { table: Table; decision: DecisionView }): JSX.Element {
  const { rule, prompt, window } = decision;
  const playing = !me.value?.bot;
  return (
    <>
      <Heading
        eyebrow={playing ? whoseMove(decision, table) : 'A bot is playing for you'}
        title={decision.title}
        rule={rule}
      />
      {table.countdown?.prompt === prompt && <Countdown times={table.countdown} />}
      {/* It comes before my answer, which may set the table going, but never before a reaction. */}
      {playing && !(window && isMine(decision)) && <AskAhead folded={isMine(decision)} />}
      {playing && isMine(decision) && !liveRoom.value?.lesson && (
        <Explanation key={prompt} decision={decision} />
      )}
      {/* With nothing else to answer, an offer comes first, where a phone shows its buttons. */}
      {playing && !isMine(decision) && !window && <Offers view={table.view} />}
      {!window && <Scene view={table.view} />}
      {playing && isMine(decision) && decision.kind !== PLAN && <Conditions kind={decision.kind} />}
      {playing && <Decision table={table} decision={decision} />}
      {/* A reaction is urgent, so its buttons come first. */}
      {window && <Scene view={table.view} />}
      {playing && <Extras table={table} decision={decision} />}
    </>
  );
}

/** The first glance: whose move it is, and what I can do. */
export function Dock({ room, table }: { room: RoomView; table: Table }): JSX.Element {
  const { view } = table;
  const { decision, result } = view;
  const element = useRef<HTMLElement>(null);
  const open = aside.value;
  const active = decision !== null && isMine(decision) && !me.value?.bot;
  const outdated = open && 'ahead' in open.subject && !table.ahead.includes(open.subject.ahead);

  useEffect(() => {
    if (outdated || result) closeAside();
  }, [outdated, result]);
  useEffect(() => {
    reopenAside(table);
    return closeAside;
  }, []);
  useHoldBots(table, open !== null);
  useEffect(() => {
    element.current?.scrollTo(0, 0);
  }, [decision?.prompt, open]);
  useEffect(() => {
    if (active || open) focusDock();
  }, [decision?.prompt, view.seq, open]);

  const body = (
    <>
      {result && revealing.value && <p>The last battle is being revealed.</p>}
      {result && !revealing.value && <Result room={room} view={view} result={result} />}
      {!result && open && <Aside key={JSON.stringify([open.subject, open.start])} open={open} />}
      {!open && decision && <Pending table={table} decision={decision} />}
    </>
  );
  return (
    <section
      ref={element}
      id="decision"
      class={classes('dock', (active || open) && 'active', mapLink.value?.needed && 'uses-map')}
      aria-label="The decision"
      tabIndex={0}
      data-kind={open ? 'aside' : decision?.kind}
      data-topic={decision?.topic}
      data-prompt={decision?.prompt}
      data-seq={view.seq}
    >
      <p class="unseen" role="status">
        {table.myMove && decision && `Your move: ${decision.title}`}
        {result?.text}
      </p>
      {room.lesson && !open ? (
        <Coach code={room.code} table={table}>
          {body}
        </Coach>
      ) : (
        body
      )}
    </section>
  );
}
