import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FormView } from '../../../engine/view/types';
import { useSettled } from '../ui/useSettled';
import { classes } from '../ui/words';
import type { Draft } from './Draft';
import { chosenIn, mainOf, notesOf, PASS, waysOf } from './fields';
import { waitingTaps } from './mapLink';

/** Stays under the thumb while a long form scrolls, with an arrow while more lies beneath it. */
export function FormEnd({ children }: { children: ComponentChildren }): JSX.Element {
  const mark = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [covers, setCovers] = useState(false);
  // Whether it hid the first choice. That is settled before the first tap, and never moves after.
  const [crowded, setCrowded] = useState(false);
  const touched = useRef(false);
  function measure(): void {
    const top = (element: Element | null): number => element?.getBoundingClientRect().top ?? 0;
    setCovers(top(mark.current) > top(end.current) + 8);
    const first = end.current?.closest('.form')?.querySelector('.ways, .field:not(.forced)');
    const bottom = first?.getBoundingClientRect().bottom ?? 0;
    if (!touched.current && bottom > top(end.current)) setCrowded(true);
  }
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const dock = end.current?.closest('.dock');
    if (!dock) return;
    const observer = new ResizeObserver(measure);
    observer.observe(dock);
    const leaving = new AbortController();
    for (const type of ['scroll', 'toggle'])
      dock.addEventListener(type, measure, { capture: true, signal: leaving.signal });
    dock.addEventListener('pointerdown', () => (touched.current = true), leaving);
    return () => {
      observer.disconnect();
      leaving.abort();
    };
  }, []);
  return (
    <>
      <div ref={mark} class="form-mark" />
      <div ref={end} class={classes('form-end', covers && 'covers', crowded && 'crowded')}>
        {children}
      </div>
    </>
  );
}

type DropProps = { way: string; pass: string; onKeep: () => void; onDrop: () => void };

function DropQuestion({ way, pass, onKeep, onDrop }: DropProps): JSX.Element {
  const settled = useSettled(true);
  const keep = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => keep.current?.focus({ preventScroll: true }), []);
  return (
    <div class="form-foot dropping">
      <p role="alert">You have not confirmed “{way}”.</p>
      <button type="button" class="pass" disabled={!settled} onClick={onDrop}>
        Drop it: {pass}
      </button>
      <button ref={keep} type="button" class="primary" onClick={onKeep}>
        Keep it
      </button>
    </div>
  );
}

type Props = {
  draft: Draft;
  form: FormView;
  /** False while a tap was probably meant for the buttons that these have replaced. */
  settled: boolean;
  onPass: () => void;
  children: ComponentChildren;
};

export function Foot({ draft, form, settled, onPass, children }: Props): JSX.Element {
  // The question goes when the player chooses something else.
  const [doubted, setDoubted] = useState<number | null>(null);
  const { edits } = draft;
  const main = mainOf(form);
  const pass = main?.options.find(({ value }) => value === PASS);
  const passing = main?.value === PASS;
  const opened = !main || main.value !== undefined;
  const warned = notesOf(form).some(({ warning }) => warning);
  const pressed = draft.pressed.value;
  // The taps so far may well complete it, and the next need not wait to see.
  const mayBeComplete = form.complete || (draft.busy.value && draft.hasChoices);

  function passOrAsk(): void {
    if (draft.isFilledIn) setDoubted(draft.edits);
    else onPass();
  }
  function drop(): void {
    setDoubted(null);
    onPass();
  }

  if (main && pass && doubted === edits) {
    const way = chosenIn(main)?.label ?? form.confirm;
    return (
      <DropQuestion way={way} pass={pass.label} onKeep={() => setDoubted(null)} onDrop={drop} />
    );
  }
  return (
    <div class="form-foot">
      {children}
      {passing && waysOf(form).length > 0 && (
        <button type="button" onClick={() => draft.replace({})}>
          Back
        </button>
      )}
      {pass && !passing && draft.canSend && (
        <button
          type="button"
          class={classes('pass', pressed === 'pass' && 'waiting')}
          disabled={!settled}
          onClick={() => (waitingTaps.value.length > 0 ? draft.whenReady(passOrAsk) : passOrAsk())}
        >
          {pass.label}
        </button>
      )}
      {opened && draft.canSend && (
        <button
          type="button"
          class={classes(
            'confirm',
            warned ? 'danger' : 'primary',
            pressed === 'confirm' && 'waiting',
          )}
          disabled={!settled || !mayBeComplete}
          onClick={() => draft.confirm()}
        >
          {form.confirm}
        </button>
      )}
    </div>
  );
}
