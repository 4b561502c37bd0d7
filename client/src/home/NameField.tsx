import type { JSX } from 'preact';
import { MOST_NAME_LENGTH, myName } from '../identity';

export function NameField({ onDone }: { onDone?: () => void }): JSX.Element {
  return (
    <label class="labelled">
      <span>Your name</span>
      <input
        value={myName.value}
        maxLength={MOST_NAME_LENGTH}
        placeholder="Traveller"
        autocomplete="nickname"
        onInput={(event) => (myName.value = event.currentTarget.value)}
        onChange={onDone}
      />
    </label>
  );
}
