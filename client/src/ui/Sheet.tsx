import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ignoreSecondTap } from '../once';
import { useBackToClose } from './history';
import { IconButton } from './Icon';
import { Toasts } from './Toasts';
import { classes } from './words';

type Sheet = { title: string; body: ComponentChildren; wide: boolean };

/** A sheet opened from another lies on top of it, and Back returns. */
const sheets = signal<Sheet[]>([]);

export function openSheet(title: string, body: ComponentChildren, { wide = false } = {}): void {
  ignoreSecondTap();
  sheets.value = [...sheets.value, { title, body, wide }];
}

export function closeSheets(): void {
  sheets.value = [];
}

function goBack(): void {
  sheets.value = sheets.value.slice(0, -1);
}

export function Sheets(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const top = sheets.value.at(-1);
  useLayoutEffect(() => {
    if (!top) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
    else dialog.current.querySelector('button')?.focus();
  }, [top]);
  useBackToClose(sheets.value.length, goBack);

  return (
    <>
      <dialog
        ref={dialog}
        class={classes('sheet', top?.wide && 'wide')}
        aria-label={top?.title}
        onClose={() => !dialog.current?.open && closeSheets()}
        onClick={(event) => event.target === dialog.current && closeSheets()}
      >
        {top && (
          <header>
            {sheets.value.length > 1 && <IconButton name="back" label="Back" onClick={goBack} />}
            <h2>{top.title}</h2>
            <IconButton name="close" label="Close" onClick={closeSheets} />
          </header>
        )}
        {sheets.value.map((sheet, depth) => (
          <div key={depth} class="sheet-body" tabIndex={0} hidden={sheet !== top}>
            {sheet.body}
          </div>
        ))}
        {/* An open dialog covers all else, so the toasts move into it. */}
        {top && <Toasts />}
      </dialog>
      {!top && <Toasts />}
    </>
  );
}
