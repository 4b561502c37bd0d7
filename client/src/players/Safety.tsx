import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Subject } from '../../../worker/protocol';
import { call } from '../api';
import { Button, useAction } from '../ui/controls';
import { closeSheets } from '../ui/Sheet';
import { toast } from '../ui/Toasts';
import { ensureGuest } from './account';

type Props = { subject: Subject; name: string; onBlocked?: () => void };

export function Safety({ subject, name, onBlocked }: Props): JSX.Element {
  const [text, setText] = useState('');
  async function block(): Promise<void> {
    await ensureGuest();
    await call('POST /api/me/blocks', { body: { subject } });
    onBlocked?.();
    closeSheets();
    toast(`${name} is blocked. You can undo that on your own page.`);
  }
  const report = useAction(async () => {
    await ensureGuest();
    await call('POST /api/me/reports', { body: { subject, text } });
    closeSheets();
    toast('The operator has your report.');
  });
  return (
    <>
      <p class="muted">
        Once blocked, {name} cannot sit down at a listed or rated table where you are, and neither
        of you sees the other’s tables in the list. They are not told.
        {onBlocked && ' Their messages at this table are hidden from you.'}
      </p>
      <Button onTap={block}>Block {name}</Button>
      <form class="stack" onSubmit={report.run}>
        <label class="labelled">
          <span>Report them to the site’s operator. What happened?</span>
          <textarea
            required
            maxLength={1000}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {'code' in subject && (
          <small>The latest of the table’s chat goes with it, and of your own with {name}.</small>
        )}
        <button aria-disabled={report.busy}>Send the report</button>
      </form>
    </>
  );
}
