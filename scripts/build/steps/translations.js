// Turns the XLIFF file of each language into a module in `build/teacher-texts`, for the site to bundle.
import { runNode } from '../../root.js';

await runNode('node_modules/@lit/localize-tools/bin/lit-localize.js', 'build');
