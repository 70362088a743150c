// The start-up code of `dist/math-worksheet.js`. That of the other single files would bring in the games' features.
import { upgradeDivs } from '../browser/upgrade-divs';

if (globalThis.document) upgradeDivs();
