// The service worker. It stores one whole release of the site, and answers for those files and no others.
import { PrecacheController, addPlugins, precacheAndRoute } from 'workbox-precaching';
