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

/** Adds an import to a file, and one entry after each entry of `<mystery-number>` in its tables. */
function addEntries(copy, file, imports, ...values) {
  edit(copy, file, text =>
    text
      .replace('import ', `${imports}\n$&`)
      .replace(
        /^ {2}'mystery-number': .*([,;])\n/gm,
        (line, end) => `${line}  'missing-number': ${values.shift()}${end}\n`,
      ),
  );
}

/** The engine folder, the component folder and the game's name. */
export function addCode(copy) {
  for (const folder of ['engine', 'components'])
    cpSync(join(FILES, folder), join(copy, 'src', folder), { recursive: true });
  addEntries(
    copy,
    'engine/games/names.ts',
    "import type { MissingSession } from './missing/record';",
    "'missingTitle'",
  );
  edit(copy, 'engine/games/names.ts', text => text.replace('| MysterySession', '$& | MissingSession'));
}

/** Its line in each registry, and its element's types. */
export function addToRegistries(copy) {
  const register = (file, from, ...names) =>
    addEntries(copy, `engine/games/${file}.ts`, from ? `import { ${names} } from './missing/${from}';` : '', ...names);
  register('settings', 'settings', 'MISSING_SETTINGS');
  register('records', 'record', 'MISSING_RECORD');
  register('facts', 'analysis', 'MISSING_FACTS');
  register('summaries', 'analysis', 'summariseMissing');
  register('marking', 'results', 'MISSING_MARKING', 'MISSING_LMS');
  register('packing', null, 'TYPED_PACKING', 'TYPED_CODE_PACKING');
  const element = "import type { MissingNumber } from '../components/missing-number/missing-number';";
  addEntries(copy, 'types/elements.d.ts', element, 'MissingNumber');
  edit(copy, 'types/elements.d.ts', text => `${text}export type MissingNumberElement = ElementOf<MissingNumber>;\n`);
}

/** The texts. The translations are English with their language in front. */
export function addTexts(copy) {
  const addToTable = (file, entries, imports = '') =>
    edit(copy, `locales/${file}.ts`, text => imports + text.replace('\n};', `\n  ${entries},\n};`));
  cpSync(join(FILES, 'locales'), join(copy, 'src/locales'), { recursive: true });
  addToTable('english/index', '...enMissing', "import { enMissing } from './missing';\n");
  addToTable('english/titles', "missingTitle: 'Missing Number'");
  addToTable('english/analysis', "lineFound: 'Numbers found: {n}'");
  addToTable('teacher/index', "'missing-number': missingTexts", "import { missingTexts } from './missing';\n");
  for (const lang of LANGUAGES) {
    const texts = { missingTitle: 'Missing Number', lineFound: '{n}', missingWelcome: 'Welcome', missingPass: 'Pass' };
    addToTable(
      `languages/${lang}`,
      Object.entries(texts).map(([key, text]) => `${key}: '${lang} ${text}'`),
    );
  }
}
