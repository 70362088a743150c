// `npm run bench`: builds, then measures weight, loading, answering, practising and idling. See docs/measurements/performance.md.
import { runNode } from '../../scripts/root.js';

for (const script of ['install', 'build/if-changed', 'find-browser']) await runNode(`scripts/${script}.js`);
await import('./report.js');
