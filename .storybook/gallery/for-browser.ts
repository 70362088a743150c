import type { Plugin } from 'vite';
import * as project from '../../scripts/project.js';

const PREFIX = '\0for-browser:';

const IMPORTERS = /\/test\/support\/|\/\.storybook\/gallery\/gallery\.ts/;

const STAND_INS: Record<string, string> = {
  vitest: 'export const expect = undefined;',
  '../../scripts/project.js': Object.entries(project)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n'),
};

/** Lets a browser load `test/support/screens.ts`, whose helpers share their files with ones that need Node. */
export const screensForBrowser = (): Plugin => ({
  name: 'screens-for-browser',
  enforce: 'pre',
  resolveId: {
    order: 'pre',
    handler: (source, importer) =>
      Object.hasOwn(STAND_INS, source) && IMPORTERS.test(importer)
        ? PREFIX + Object.keys(STAND_INS).indexOf(source)
        : null,
  },
  load: id => (id.startsWith(PREFIX) ? Object.values(STAND_INS)[Number(id.slice(PREFIX.length))] : null),
});
