// A page's side of working offline. `www/offline/worker.ts` is the other side.
import { scriptAddress } from './load-file';
import { WORKER_FILE } from './site-files';

/** The browser's service workers. There are none on disk or on plain HTTP, and a frame leaves the device alone. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return parent === window && location.protocol !== 'file:' ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

const isOwn = (worker?: ServiceWorker | null): boolean =>
  worker?.scriptURL === new URL(WORKER_FILE, location.href).href;

/** The worker's last reply is stored on its object, so that every script on the page can read it. */
type SiteWorker = ServiceWorker & { hasAllFiles?: boolean };

/** Sends a message to the site's worker and gives that worker, if it is the one that serves this page. */
function postToWorker(message: 'check-host' | 'check-cache'): SiteWorker | undefined {
  const worker = workers()?.controller as SiteWorker;
  if (!isOwn(worker)) return undefined;
  worker.postMessage(message);
  return worker;
}

/** Whether the device had all the site's files at the last check. A browser may erase them at any time, so this checks again. */
export function worksOffline(): boolean {
  return !!postToWorker('check-cache')?.hasAllFiles;
}

/** Has the site's worker cache a file that it would leave out, in this release and in later ones. */
export function keepOffline(file: string): void {
  const container = workers();
  const ask = async (): Promise<void> => {
    const found = await container?.getRegistration().catch(() => undefined);
    for (const worker of [found?.installing, found?.waiting, found?.active])
      if (isOwn(worker)) worker?.postMessage({ keep: file });
  };
  container?.addEventListener('message', ({ data }) => data === 'which-files' && void ask());
  container?.addEventListener('controllerchange', ask);
  addEventListener('online', ask);
  void ask();
}

/** Tells whether nobody has used the page yet, so that a reload would lose nothing. */
function watchForUse(): () => boolean {
  let isUnused = true;
  for (const type of ['pointerdown', 'keydown', 'click', 'input', 'drop', 'paste', 'beforeprint']) {
    addEventListener(type, () => (isUnused = false), { capture: true, once: true });
  }
  return () => isUnused;
}

async function register(container: ServiceWorkerContainer): Promise<ServiceWorkerRegistration | undefined> {
  // The download of the whole site must not slow the page's own files.
  if (document.readyState !== 'complete') await new Promise(loaded => addEventListener('load', loaded));
  const found = await container.getRegistration();
  if (found?.scope !== new URL('.', location.href).href) return container.register(scriptAddress(WORKER_FILE));
  // A folder has one worker, and this one may be the host's own.
  return isOwn(found.active ?? found.waiting ?? found.installing) ? found : undefined;
}

/**
 * Registers the service worker, and reloads the page into a new release when `isSafeToReload`. By default, that is
 * until the page is first used. Call the returned function when a reload may have become safe. `onChange` is called
 * when the result of {@link worksOffline} changes.
 */
export function enableOffline(isSafeToReload: () => boolean = watchForUse(), onChange?: () => void): () => void {
  const container = workers();
  let registration: ServiceWorkerRegistration | undefined;
  let source = container?.controller;
  let isOutdated = false;
  const updateIfSafe = (): void => {
    if (!isSafeToReload()) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take-over');
  };
  const watchInstall = (): void => registration?.installing?.addEventListener('statechange', updateIfSafe);
  // It registers each time, since a first download that fails leaves no registration.
  const checkForUpdate = async (): Promise<void> => {
    if (!container || document.hidden) return;
    // Without a worker the site still works online.
    registration = await register(container).catch(() => undefined);
    registration?.addEventListener('updatefound', watchInstall);
    watchInstall();
    updateIfSafe();
    postToWorker('check-host');
    postToWorker('check-cache');
    registration?.update().catch(() => undefined);
  };

  container?.addEventListener('message', ({ data }) => {
    const worker = container.controller as SiteWorker | null;
    if (!worker || data !== !worker.hasAllFiles) return;
    worker.hasAllFiles = data;
    onChange?.();
  });
  container?.addEventListener('controllerchange', () => {
    // The first worker to take control has the same release as the page, so only a replacement makes it outdated.
    isOutdated ||= isOwn(source);
    source = container.controller;
    postToWorker('check-cache');
    updateIfSafe();
  });
  // An installed page may stay open for weeks.
  for (const type of ['visibilitychange', 'online']) addEventListener(type, checkForUpdate, true);
  void checkForUpdate();
  return updateIfSafe;
}
