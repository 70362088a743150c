import { build } from 'rolldown';
import { ROOT } from './root.js';

/** Imports a TypeScript module of the project. `define` gives the constants that it expects from the build. */
export async function importSource(input, define = {}) {
  const { output } = await build({ cwd: ROOT, input, transform: { define }, write: false });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
