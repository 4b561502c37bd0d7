// The sheets that ask before a seat changes hands.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../worker/protocol';
import { change, shownSettings } from '../lobby/settings';
import { seatLink } from '../router';
import { Button, CopyField, Switch } from '../ui/controls';
import { closeSheets } from '../ui/Sheet';
import { toast } from '../ui/Toasts';
import { request } from './connection';
import { log, room } from './state';

type Props = { code: string; player: PlayerView };

/** `asked` is the length of the log when the link was asked for. */
type Issued = { token: string; asked: number };

function NewLink({ code, player, token, asked }: Props & Issued): JSX.Element {
  const isPending = room.value?.votes.some(
    ({ motion }) => motion.kind === 'newcomer' && motion.player === player.id,
  );
  const works =
    player.id === room.value?.me || log.value.slice(asked).some(({ type }) => type === 'room.link');
  if (!isPending && !works) return <p role="status">The vote has failed, so the link is void.</p>;
  return (
    <div class="stack">
      <p role="status">
        {isPending
          ? 'The others are voting. Keep this link, and send it once they have agreed.'
          : 'Send this to whoever takes the seat.'}{' '}
        It is shown only now.
      </p>
      <CopyField label="New seat link" text={seatLink(code, token)} />
    </div>
  );
}

export function PassSeat({ code, player }: Props): JSX.Element {
  const [issued, setIssued] = useState<Issued>();
  const me = room.value?.me;
  const needsVote =
    player.id !== me && room.value?.players.some(({ id, person }) => person && id !== me);
  async function pass(): Promise<void> {
    const asked = log.peek().length;
    const { token } = await request<'link'>({ type: 'link', player: player.id });
    setIssued({ token, asked });
  }
  if (issued) return <NewLink code={code} player={player} {...issued} />;
  return (
    <div class="stack">
      <p>
        A new link takes over the seat of {player.name}. The old link, and every device that uses
        it, stops working.
      </p>
      {needsVote && <p>The link shows that seat’s secrets, so the others must agree first.</p>}
      <Button class="primary" onTap={pass}>
        {needsVote ? 'Ask the table' : 'Make a new link'}
      </Button>
    </div>
  );
}

export function OfferSeat({ player }: { player: PlayerView }): JSX.Element {
  const needsVote = room.value?.players.some(
    ({ id, person }) => person && id !== player.id && id !== room.value?.me,
  );
  async function offer(): Promise<void> {
    await request({ type: 'propose', motion: { kind: 'vacancy', player: player.id } });
    closeSheets();
    if (!needsVote) toast(`The seat of ${player.name} is on offer.`);
  }
  return (
    <div class="stack">
      <p>
        Anyone who opens this table can take the seat of {player.name}, and a bot plays it until
        then. {player.person && 'Its old link stops working.'}
      </p>
      {needsVote && <p>A newcomer sees that seat’s secrets, so the others must agree first.</p>}
      <Switch
        label="List this table"
        detail="Strangers find the seat on the home page. Otherwise they need the table’s link."
        checked={(shownSettings.value ?? room.value?.settings)?.listed ?? false}
        onChange={(listed) => change({ listed })}
      />
      <Button class="primary" onTap={offer}>
        {needsVote ? 'Ask the table' : 'Offer the seat'}
      </Button>
    </div>
  );
}

export function VoteOut({ player }: { player: PlayerView }): JSX.Element {
  const propose = (): Promise<void> =>
    request({ type: 'propose', motion: { kind: 'bot', player: player.id } }).then(closeSheets);
  return (
    <div class="stack">
      <p>
        This is for a player who is spoiling the game. If most of the others agree, a bot plays the
        seat of {player.name}, who cannot take it back.
      </p>
      <Button class="primary" onTap={propose}>
        Ask the table
      </Button>
    </div>
  );
}
