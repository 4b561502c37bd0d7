import type { JSX } from 'preact';
import { call } from '../api';
import { keepSeat, nameToShow } from '../identity';
import { navigate } from '../router';
import { Notice } from '../ui/Page';
import { toastFailure } from '../ui/Toasts';

async function begin(): Promise<void> {
  const key = await call('POST /api/rooms', { body: { name: nameToShow(), lesson: true } });
  keepSeat(key);
  navigate(`/t/${key.code}`);
}

export function LearnPage(): JSX.Element {
  return (
    <Notice title="Learn by playing">
      <p>
        A real game of up to three turns against three gentle bots. A guide explains the storm,
        spice, bidding, shipping, battle, traitors and alliances as you meet them, and says what to
        try.
      </p>
      <button type="button" class="primary" onClick={() => void begin().catch(toastFailure)}>
        Begin
      </button>
    </Notice>
  );
}
