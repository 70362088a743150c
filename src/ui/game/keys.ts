/** Whether a key came with Ctrl, Alt or Meta, which makes it the browser's or the page's. */
export function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** Whether an event comes from the page's own content, in the header slot. */
export function isSlotted({ target, currentTarget }: Event): boolean {
  return ((currentTarget as Node).getRootNode() as ShadowRoot).host.contains(target as Node);
}

/** Stops the keys that a game uses from reaching the page's shortcuts, and makes a held Enter count once. */
export function containKey(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  if (isSlotted(event)) return;
  const typing = (target as Element).closest('input,dialog');
  if (key === 'Tab' || (!typing && (isShortcut(event) || !/^(\p{Nd}| |Enter|Backspace)$/u.test(key)))) return;
  event.stopPropagation();
  if (repeat && key === 'Enter') event.preventDefault();
}
