// Installs the package from a tarball and from git, and uses it. Name one: `npm run check:package -- tarball`.
import { runChecks } from './run-checks.js';

await runChecks('test/package');
