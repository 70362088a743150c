// The service worker. It keeps one whole release of the site, and answers for those files and no others.
import { precacheAndRoute } from 'workbox-precaching';

/** The site's files, each with a hash of its content. The build fills them in. */
declare const SITE_FILES: Parameters<typeof precacheAndRoute>[0];

/** What is used of a worker's scope. TypeScript cannot have its types and a page's in one project. */
const worker = self as unknown as { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// A page reads its own address, so one copy serves every link to it.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/^/] });

// A new release waits until a page that is at rest asks for it, or until every page has closed.
addEventListener('message', ({ data }) => data === 'take-over' && void worker.skipWaiting());

// The page of a first visit can then go offline without a reload.
addEventListener('activate', () => void worker.clients.claim());
