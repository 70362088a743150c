/** The longest gap between the halves of a double press. It is the usual setting for a double click. */
export const DOUBLE_PRESS_MS = 500;

/** How far apart the two taps of a double tap may be, in CSS pixels. */
const MAX_TAP_DISTANCE = 40;

const ACTION_KEY = /^(Enter| |\p{Nd})$/u;

interface Press {
  readonly event: Partial<KeyboardEvent & MouseEvent>;
  readonly target: Node;
  /** What was on screen just before the press. */
  readonly screenId: string;
  /** When the press took effect. For a click, that is when the button is released. */
  at: number;
}

function isRepeatOf(first: Press, { event, target }: Press, byMouse: boolean): boolean {
  if (event.key !== first.event.key) return false;
  if (event.key) return ACTION_KEY.test(event.key);
  // A quick press on a sibling, such as the next keypad key, is deliberate: that button was already on screen.
  if (target !== first.target && target.parentNode === first.target.parentNode) return false;
  const distance = Math.hypot(
    Number(event.screenX) - Number(first.event.screenX),
    Number(event.screenY) - Number(first.event.screenY),
  );
  // Safari gives taps no click count, so they are compared by distance. A mouse has a count in `detail`, but it
  // restarts if the mouse moves between clicks.
  return byMouse ? Number(event.detail) > 1 || (distance > 0 && target === first.target) : distance < MAX_TAP_DISTANCE;
}

/**
 * Cancels the second half of a double click, tap or key press when the first half changed the screen. `currentScreenId`
 * must return a different string after such a change. Synthetic events are never cancelled.
 */
export function guardDoublePresses(root: EventTarget, currentScreenId: () => string, signal?: AbortSignal): void {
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
      const press = {
        event,
        target: event.composedPath()[0] as Node,
        screenId: currentScreenId(),
        at: event.timeStamp,
      };
      const isSecondHalf =
        first !== undefined &&
        first.screenId !== press.screenId &&
        press.at - first.at < DOUBLE_PRESS_MS &&
        isRepeatOf(first, press, byMouse);
      // A mouse button and the space bar fire `click` on release even if the press was cancelled, so cancel that too.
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
