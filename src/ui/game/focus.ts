import { isShortcut, isSlotted } from './keys';

const CONTROLS = 'button, input, summary, dialog';

/** Makes an element's `focus()` focus what the player needs next. Under Storybook, assigning it would change every element's. */
export function forwardFocus(host: HTMLElement): void {
  Object.defineProperty(host, 'focus', {
    value: () => host.shadowRoot?.querySelector<HTMLElement>('[data-focus]')?.focus(),
  });
}

/** Focuses and scrolls to what a player needs next, but only while the player is using the game. */
export class FocusManager {
  private screen = '';
  private isLesson = false;
  private changed = false;
  private moved = false;
  private active = false;
  private press?: Event;

  /** Records a press. Safari does not focus a pressed button, so focus alone does not show that the game is in use. */
  readonly onPress = (event: Event): void => {
    this.press = event;
  };

  /** Call before drawing a screen, which may remove the focused element. */
  before(root: ShadowRoot, screen: string, isLesson: boolean): void {
    // An event has a phase only while it is being handled.
    this.active = Boolean(root.activeElement ?? this.press?.eventPhase);
    this.changed = screen !== this.screen;
    // A lesson moves the keys, but the focus stays on them.
    this.moved = this.changed || isLesson !== this.isLesson;
    this.screen = screen;
    this.isLesson = isLesson;
  }

  /** Call after drawing. */
  after(root: ShadowRoot): void {
    const { changed, moved, active } = this;
    const bringIntoView = (selector: string): unknown =>
      moved &&
      root.querySelector(selector)?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (moved) root.querySelector('.frame')?.scrollTo(0, 0);
    if (!active) return;
    // If the game does not fit the window, the last scroll wins: first the title, then the keys, then the question.
    ['.top', '.stage', '.controls > :last-child'].forEach(bringIntoView);
    if (changed || !root.activeElement) root.querySelector<HTMLElement>('[data-focus]')?.focus();
    bringIntoView('.talk > :not(.feedback)');
  }
}

/** In a running game, stops a press outside the controls from taking the focus off the answer field or keys. */
export function holdFocus(event: MouseEvent): void {
  const [frame, target] = [event.currentTarget, event.target] as Element[];
  if (isSlotted(event) || (target.closest(CONTROLS) && !target.closest('.keypad, .entry button, .speak, .mute')))
    return;
  event.preventDefault();
  if (!frame.querySelector('.entry input:focus'))
    frame.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
}

/** Sends the start of a number that is typed elsewhere in the game, as on a button, to the answer field. */
export function typeIntoField(event: KeyboardEvent): void {
  if (!/^[-.,\p{Nd}]$/u.test(event.key) || isShortcut(event) || isSlotted(event)) return;
  if ((event.target as Element).matches('.entry input')) return;
  (event.currentTarget as Element).querySelector<HTMLElement>('.entry input')?.focus();
}
