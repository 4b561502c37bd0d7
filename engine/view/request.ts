const SECOND_PERSON: Readonly<Record<string, string>> = { their: 'your', they: 'you' };

/** A decision's title as the asked seat reads it: "Guild to keep their card" is "Keep your card". */
export function requestIn(title: string): string {
  const task = title
    .replace(/^.+? to /, '')
    // What is quoted is a player's own words.
    .replace(/".*"|\b(?:their|they)\b/g, (found) => SECOND_PERSON[found] ?? found);
  return task.charAt(0).toUpperCase() + task.slice(1);
}
