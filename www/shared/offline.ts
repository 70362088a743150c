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

/** The worker's last answer stays on it, where each of a page's scripts can read it. */
type SiteWorker = ServiceWorker & { hasAllFiles?: boolean };

/** Sends a message to the site's worker and gives that worker, if it is the one that serves this page. */
function tell(message: 'check-host' | 'check-cache'): SiteWorker | undefined {
  const worker = workers()?.controller as SiteWorker;
  if (!isOwn(worker)) return undefined;
  worker.postMessage(message);
  return worker;
}

/** Whether the device had all the site's files at the last check. A browser may erase them at any time, so this checks again. */
export function worksOffline(): boolean {
  return !!tell('check-cache')?.hasAllFiles;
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
 * Keeps the site's files on the device, and reloads the page into a new release while `isAtRest`.
 * By default, that is until the page is first used. Call the returned function when the page may have come to rest.
 * `changed` is called when {@link worksOffline} has another answer.
 */
export function keepOffline(isAtRest: () => boolean = watchForUse(), changed?: () => void): () => void {
  const container = workers();
  let registration: ServiceWorkerRegistration | undefined;
  let source = container?.controller;
  let isOutdated = false;
  const renew = (): void => {
    if (!isAtRest()) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take-over');
  };
  const follow = (): void => registration?.installing?.addEventListener('statechange', renew);
  // It registers each time, since a first download that fails leaves no registration.
  const look = async (): Promise<void> => {
    if (!container || document.hidden) return;
    // Without a worker the site still works online.
    registration = await register(container).catch(() => undefined);
    registration?.addEventListener('updatefound', follow);
    follow();
    renew();
    tell('check-host');
    tell('check-cache');
    registration?.update().catch(() => undefined);
  };

  container?.addEventListener('message', ({ data }) => {
    const worker = container.controller as SiteWorker | null;
    if (!worker || data !== !worker.hasAllFiles) return;
    worker.hasAllFiles = data;
    changed?.();
  });
  container?.addEventListener('controllerchange', () => {
    // The first worker has the release that the page came from.
    isOutdated ||= isOwn(source);
    source = container.controller;
    tell('check-cache');
    renew();
  });
  // An installed page may stay open for weeks.
  for (const type of ['visibilitychange', 'online']) addEventListener(type, look, true);
  void look();
  return renew;
}
