import browserslistToEsbuild from 'browserslist-to-esbuild';
import { ROOT } from './root.js';

/** The oldest version of each browser in the `browserslist` of `package.json`, as in `safari15.4`. */
export const TARGETS = browserslistToEsbuild(undefined, { path: ROOT });
