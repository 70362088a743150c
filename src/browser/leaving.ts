/** Has the browser ask before it leaves the page. Call it from a `beforeunload` listener. */
export function warnOfLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only when this is set.
  event.returnValue = 'unsaved';
}
