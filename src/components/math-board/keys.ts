import { DOUBLE_PRESS_MS } from '../../browser/double-press';
import { isShortcut } from '../../ui/game/keys';
import { isFullScreen } from './full-screen';

/** What a key asks a board to do. */
export type Command = 'forward' | 'back' | 'pause' | 'close';

/** Clickers send Page Down and Page Up or the arrows, in any language. Their "blank screen" button sends `.` or `b`. */
const COMMANDS: Readonly<Record<string, Command | undefined>> = {
  ...{ ' ': 'forward', arrowright: 'forward', arrowdown: 'forward', pagedown: 'forward' },
  ...{ arrowleft: 'back', arrowup: 'back', pageup: 'back' },
  ...{ p: 'pause', '.': 'pause', b: 'pause', escape: 'close' },
};

/** Whether the focused element has its own use for a key. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (target.isContentEditable || target.matches('input:not([readonly]), select, textarea')) return true;
  return event.key === ' ' && target.matches('button, summary');
}

/** Whether a key that is pressed with nothing focused can only be meant for a board. Elsewhere it would scroll the page. */
function isSpare({ target, defaultPrevented }: KeyboardEvent, host: HTMLElement): boolean {
  const { body, documentElement } = host.ownerDocument;
  if (defaultPrevented || target !== body || host.offsetHeight === 0) return false;
  return isFullScreen(host) || documentElement.scrollHeight <= innerHeight + 1;
}

/** Whether a press repeats the one before too soon to be meant. A script's never does. */
function isSecondHalf(first: KeyboardEvent | undefined, { key, timeStamp, isTrusted }: KeyboardEvent): boolean {
  return isTrusted && first?.key === key && timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
}

/**
 * Passes on the keys that are meant for a board, until `signal` aborts. `accepts` says whether the screen has a use for
 * a command. A held key and the second half of a double press do nothing.
 */
export function watchKeys(
  host: HTMLElement,
  accepts: (command: Command) => boolean,
  run: (command: Command) => void,
  signal: AbortSignal,
): void {
  let last: KeyboardEvent | undefined;
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    // Autofill sends an event with no key.
    const command = COMMANDS[key?.toLowerCase()];
    const isRepeat = repeat || isSecondHalf(last, event);
    if (!isRepeat) last = event;
    if (key === 'Enter' && repeat) event.preventDefault();
    if (!command || isShortcut(event)) return;
    if (key === ' ' || accepts(command)) event.stopPropagation();
    if (isTaken(event) || !accepts(command)) return;
    event.preventDefault();
    if (!isRepeat) run(command);
  };
  host.addEventListener('keydown', onKey, { signal });
  host.ownerDocument.addEventListener('keydown', event => isSpare(event, host) && onKey(event), { signal });
}
