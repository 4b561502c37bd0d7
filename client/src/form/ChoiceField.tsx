import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Value } from '../../../engine/view/types';
import { table } from '../room/state';
import { Why } from '../rules/Why';
import { seatOf } from '../table/seats';
import { classes } from '../ui/words';
import { type Choice, chosenIn, isOnMap } from './fields';
import { isPiece, OptionFace } from './OptionFace';

/** More places or plain options than this go in a list. */
const MOST_PLACES = 5;
const MOST_BUTTONS = 12;
/** A longer row of pieces folds away once it is answered. */
const MOST_PIECES = 8;
/** So does a longer column of options that each take a line. */
const MOST_LINES = 2;
/** A longer label needs a line of its own. */
const SHORT_LABEL = 26;

type Props = { field: Choice; onChoose: (value: Value) => void };

export function Barred({ barred }: Pick<Choice, 'barred'>): JSX.Element | null {
  if (barred.length === 0) return null;
  const reasons = [...new Map(barred.map(({ reason }) => [reason.text, reason])).values()];
  const labels = (text: string): string =>
    [
      ...new Set(barred.filter(({ reason }) => reason.text === text).map(({ label }) => label)),
    ].join('; ');
  return (
    <details class="barred">
      <summary>
        {barred.length === 1
          ? `Why not “${barred[0]?.label}”?`
          : `Why are ${barred.length} choices not offered?`}
      </summary>
      <ul class="reasons">
        {reasons.map((reason) => (
          <li key={reason.text}>
            <span>
              <b>{labels(reason.text)}.</b> {reason.text} <Why {...reason} />
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

function List({ field, onChoose }: Props): JSX.Element {
  const options = isOnMap(field)
    ? field.options.toSorted((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
    : field.options;
  return (
    <select
      aria-label={field.ask}
      value={String(field.value ?? '')}
      onChange={(event) => {
        const option = options.find(({ value }) => String(value) === event.currentTarget.value);
        if (option) onChoose(option.value);
      }}
    >
      <option value="" disabled>
        {isOnMap(field) ? 'Tap a lit place on the map, or pick here' : 'Choose…'}
      </option>
      {options.map(({ value, label, warning }) => (
        <option key={value} value={String(value)}>
          {label}
          {warning && ` ⚠ ${warning.text}`}
        </option>
      ))}
    </select>
  );
}

function takesLines({ kind, options }: Choice): boolean {
  return (
    !isPiece(kind) && options.some(({ label, detail }) => detail || label.length > SHORT_LABEL)
  );
}

function Buttons({ field, onChoose }: Props): JSX.Element {
  const { kind, options } = field;
  const element = useRef<HTMLDivElement>(null);
  const [reopened, setReopened] = useState(false);
  const chosen = chosenIn(field);
  const inLines = takesLines(field);
  const isLong = inLines ? options.length > MOST_LINES : options.length > MOST_PIECES;
  const folded = chosen && isLong && !reopened;

  function reopen(): void {
    setReopened(true);
    // The button that was pressed is about to go.
    element.current?.querySelector('button')?.focus();
  }
  function choose(value: Value): void {
    if (folded) return reopen();
    setReopened(false);
    onChoose(value);
  }

  return (
    <div
      ref={element}
      class={classes(
        'options',
        isPiece(kind) && 'of-pieces',
        inLines && 'of-lines',
        folded && 'folded',
      )}
    >
      {(folded ? [chosen] : options).map((option) => (
        <button
          type="button"
          key={option.value}
          class="option"
          data-value={option.value}
          aria-pressed={option === chosen}
          onClick={() => choose(option.value)}
        >
          <OptionFace kind={kind} option={option} />
        </button>
      ))}
      {folded && (
        <button type="button" class="quiet" onClick={reopen}>
          Change
        </button>
      )}
    </div>
  );
}

/** Cards in my hand can be read there. Any others can be compared here before one is picked. */
function Effects({ options }: Pick<Choice, 'options'>): JSX.Element | null {
  const view = table.value?.view;
  const hand = (view && seatOf(view, view.me)?.hand) ?? [];
  const described = options.filter(({ detail }) => detail);
  if (described.every(({ value }) => hand.some(({ id }) => id === value))) return null;
  return (
    <details class="effects">
      <summary>What each card does</summary>
      <ul class="reasons">
        {described.map(({ value, label, detail }) => (
          <li key={value}>
            <span>
              <b>{label}.</b> {detail}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ChoiceField(props: Props): JSX.Element {
  const { field } = props;
  const chosen = chosenIn(field);
  const most = isOnMap(field) ? MOST_PLACES : MOST_BUTTONS;
  return (
    <>
      {!isPiece(field.kind) && field.options.length > most ? (
        <List {...props} />
      ) : (
        <Buttons {...props} />
      )}
      {field.kind === 'card' && chosen?.detail && <small>{chosen.detail}</small>}
      {field.kind === 'card' && !chosen && <Effects options={field.options} />}
      {isOnMap(field) && field.options.some(({ warning }) => warning) && (
        <small class="risk-key">Dotted places put forces at risk. Pick one to see why.</small>
      )}
      <Barred barred={field.barred} />
    </>
  );
}
