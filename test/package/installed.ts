import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES, TAGS } from '../../scripts/project.js';
import { GAME_TAGS, markup, playAll, playThrough, ALL_GAMES } from '../hosts/games';
import { pageHtml, useBrowser } from '../support/browser';
import { part, textOf } from '../support/play';
import { startServer } from '../support/server';
import { copyWith, projectWith, run, runTool, SOURCES } from './install';

const NAME = 'math-game-elements';

const GUIDE = 'docs/page-authors/package.md';
const FRAMEWORKS = ['react', 'svelte', 'vue'];

const MODULES = ['', ...TAGS, 'engine', ...FRAMEWORKS, ...['en', ...LANGUAGES].map(lang => `locales/${lang}`)].map(
  entry => (entry ? `${NAME}/${entry}` : NAME),
);

const RESOLUTIONS = {
  bundler: { module: 'esnext', moduleResolution: 'bundler' },
  nodenext: { module: 'nodenext', moduleResolution: 'nodenext' },
};

const STRICT = {
  strict: true,
  skipLibCheck: false,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  noEmit: true,
  target: 'es2022',
  types: [],
};

/** Gives the checker's complaints, which are none when all is well. */
function typeCheck(folder, files, options, checker = 'tsc', ...args) {
  const config = { files, compilerOptions: { ...STRICT, ...options }, vueCompilerOptions: { strictTemplates: true } };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  return runTool(folder, checker, ...args);
}

/** Declares the tests of the package as installed from one of the `SOURCES`. */
export function testInstallFrom(kind) {
  const kit = useBrowser();
  let folder, project, installed;
  const write = (file, text) => writeFileSync(join(project, file), text);
  const read = file => readFileSync(join(installed, file), 'utf8');
  const inNode = code => run(project, process.execPath, '--input-type=module', '--eval', code);

  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'math-game-package-')));
    project = await projectWith(await SOURCES[kind](folder), folder);
    installed = join(project, 'node_modules', NAME);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** Builds a page with Vite, and opens it. Also gives all its script. */
  async function openBuilt(body, script) {
    write('index.html', pageHtml(body, `<script type="module">${script}</script>`));
    const { output } = await build({ root: project, configFile: false, logLevel: 'warn', build: { write: false } });
    for (const file of output) kit.server.put(`/${file.fileName}`, file.code ?? file.source);
    return { page: await kit.visit('/index.html'), code: output.map(file => file.code ?? '').join('') };
  }

  test('it brings no other package, and only its built files and docs', () => {
    expect(readdirSync(join(project, 'node_modules')).filter(name => !name.startsWith('.'))).toEqual([NAME]);
    expect(
      readdirSync(installed)
        .filter(name => name !== 'README.md')
        .sort(),
    ).toEqual(['CHANGELOG.md', 'LICENSE', 'dist', 'docs', 'package.json']);
  });

  test('publint has nothing to say', async () => {
    expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
  });

  test('the manifest describes every element', () => {
    const { modules } = JSON.parse(read(JSON.parse(read('package.json')).customElements));
    expect(modules.flatMap(({ declarations }) => declarations.flatMap(({ tagName }) => tagName ?? [])).sort()).toEqual(
      TAGS,
    );
  });

  test('the editors’ files are where package.json and the docs say', () => {
    const settings = JSON.parse(/```json\n([^]+?)```/.exec(read(GUIDE))[1]);
    const files = [...settings['html.customData'], ...settings['css.customData']].map(file => join(project, file));
    files.push(join(installed, JSON.parse(read('package.json'))['web-types']));
    expect(files.filter(file => !existsSync(file))).toEqual([]);
  });

  test('the classic script plays from disk, with a language beside it', async () => {
    const scripts = [NAME, 'locales/de'].map(file => `<script src="node_modules/${NAME}/dist/${file}.js"></script>`);
    write('classic.html', pageHtml(ALL_GAMES, scripts.join('')));
    const page = await kit.visit(pathToFileURL(join(project, 'classic.html')).href);
    await playAll(page);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await expect.poll(() => part(page, 'frame').first().getAttribute('lang')).toBe('de');
  });

  test('a Vite build plays, with a theme and a language', async () => {
    const { page } = await openBuilt(ALL_GAMES, "import './main.ts';");
    await playAll(page);
    expect(await page.title()).toBe('1 right, 2 languages');
    expect(await page.evaluate(() => document.styleSheets.length)).toBe(1);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    const german = await inNode(`console.log((await import('${NAME}/locales/de')).default.newGame)`);
    await expect.poll(() => textOf(page.locator('math-game'), 'again')).toBe(german);
  });

  test.each(GAME_TAGS)('a Vite build of <%s> alone plays, and holds no other game', async tag => {
    const { page, code } = await openBuilt(markup(tag), `import '${NAME}/${tag}';`);
    await playThrough(page, tag);
    const onlyIn = {
      'math-game': 'slot filled',
      'math-quiz': 'stray-key',
      'mathmatic-race': 'Amazing!',
      'mystery-number': 'step-count',
    };
    expect(GAME_TAGS.filter(game => code.includes(onlyIn[game]))).toEqual([tag]);
  });

  test('every module and classic script imports in plain Node', async () => {
    const classic = [NAME, ...TAGS, 'scorm', ...LANGUAGES.map(lang => `locales/${lang}`)].map(
      file => `${NAME}/dist/${file}.js`,
    );
    for (const entries of [MODULES, classic]) {
      const imports = entries.map(entry => `import '${entry}';`).join('');
      expect(await inNode(`${imports} console.log(Object.keys(mathGameLocales).join())`)).toBe(LANGUAGES.join());
    }
  });

  test('the themes, the manifest and package.json resolve', async () => {
    const themes = readdirSync(join(installed, 'dist/themes')).map(file => `themes/${file}`);
    for (const entry of [...themes, 'dist/custom-elements.json', 'package.json']) {
      expect(existsSync(new URL(await inNode(`console.log(import.meta.resolve('${NAME}/${entry}'))`))), entry).toBe(
        true,
      );
    }
  });

  test('the engine plays a whole game in plain Node', async () => {
    expect(await run(project, process.execPath, 'play-in-node.js')).toBe('won 20');
  });

  test('the engine type-checks without the DOM', async () => {
    write('server.ts', `export * from '${NAME}/engine';`);
    expect(await typeCheck(project, ['server.ts'], { ...RESOLUTIONS.nodenext, lib: ['es2022'] })).toBe('');
  });

  describe.each(Object.entries(RESOLUTIONS))('under %s resolution', (_, resolution) => {
    test('a strict project type-checks, with no framework installed', async () => {
      const plain = MODULES.filter(entry => !FRAMEWORKS.some(framework => entry.endsWith(framework)));
      write('every.ts', plain.map((entry, i) => `export * as m${i} from '${entry}';`).join('\n'));
      expect(await typeCheck(project, ['main.ts', 'mistakes.ts', 'every.ts'], resolution)).toBe('');
    });
  });

  // Both kinds of install hold the same declarations.
  describe.each(kind === 'tarball' ? Object.entries(RESOLUTIONS) : [])(
    'with a framework, under %s resolution',
    (name, resolution) => {
      test('a React page type-checks', async () => {
        const copy = copyWith(project, `react-${name}`, ['@types/react', '@types/react-dom']);
        expect(await typeCheck(copy, ['react.tsx'], { ...resolution, jsx: 'react-jsx' })).toBe('');
      });

      test('a Vue page type-checks', async () => {
        const copy = copyWith(project, `vue-${name}`, ['vue']);
        expect(await typeCheck(copy, ['App.vue'], { ...resolution, jsx: 'preserve' }, 'vue-tsc')).toBe('');
      });
    },
  );

  if (kind === 'tarball')
    test('a Svelte page type-checks, and each mistake is refused', async () => {
      const copy = copyWith(project, 'svelte', ['svelte']);
      const files = ['App.svelte', 'Mistakes.svelte'];
      const report = await typeCheck(copy, files, RESOLUTIONS.bundler, 'svelte-check', '--output', 'machine').catch(
        String,
      );
      const tagLines = readFileSync(join(copy, 'Mistakes.svelte'), 'utf8')
        .split('\n')
        .flatMap((line, i) => (line.startsWith('<m') ? `ERROR "Mistakes.svelte" ${i + 1}` : []));
      expect(report.match(/(ERROR|WARNING) ".+?" \d+/g), report).toEqual(tagLines);
    });

  describe('from a CDN', () => {
    let cdn, base;
    // Like jsDelivr, it serves each file under the version to any origin, and the default script at the bare address.
    beforeAll(async () => {
      const { version, jsdelivr, unpkg } = JSON.parse(read('package.json'));
      expect(unpkg).toBe(jsdelivr);
      cdn = await startServer();
      const [folder, cors] = [`/npm/${NAME}@${version}`, { 'access-control-allow-origin': '*' }];
      base = cdn.put(folder, read(jsdelivr), { ...cors, 'content-type': 'text/javascript' });
      for (const file of readdirSync(installed, { recursive: true }))
        if (statSync(join(installed, file)).isFile()) cdn.put(`${folder}/${file}`, read(file), cors);
    });
    afterAll(() => cdn.close());

    test.each([
      ['classic scripts', 0],
      ['lazy modules', 1],
    ])('the docs’ lines for the %s play, and change language', async (_, block) => {
      const blocks = read(GUIDE).match(/(?<=```html\n)[^`]+/g);
      const head = blocks[block].replaceAll('https://cdn.jsdelivr.net', cdn.origin);
      // The test must never reach a real CDN.
      expect(head).not.toContain('https:');
      const page = await kit.open(markup('math-quiz'), { head });
      await playThrough(page, 'math-quiz');
      await page.evaluate(() => (document.documentElement.lang = 'de'));
      const german = await inNode(`console.log((await import('${NAME}/locales/de')).default.newGame)`);
      await expect.poll(() => textOf(page, 'again')).toBe(german);
      const requests = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      expect(requests.filter(url => !url.startsWith(base) && !url.endsWith('/favicon.ico'))).toEqual([]);
    });
  });

  test('an editor shows the comments of properties, methods and the engine', async () => {
    write(
      'hover.ts',
      `import '${NAME}'; import * as engine from '${NAME}/engine';
       const race = document.createElement('mathmatic-race'); race.target; race.restore; engine.readSession;`,
    );
    const { options } = ts.convertCompilerOptionsFromJson({ ...STRICT, ...RESOLUTIONS.bundler }, project);
    const program = ts.createProgram([join(project, 'hover.ts')], options);
    const checker = program.getTypeChecker();
    const comments = program
      .getSourceFile(join(project, 'hover.ts'))
      .statements.filter(ts.isExpressionStatement)
      .map(({ expression }) => checker.getTypeAtLocation(expression.expression).getProperty(expression.name.text))
      .map(symbol => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
      .map(symbol => ts.displayPartsToString(symbol.getDocumentationComment(checker)));
    expect(comments).toEqual([/points that win/, /Resumes from/, /record/].map(words => expect.stringMatching(words)));
  });
}
