import type { RuleId } from '../../../engine/view/types';

export type Section = { heading: string; text: string };
/** `id` is the file's path under docs/rules, without its ending: `factions/fremen`. */
export type Chapter = { id: string; title: string; sections: Section[] };
export type Entry = { id: RuleId; text: string; chapter: Chapter; section: Section };

const files = import.meta.glob<string>(['../../../docs/rules/**/*.md', '!**/README.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

function readChapter(path: string, markdown: string): Chapter {
  const [top = '', ...rest] = markdown.split(/^## /m);
  const sectionOf = (part: string): Section => {
    const [heading = '', ...lines] = part.split('\n');
    return { heading: heading.replace(/^# /, '').trim(), text: lines.join('\n').trim() };
  };
  const opening = sectionOf(top);
  return {
    id: path.replace(/^.*docs\/rules\/|\.md$/g, ''),
    title: opening.heading,
    sections: [{ ...opening, heading: '' }, ...rest.map(sectionOf)].filter(({ text }) => text),
  };
}

/** A rule runs from its id to the next rule, so it keeps the table or list that follows it. */
function readEntries(chapter: Chapter, section: Section): Entry[] {
  return section.text.split(/^(?=(?:- |\d+\. )?\*\*[A-Z]+-C?\d+\*\*)/m).flatMap((part) => {
    const [, id, text] = /^(?:- |\d+\. )?\*\*([A-Z]+-C?\d+)\*\*\s*(.*)$/s.exec(part) ?? [];
    return id && text ? [{ id, text, chapter, section }] : [];
  });
}

export const chapters = Object.entries(files).map(([path, text]) => readChapter(path, text));

export const entries = new Map(
  chapters
    .flatMap((chapter) => chapter.sections.flatMap((section) => readEntries(chapter, section)))
    .map((entry) => [entry.id, entry]),
);
