// Detects that the host no longer serves this site, so that the cache does not hide its replacement.
import { worker } from './scope';

/** An empty cache of this name means that the site was replaced. A variable would be lost when the worker stops. */
const REPLACED_FLAG = `math-game-replaced-${worker.registration.scope}`;

/**
 * Asks the host for the worker's own file. A host that answers with a page or a redirect may have another site now,
 * or only a holding page. The two look alike, so the cache stays for when there is no network.
 */
export async function checkHost(): Promise<void> {
  const response = await fetch(location.href, { cache: 'no-cache', redirect: 'manual' }).catch(() => null);
  if (!response || response.status >= 500) return;
  if (response.status === 404 || response.status === 410) await worker.registration.unregister();
  else if (response.ok && /script/.test(response.headers.get('content-type') ?? '')) await caches.delete(REPLACED_FLAG);
  else await caches.open(REPLACED_FLAG);
}

/** The host's answer to a request, while it does not have the site. Null when the cache should answer. */
export async function replacementFor(request: Request): Promise<Response | null> {
  const response = (await caches.has(REPLACED_FLAG)) && (await fetch(request).catch(() => null));
  if (!response) return null;
  if (request.mode === 'navigate') return response.ok || response.type === 'opaqueredirect' ? response : null;
  // A page of ours that is still open needs its own scripts, and not the host's page for every path.
  return response.ok && !/html/.test(response.headers.get('content-type') ?? '') ? response : null;
}
