// Frames of one origin share their storage, focus, scrolling and speakers. A tile gets its own, or none.
import { installVoices } from '../../test/support/voices';
import { guardFocus } from '../support/focus';

type View = typeof window;

const PREFIX = 'gallery-tile';
const DAY_MS = 864e5;

const replace = (owner: object, name: string, value: unknown): unknown =>
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });

/** A `Storage` in memory. Its items are its own keys, as in the real one. */
function memoryStorage(): Storage {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void (items[key] = String(value)),
    removeItem: (key: string) => void Reflect.deleteProperty(items, key),
    clear: () => Object.keys(items).forEach(key => Reflect.deleteProperty(items, key)),
    key: (place: number) => Object.keys(items)[place] ?? null,
    get length() {
      return Object.keys(items).length;
    },
  });
  return items as unknown as Storage;
}

function ownStorage(view: View, signal: AbortSignal): void {
  for (const name of ['localStorage', 'sessionStorage']) replace(view, name, memoryStorage());
  view.addEventListener('storage', event => event.isTrusted && event.stopImmediatePropagation(), true);

  const prefix = `${PREFIX} ${Date.now()} ${Math.random()} `;
  const opened = new Set<string>();
  for (const method of ['open', 'deleteDatabase'] as const) {
    const real = view.indexedDB[method].bind(view.indexedDB);
    replace(view.indexedDB, method, (name: string, version?: number) => {
      opened.add(prefix + name);
      return real(prefix + name, version);
    });
  }
  signal.addEventListener('abort', () => opened.forEach(name => indexedDB.deleteDatabase(name)));

  const Channel = view.BroadcastChannel;
  replace(view, 'BroadcastChannel', function (name: string) {
    return new Channel(prefix + name);
  });
}

/** Deletes the databases of tiles whose tab was closed. Newer ones may belong to a tab that is still open. */
export async function deleteOldDatabases(): Promise<void> {
  for (const { name } of (await indexedDB.databases?.()) ?? []) {
    const [prefix, madeAt] = name.split(' ');
    if (prefix === PREFIX && Date.now() - Number(madeAt) > DAY_MS) indexedDB.deleteDatabase(name);
  }
}

/** `scrollIntoView` would scroll the gallery too. */
function ownScrolling(view: View): void {
  const { scrollIntoView } = view.Element.prototype;
  view.Element.prototype.scrollIntoView = function (options) {
    const places: [Element, number, number][] = [];
    for (let box = view.frameElement; box; box = box.parentElement) places.push([box, box.scrollLeft, box.scrollTop]);
    scrollIntoView.call(this, options);
    for (const [box, left, top] of places)
      if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
  };
}

/**
 * Keeps a frame from disturbing the page and the other frames, until `signal` aborts. Gives a function that starts its
 * clock and its sound, for when someone plays in it.
 */
export function isolate(view: View, signal: AbortSignal): () => void {
  ownStorage(view, signal);
  ownScrolling(view);
  guardFocus(view, () => document.hasFocus() && document.activeElement === view.frameElement);
  view.eval(`(${installVoices})`)([]);
  const { AudioContext } = view;
  replace(view, 'AudioContext', undefined);

  return () => {
    if (view.AudioContext) return;
    replace(view, 'AudioContext', AudioContext);
    const offset = view.performance.now() - performance.now();
    view.performance.now = () => performance.now() + offset;
  };
}
