// Every classic script of the elements ends with this, after it has defined its tags.
import { upgradeDivs } from '../browser/upgrade-divs';

if (globalThis.document) upgradeDivs();
