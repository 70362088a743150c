// Adds the game in `files/` to a copy of the project, by the steps of docs/contributors/new-game.md.
import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../scripts/project.js';
import { ROOT } from '../../scripts/root.js';
import { run } from '../package/install';

const FILES = join(ROOT, 'test/new-game/files');

/** Copies the checkout as it stands, without what git ignores, and lends the copy its packages. */
export async function copyProject(copy) {
  const files = (await run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')).split('\n');
  for (const file of files) if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  symlinkSync(realpathSync(join(ROOT, 'node_modules')), join(copy, 'node_modules'));
}

/** Changes the text of a file in the copy's `src/`. */
export function edit(copy, file, change) {
  const path = join(copy, 'src', file);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

/** The engine folder, the component folder and the registry line. */
export function addCode(copy) {
  for (const folder of ['engine', 'components'])
    cpSync(join(FILES, folder), join(copy, 'src', folder), { recursive: true });
  edit(copy, 'engine/games/registry.ts', text => `${text}export { missing } from './missing';\n`);
}

/** The words. The translations are English with their language in front. */
export function addWords(copy) {
  const addToTable = (file, entries, imports = '') =>
    edit(copy, `locales/${file}.ts`, text => imports + text.replace('\n};', `\n  ${entries},\n};`));
  cpSync(join(FILES, 'locales'), join(copy, 'src/locales'), { recursive: true });
  addToTable('english/index', '...enMissing', "import { enMissing } from './missing';\n");
  addToTable('english/summaries', "missingTitle: 'Missing Number', lineFound: 'Numbers found: {n}'");
  addToTable('teacher/index', "'missing-number': missingWords", "import { missingWords } from './missing';\n");
  for (const lang of LANGUAGES) {
    const texts = { missingTitle: 'Missing Number', lineFound: '{n}', missingWelcome: 'Welcome', missingPass: 'Pass' };
    addToTable(
      `languages/${lang}`,
      Object.entries(texts).map(([key, text]) => `${key}: '${lang} ${text}'`),
    );
  }
}
