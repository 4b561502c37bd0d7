import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FormView } from '../../../engine/view/types';
import { notesOf } from './fields';

/**
 * Scrolls to what a choice has brought: the first new field, or else the price and warnings.
 * Returns the ref for the form's element.
 */
export function useFollowing(
  form: FormView | null,
  hasChoices: boolean,
): RefObject<HTMLFieldSetElement | null> {
  const element = useRef<HTMLFieldSetElement>(null);
  const names = useRef<string[]>([]);
  const fieldNames = form?.fields.map(({ name }) => name) ?? [];
  const warned = form !== null && notesOf(form).some(({ warning }) => warning);

  useEffect(() => {
    const fields = [...(element.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
    const fresh = fields.find(({ dataset }) => !names.current.includes(dataset.field ?? ''));
    names.current = fieldNames;
    function follow(): void {
      if (fresh && hasChoices) fresh.scrollIntoView({ block: 'start' });
      if (warned || (!fresh && hasChoices && form?.complete))
        element.current?.querySelector('.notes')?.scrollIntoView({ block: 'nearest' });
    }
    // A field that uses the map first makes the dock lower, and only then is there room to scroll.
    requestAnimationFrame(follow);
  }, [fieldNames.join(), form?.complete, warned]);
  return element;
}
