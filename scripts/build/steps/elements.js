// Compiles the Stencil components into `build/`.
import { runNode } from '../../root.js';

await runNode('node_modules/@stencil/core/bin/stencil', 'build', '--ci', '--log-level', 'warn');
