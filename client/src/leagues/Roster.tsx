import type { JSX } from 'preact';
import type { League, Member, MemberStatus } from '../../../worker/protocol';
import { call } from '../api';
import { NameField } from '../home/NameField';
import { nameToShow } from '../identity';
import { Button, DangerButton, useAction } from '../ui/controls';
import { IconButton } from '../ui/Icon';
import { closeSheets, openSheet } from '../ui/Sheet';
import { plural } from '../ui/words';
import { changing } from './changes';

function setStatus({ code }: League, { id }: Member, status: MemberStatus): Promise<void> {
  const request = { code, id: String(id), body: { status } };
  return changing(call('PATCH /api/leagues/:code/members/:id', request));
}

/** For a guest, this browser is the only key. */
export function KeepIdentity({ league }: { league: League }): JSX.Element | null {
  if (!league.me.guest) return null;
  return (
    <div class="row">
      <small class="grow">Only this browser knows who you are.</small>
      <a class="button" href="/me">
        Add a sign-in
      </a>
    </div>
  );
}

export function Joining({ league }: { league: League }): JSX.Element | null {
  const { code, open, members, me, rounds } = league;
  const join = useAction(() =>
    changing(call('POST /api/leagues/:code/members', { code, body: { name: nameToShow() } })),
  );
  const mine = members.find(({ id, status }) => id === me.member && status !== 'gone');
  if (me.organiser) return null;
  if (mine) {
    return (
      <section class="panel stack tight">
        <p role="status">
          You are on the roster as <b>{mine.name}</b>
          {mine.status === 'reserve' && ', in reserve'}.{' '}
          {rounds === 0 && 'Your table will appear here when the first round is seated.'}
        </p>
        <KeepIdentity league={league} />
      </section>
    );
  }
  if (!open) return <p class="panel muted">The roster is closed.</p>;
  return (
    <form class="panel stack" onSubmit={join.run}>
      <NameField />
      <button class="primary" aria-disabled={join.busy}>
        Join the league
      </button>
    </form>
  );
}

function Row({ league, member }: { league: League; member: Member }): JSX.Element {
  const isMe = member.id === league.me.member;
  const isReserve = member.status === 'reserve';
  const leave = isMe ? 'Leave the league' : `Remove ${member.name}`;
  function ask(): void {
    openSheet(
      `${leave}?`,
      <div class="stack">
        <p>Results so far stay in the standings. A seat at a table is kept until it is given up.</p>
        <DangerButton onTap={() => setStatus(league, member, 'gone').then(closeSheets)}>
          {leave}
        </DangerButton>
      </div>,
    );
  }
  return (
    <li class="row unbroken">
      <span class="grow">
        {member.name} {isMe && <span class="tag">You</span>}{' '}
        {isReserve && <span class="tag">Reserve</span>}
      </span>
      {(isMe || league.me.organiser) && (
        <>
          <Button onTap={() => setStatus(league, member, isReserve ? 'playing' : 'reserve')}>
            {isReserve ? 'Play again' : 'Sit out'}
          </Button>
          <IconButton name="close" label={leave} onClick={ask} />
        </>
      )}
    </li>
  );
}

export function Roster({ league }: { league: League }): JSX.Element {
  const { code, me, organiser: name } = league;
  const members = league.members.filter(({ status }) => status !== 'gone');
  const join = (): Promise<void> =>
    changing(call('POST /api/leagues/:code/members', { code, body: { name } }));
  return (
    <details class="panel folded" open={league.rounds === 0}>
      <summary>
        <h2>Roster</h2>
        <small>{plural(members.length, 'member')}</small>
      </summary>
      <div class="stack">
        <ul class="divided">
          {members.map((member) => (
            <Row key={member.id} league={league} member={member} />
          ))}
        </ul>
        <small>
          Whoever sits out is a reserve: not seated in new rounds, but free to substitute.
        </small>
        {me.organiser && members.every(({ id }) => id !== me.member) && (
          <Button onTap={join}>Play in the league myself</Button>
        )}
      </div>
    </details>
  );
}
