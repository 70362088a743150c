/** Moves the focus into a game, for when the button that opened it is gone. */
export function focusGame({ shadowRoot }: HTMLElement): void {
  const targets = ['answer', 'start', 'frame'].map(part => shadowRoot?.querySelector<HTMLElement>(`[part~="${part}"]`));
  targets.find(Boolean)?.focus();
}
