/** Moves focus to each new screen's `data-focus` element, but only for a player who is already in the game. */
export class FocusKeeper {
  private screen = '';
  private changed = false;
  private engaged = false;
  private press?: Event;

  /** Notes a press in the game. Safari does not focus a pressed button, so the focus does not show that the player is here. */
  readonly engage = (event: Event): void => {
    this.press = event;
  };

  /** Call before drawing a screen, which may remove the focused element. */
  before(root: ShadowRoot, screen: string): void {
    // An event has a phase only while it is being handled.
    this.engaged = Boolean(root.activeElement ?? this.press?.eventPhase);
    this.changed = screen !== this.screen;
    this.screen = screen;
  }

  /** Call after drawing. */
  after(root: ShadowRoot): void {
    if (this.changed) root.querySelector('.frame')?.scrollTo(0, 0);
    if (this.engaged && (this.changed || !root.activeElement)) root.querySelector<HTMLElement>('[data-focus]')?.focus();
  }
}
