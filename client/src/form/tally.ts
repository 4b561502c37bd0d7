import type { FormView } from '../../../engine/view/types';

type Note = FormView['notes'][number];

/** A line of a sum, such as "Thufir Hawat, if alive: 5". */
const FIGURE = /: -?[\d½]+$/;

/** Sets a form's sum apart from its other notes, so that the total can stay in sight. */
export function tallyOf(notes: Note[]): { remarks: Note[]; parts: Note[]; total?: Note } {
  const figures = notes.filter(({ text }) => FIGURE.test(text));
  return {
    remarks: notes.filter((note) => !figures.includes(note)),
    parts: figures.slice(0, -1),
    total: figures.at(-1),
  };
}
