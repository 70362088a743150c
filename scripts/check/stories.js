// Plays the built Storybook's stories in other languages, and with a changed control.
import { runChecks } from './run-checks.js';

await runChecks('test/stories');
