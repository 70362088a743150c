// The service worker. It caches one whole release of the site, and handles requests for those files only.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { checkedCopy, FILES, isUnwanted, keepFile, refill } from './cached-files';
import { checkHost, replacementFor } from './host';
import { worker } from './scope';

addPlugins([
  {
    cacheWillUpdate: ({ request, response }) => checkedCopy(request.url, response),
    cachedResponseWillBeUsed: async ({ event, request, cachedResponse }) => {
      // Workbox does not download a file that seems to be cached.
      if (event.type === 'install' && (await isUnwanted(request))) return new Response();
      return (event.type === 'fetch' && cachedResponse && (await replacementFor(event.request))) || cachedResponse;
    },
  },
]);

// Pages read their query in the browser, so one cached copy serves every query.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/^/] });

worker.addEventListener('message', event => {
  // A new release waits until an idle page asks for it, or until every page has closed.
  if (event.data === 'take-over') void worker.skipWaiting();
  if (event.data === 'check-host') event.waitUntil(checkHost());
  if (event.data === 'check-cache') event.waitUntil(refill(isComplete => event.source.postMessage(isComplete)));
  const { keep } = Object(event.data) as { keep?: string };
  if (keep) event.waitUntil(keepFile(keep));
});

// The page of a first visit loaded its language before there was a worker, and may close before this one is active.
addEventListener('install', async () => {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage('which-files');
});

// The page of a first visit can then go offline without a reload.
addEventListener('activate', () => void worker.clients.claim());
