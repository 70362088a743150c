// Checks responses before they are cached, and refills the cache after the browser has evicted it.
import { cacheNames } from 'workbox-core';
import { getCacheKeyForURL } from 'workbox-precaching';

interface SiteFile {
  readonly url: string;
  /** A hash of the file. Each HTML page contains its own. */
  readonly revision: string;
  /** The hash that the browser checks, for a script or a style sheet. */
  readonly integrity?: string;
}

declare const SITE_FILES: SiteFile[];

/** The site's files. The build fills them in. */
export const FILES = SITE_FILES;

/** The teacher's texts are cached only in a language that a page on this device has been in. */
const isOptional = (url: string): boolean => /(^|\/)teacher-texts\/[^/]+$/.test(url);

const keyOf = (url: string): string => getCacheKeyForURL(url) as string;

/**
 * A response as it should be cached, or null when it is not the file of this release.
 * Some hosts inject markup into pages and recompress images, so those cannot be compared byte for byte.
 */
export async function checkedCopy(url: string, response: Response): Promise<Response | null> {
  const file = FILES.find(each => keyOf(each.url) === keyOf(url));
  if (!file || !response.ok) return null;
  const body = await response.blob();
  const isCurrentRelease = (text: string): boolean =>
    file.url.endsWith('.html') ? text.includes(file.revision) : !text.trimStart().startsWith('<');
  // Browsers refuse a redirected response for a navigation. Copying the response clears that flag.
  return file.integrity || isCurrentRelease(await body.text()) ? new Response(body, response) : null;
}

async function missingFiles(isWanted: (url: string) => boolean = url => !isOptional(url)): Promise<SiteFile[]> {
  const cache = await caches.open(cacheNames.precache);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  return FILES.filter(({ url }) => isWanted(url) && !cached.has(keyOf(url)));
}

async function download(files: readonly SiteFile[]): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const { url, integrity } of files) {
    const copy = await checkedCopy(url, await fetch(url, { integrity, cache: 'reload' }));
    if (!copy) return;
    await cache.put(keyOf(url), copy);
  }
}

/** Whether a new release can do without a file: it is optional, and no earlier release has cached it. */
export async function isUnwanted(request: Request): Promise<boolean> {
  if (!isOptional(request.url)) return false;
  return !(await caches.match(request, { cacheName: cacheNames.precache, ignoreSearch: true }));
}

/** Downloads one of the site's optional files, unless the cache has it. After a failure, the next page asks again. */
export async function keepFile(file: string): Promise<void> {
  await download(await missingFiles(url => url === file)).catch(() => undefined);
}

let downloading: Promise<void> | undefined;

/** Downloads any files that the cache has lost. `report` is told whether the cache is complete, before and after. */
export async function refill(report: (isComplete: boolean) => void): Promise<void> {
  const missing = await missingFiles();
  report(missing.length === 0);
  if (missing.length === 0) return;
  // After a failure, the next page that asks goes on from where this stopped.
  await (downloading ??= download(missing).catch(() => undefined));
  downloading = undefined;
  report((await missingFiles()).length === 0);
}
