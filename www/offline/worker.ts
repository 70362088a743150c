// The service worker. It keeps one whole release of the site, and answers for those files and no others.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { checkedCopy, FILES, refill } from './cached-files';
import { checkHost, replacementFor } from './host';
import { worker } from './scope';

addPlugins([
  {
    cacheWillUpdate: ({ request, response }) => checkedCopy(request.url, response),
    cachedResponseWillBeUsed: async ({ event, cachedResponse }) =>
      (event.type === 'fetch' && cachedResponse && (await replacementFor(event.request))) || cachedResponse,
  },
]);

// A page reads its own address, so one copy serves every link to it.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/^/] });

worker.addEventListener('message', event => {
  // A new release waits until a page that is at rest asks for it, or until every page has closed.
  if (event.data === 'take-over') void worker.skipWaiting();
  if (event.data === 'check-host') event.waitUntil(checkHost());
  if (event.data === 'check-cache') event.waitUntil(refill(isWhole => event.source.postMessage(isWhole)));
});

// The page of a first visit can then go offline without a reload.
addEventListener('activate', () => void worker.clients.claim());
