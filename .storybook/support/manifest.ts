import manifest from '../../dist/custom-elements.json';
import { elementsOf } from '../../scripts/check/surface/tables.js';

/** What the built manifest says of one element. */
export const declarationOf = (tag: string) => elementsOf(manifest).find(element => element.tagName === tag);
