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

/** Whether the device has all the site's files. */
export function worksOffline(): boolean {
  return isOwn(workers()?.controller);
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

/** Looks for a new release. If the site has left its address, the old copy must not hide what is there now. */
async function lookForRelease(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.update().catch(async () => {
    const { status } = await fetch(WORKER_FILE, { cache: 'no-store' });
    if (status === 404 || status === 410) await registration.unregister();
  });
}

/**
 * Keeps the site's files on the device, and reloads the page into a new release while `isAtRest`.
 * By default, that is until the page is first used. Call the returned function when the page may have come to rest.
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
  const look = (): void => {
    if (registration && !document.hidden) lookForRelease(registration).catch(() => undefined);
  };
  const follow = (): void => registration?.installing?.addEventListener('statechange', renew);
  const begin = (own?: ServiceWorkerRegistration): void => {
    registration = own;
    own?.addEventListener('updatefound', follow);
    follow();
    renew();
    look();
  };

  container?.addEventListener('controllerchange', () => {
    // The first worker has the release that the page came from.
    isOutdated ||= isOwn(source);
    source = container.controller;
    changed?.();
    renew();
  });
  // An installed page may stay open for weeks.
  document.addEventListener('visibilitychange', look);
  // Without a worker the site still works online.
  if (container) register(container).then(begin, () => undefined);
  return renew;
}
