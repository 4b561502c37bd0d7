import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { FieldView } from '../../../engine/view/types';
import { classes } from '../ui/words';
import { AmountField } from './AmountField';
import { Barred, ChoiceField } from './ChoiceField';
import type { Draft } from './Draft';
import { labelOf } from './fields';

const TYPING_PAUSE_MS = 300;

type TextProps = { field: Extract<FieldView, { type: 'text' }>; onWrite: (text: string) => void };

function TextField({ field, onWrite }: TextProps): JSX.Element {
  const [text, setText] = useState(String(field.value ?? ''));
  const pause = useRef<number | undefined>(undefined);
  function write(typed: string, delay: number): void {
    setText(typed);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => onWrite(typed), delay);
  }
  return (
    <input
      aria-label={field.ask}
      autocomplete="off"
      maxLength={field.maxLength}
      value={text}
      onInput={(event) => write(event.currentTarget.value, TYPING_PAUSE_MS)}
      onChange={(event) => write(event.currentTarget.value, 0)}
    />
  );
}

function isForced(field: FieldView): boolean {
  if (field.type === 'text') return false;
  return (field.type === 'one' ? field.options : field.values).length === 1;
}

export function Field({ field, draft }: { field: FieldView; draft: Draft }): JSX.Element | null {
  const { name, ask, value } = field;
  const labelId = useId();
  const isNext = value === undefined;

  if (isForced(field) && !isNext) {
    if (value === 0) return null;
    return (
      <div class="field forced">
        <p>
          <span class="ask">{ask}</span> <b>{labelOf(field)}</b>
        </p>
        {field.type === 'one' && <Barred barred={field.barred} />}
      </div>
    );
  }
  const choose = (chosen: string | number): void => draft.choose(name, chosen);
  return (
    <div
      class={classes('field', isNext && 'next')}
      role="group"
      aria-labelledby={labelId}
      data-field={name}
    >
      <p class="ask" id={labelId}>
        {ask}
      </p>
      {field.type === 'one' && (
        <ChoiceField field={field} onChoose={choose} onReopen={() => draft.reopen(name)} />
      )}
      {field.type === 'number' && (
        <AmountField field={field} wheel={name === 'dial'} onChoose={choose} />
      )}
      {field.type === 'text' && <TextField field={field} onWrite={choose} />}
    </div>
  );
}
