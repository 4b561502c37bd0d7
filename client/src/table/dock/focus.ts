/** The control that had the focus went with the last decision. Tab now leads into the next. */
export function focusDock(): void {
  if (document.activeElement === document.body)
    document.getElementById('decision')?.focus({ preventScroll: true });
}
