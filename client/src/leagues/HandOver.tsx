import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { League, Member } from '../../../worker/protocol';
import { call } from '../api';
import { DangerButton, Select } from '../ui/controls';
import { closeSheets, openSheet } from '../ui/Sheet';
import { changing } from './changes';

function Choice({ code, heirs }: { code: string; heirs: Member[] }): JSX.Element {
  const [organiser, choose] = useState(heirs[0]?.id ?? 0);
  const handOver = (): Promise<void> =>
    changing(call('PATCH /api/leagues/:code', { code, body: { organiser } })).then(closeSheets);
  return (
    <div class="stack">
      <p>They become the organiser and the referee at once. Only they can hand it back.</p>
      <Select
        label="The new organiser"
        value={organiser}
        options={heirs.map(({ id, name }) => [id, name] as const)}
        onChange={choose}
      />
      <DangerButton onTap={handOver}>Hand the league over</DangerButton>
    </div>
  );
}

export function HandOver({
  league: { code, members, me },
}: {
  league: League;
}): JSX.Element | null {
  const heirs = members.filter(({ id, status }) => status !== 'gone' && id !== me.member);
  if (heirs.length === 0) return null;
  const ask = (): void => openSheet('Hand the league over?', <Choice code={code} heirs={heirs} />);
  return (
    <button type="button" onClick={ask}>
      Hand over
    </button>
  );
}
