// Writes the custom elements manifest: Stencil's, with the parts and custom properties added.
import { readFileSync } from 'node:fs';
import { partsOf, PROPERTIES } from '../../parts.js';
import { write } from '../bundle.js';

// Stencil's type references point into `src/`, which the package does not hold.
const withoutReferences = (key, value) => (key === 'references' ? undefined : value);

const manifest = JSON.parse(readFileSync('build/custom-elements.json', 'utf8'), withoutReferences);
for (const module of manifest.modules) {
  const [element] = module.declarations;
  module.path = `dist/esm/${element.tagName}.js`;
  module.exports = module.exports.filter(({ kind }) => kind === 'custom-element-definition');
  element.cssParts = partsOf(element.tagName);
  element.cssProperties = PROPERTIES;
}
write('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
