import manifest from '../../dist/custom-elements.json';
import { elementsOf } from '../../scripts/check/surface/tables.js';

/** What the built manifest says of each element. */
export const ELEMENTS = elementsOf(manifest);

/** What it says of one element. */
export const declarationOf = (tag: string) => ELEMENTS.find(element => element.tagName === tag);
