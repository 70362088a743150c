/** The longest gap between the halves of a double press. It is the usual setting for a double click. */
const DOUBLE_PRESS_MS = 500;

/** How far a finger may slip between the halves, in CSS pixels. */
const FINGER_SLIP = 40;

const ACTING_KEY = /^(Enter| |\p{Nd})$/u;

interface Press {
  readonly event: Partial<KeyboardEvent & MouseEvent>;
  readonly target: Node;
  /** What was on show just before it. */
  readonly scene: string;
  /** When it acted. A click acts as the button comes up. */
  at: number;
}

function isRepeatOf(first: Press, { event, target }: Press, byMouse: boolean): boolean {
  if (event.key !== first.event.key) return false;
  if (event.key) return ACTING_KEY.test(event.key);
  // The key next door was there all along, and is meant.
  if (target !== first.target && target.parentNode === first.target.parentNode) return false;
  const slip = Math.hypot(
    Number(event.screenX) - Number(first.event.screenX),
    Number(event.screenY) - Number(first.event.screenY),
  );
  // Safari does not count taps. The system counts a mouse's clicks, unless a child's hand moved it on the button.
  return byMouse ? Number(event.detail) > 1 || (slip > 0 && target === first.target) : slip < FINGER_SLIP;
}

/**
 * Stops the second half of a double click, tap or key press, when the first half changed what is on
 * show. `sceneNow` gives a text that differs after such a change. A script's events always pass.
 */
export function guardDoublePresses(root: EventTarget, sceneNow: () => string, signal?: AbortSignal): void {
  let first: Press | undefined;
  let byMouse = false;
  let stopsClick = false;
  const on = (type: string, listener: (event: Event & Partial<KeyboardEvent & PointerEvent>) => void): void =>
    root.addEventListener(type, event => event.isTrusted && listener(event), { capture: true, signal });
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  on('pointerdown', event => (byMouse = event.pointerType === 'mouse'));
  for (const type of ['mousedown', 'keydown']) {
    on(type, event => {
      if (event.repeat) return;
      const press = { event, target: event.composedPath()[0] as Node, scene: sceneNow(), at: event.timeStamp };
      const isSecondHalf =
        first !== undefined &&
        first.scene !== press.scene &&
        press.at - first.at < DOUBLE_PRESS_MS &&
        isRepeatOf(first, press, byMouse);
      // A mouse button and the space bar click as they come up, whatever happened as they went down.
      stopsClick = isSecondHalf && (!event.key || event.key === ' ');
      if (isSecondHalf) stop(event);
      else first = press;
    });
  }
  // Dictation and some on-screen keyboards type without key events.
  on('input', () => (first = undefined));
  on('click', event => {
    if (stopsClick) stop(event);
    else if (first) first.at = event.timeStamp;
    stopsClick = false;
  });
}
