// Adds a small game to a copy of the project, builds it, and plays it through the site and an LMS.
import { runChecks } from './run-checks.js';

await runChecks('test/new-game');
