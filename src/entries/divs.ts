// The start-up code of the single files that hold no game. That of the others would bring in the games' features.
import { upgradeDivs } from '../browser/upgrade-divs';

if (globalThis.document) upgradeDivs();
