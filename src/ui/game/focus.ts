import { isShortcut, isSlotted } from './keys';

const CONTROLS = 'button, input, summary, dialog';

/** Keeps the focus and the view on what a player needs next, but only for a player who is already in the game. */
export class FocusManager {
  private screen = '';
  private isLesson = false;
  private changed = false;
  private moved = false;
  private engaged = false;
  private press?: Event;

  /** Notes a press in the game. Safari does not focus a pressed button, so the focus does not show that the player is here. */
  readonly engage = (event: Event): void => {
    this.press = event;
  };

  /** Call before drawing a screen, which may remove the focused element. */
  before(root: ShadowRoot, screen: string, isLesson: boolean): void {
    // An event has a phase only while it is being handled.
    this.engaged = Boolean(root.activeElement ?? this.press?.eventPhase);
    this.changed = screen !== this.screen;
    // A lesson moves the keys, but the focus stays on them.
    this.moved = this.changed || isLesson !== this.isLesson;
    this.screen = screen;
    this.isLesson = isLesson;
  }

  /** Call after drawing. */
  after(root: ShadowRoot): void {
    const { changed, moved, engaged } = this;
    const bringIntoView = (selector: string): unknown =>
      moved &&
      root.querySelector(selector)?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (moved) root.querySelector('.frame')?.scrollTo(0, 0);
    if (!engaged) return;
    // Where not all of the game fits, the keys win over the title, and the question over the keys.
    ['.top', '.stage', '.controls > :last-child'].forEach(bringIntoView);
    if (changed || !root.activeElement) root.querySelector<HTMLElement>('[data-focus]')?.focus();
    bringIntoView('.talk > :not(.feedback)');
  }
}

/** In a running game, makes a press on anything but a control leave the focus where typing goes. */
export function holdFocus(event: MouseEvent): void {
  const [frame, target] = [event.currentTarget, event.target] as Element[];
  if (isSlotted(event) || (target.closest(CONTROLS) && !target.closest('.keypad, .entry button, .speak'))) return;
  event.preventDefault();
  frame.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
}

/** Sends a digit that is typed elsewhere in the game, as on a button, to the answer field. */
export function typeIntoField(event: KeyboardEvent): void {
  if (!/^\p{Nd}$/u.test(event.key) || isShortcut(event) || isSlotted(event)) return;
  (event.currentTarget as Element).querySelector<HTMLElement>('.entry input')?.focus();
}
