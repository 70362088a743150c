// Bundles the SCORM bridge as a classic script.
import { bundle } from '../bundle.js';

await bundle({ entryPoints: ['src/lms/main.ts'], outfile: 'dist/scorm.js' });
