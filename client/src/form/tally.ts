import type { FormView } from '../../../engine/view/types';

type Note = FormView['notes'][number];

type Tally = {
  remarks: Note[];
  parts: Note[];
  /** The total, and what the form says will follow from it. */
  upshot: Note[];
};

/** A line of a sum, such as "Thufir Hawat, if alive: 5". */
const FIGURE = /: -?[\d½]+$/;

/** A price names its unit only in its last line. */
function withUnit(part: Note, total: Note | undefined): Note {
  return total?.text.includes('spice') ? { ...part, text: `${part.text} spice` } : part;
}

/** Sets a form's sum apart from its other notes, so that the upshot can stay in sight. */
export function tallyOf(notes: Note[]): Tally {
  const figures = notes.filter(({ text }) => FIGURE.test(text));
  const total = figures.at(-1);
  const upshot = total ? notes.slice(notes.indexOf(total)).filter(({ warning }) => !warning) : [];
  return {
    remarks: notes.filter((note) => !figures.includes(note) && !upshot.includes(note)),
    parts: figures.slice(0, -1).map((part) => withUnit(part, total)),
    upshot,
  };
}
