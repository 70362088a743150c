import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { renderSVG } from 'uqr';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { attributeName, ELEMENT_SETTINGS } from '../../src/engine';
import { PAGE_SETTINGS } from '../../src/engine/settings/page-settings';
import de from '../../src/locales/languages/de';
import { pupil } from '../../src/locales/languages/pupil/de';
import { paramsIn, paramsOf, reload } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { pageHtml, useBrowser } from '../../test/support/browser';
import { isDark } from '../../test/support/colour';
import { answerProblem, answerPuzzle, part, press, sessionOf, textOf } from '../../test/support/play';
import { buttonNamed, SITES, translate, useDownloads, visitHosted } from '../../test/support/site';
import { pick, unfold } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const HOSTILE = `"Tom" & 'Jo' <b>x</b></script></title><!-- $& Zoë`;
const GAMES = ['math-game', 'mathmatic-race', 'mystery-number'];
const SNIPPETS = ['Iframe snippet', 'Tag snippet', 'Div snippet'];

const RACE = 'game=mathmatic-race&no-repeats&teach';

const build = async (query = RACE, options = {}, site = SITES.server) =>
  unfold(await kit.visit(`${site}build.html?${query}`, options));
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const tick = (page, name) => page.getByRole('checkbox', { name, exact: true });
const preview = page => page.frameLocator('#preview iframe');
const save = (page, name) => download(page, buttonNamed(page, name));
const styleOf = (scope, name, property) =>
  part(scope, name).evaluate((element, key) => getComputedStyle(element)[key], property);
const pickCss = (page, contents, name = 'brand.css') =>
  page.setInputFiles('#css-file', { name, mimeType: 'text/css', buffer: Buffer.from(contents) });

let packages = 0;

/** Downloads a package, and opens its launch file from the server. */
async function openPackage(page, name = 'SCORM 1.2') {
  const zip = unzipSync((await save(page, name)).bytes);
  const folder = `/package-${++packages}/`;
  for (const [path, bytes] of Object.entries(zip)) kit.server.put(folder + path, bytes);
  return { zip, launched: await kit.visit(`${folder}index.html`) };
}

/** Opens a page that holds one of the builder's snippets, and gives where its game is. */
async function paste(page, name) {
  const host = await kit.open(await field(page, name).inputValue(), { head: '' });
  return { host, scope: name === 'Iframe snippet' ? host.frameLocator('iframe') : host };
}

describe.each(Object.entries(SITES))('from %s', (_, site) => {
  test('a race on the 7 and 8 times tables to 40 points is made by hand, and played', { tags: 'quick' }, async () => {
    const page = await build('', {}, site);
    await pick(page, 'Facts by hand');
    await pick(page, 'Race');
    await tick(page, '7').check();
    await tick(page, '8').check();
    await field(page, 'Points to win').fill('40');
    await preview(page).getByText('Race to 40 points!').waitFor();
    const link = await field(page, 'Link').inputValue();
    expect(link).toMatch(
      /\/site\/play\.html\?check=\w{6}&game=mathmatic-race&target=40&round-seconds=60&tables=7,8&no-repeats=true&teach=true$/,
    );
    await expect.poll(() => paramsOf(page)).toEqual(paramsIn(link));
    await expect.poll(() => page.textContent('#mark')).toContain('points out of 40');

    await reload(page);
    await expect
      .poll(() => page.locator('.tables :checked').evaluateAll(boxes => boxes.map(box => box.value)))
      .toEqual(['7', '8']);
    const played = await kit.visit(link);
    await press(played, 'start');
    await expect
      .poll(() => sessionOf(played))
      .toMatchObject({ settings: { tables: [7, 8], target: 40, locked: false } });
  });

  test('Offline HTML plays from disk, with its language, theme and Hand in', { tags: 'quick' }, async () => {
    const page = await build('tables=7&target=1&round-seconds=off&lang=de-CH&theme=chalkboard&ask-name', {}, site);
    const file = await save(page, 'Offline HTML');
    const offline = await kit.visit('about:blank');
    const requests = [];
    offline.on('request', request => requests.push(request.url()));
    await offline.goto(file.address);
    await offline.getByLabel(pupil.playAskName).fill('Jörg');
    await buttonNamed(offline, de.next).click();
    await expect.poll(() => styleOf(offline, 'frame', 'backgroundColor')).not.toBe('rgb(255, 255, 255)');
    await press(offline, 'start');
    await answerProblem(offline);
    expect(requests).toEqual([file.address]);
    const licences = readFileSync('site/LICENSES.txt', 'utf8');
    expect(licences).toMatch(/^@stencil\/core\n[^]+\nlit-html\n[^]+\nmath-game-elements\n/m);
    expect(file.bytes.toString().endsWith(`<!--\n${licences}\n-->\n`)).toBe(true);
    await buttonNamed(offline, pupil.playHandIn).click();
    const result = await download(offline, buttonNamed(offline, pupil.playSaveFile));
    expect(JSON.parse(result.bytes)).toMatchObject({ player: 'Jörg', outcome: 'won', settings: { tables: [7] } });
  });

  test.each([
    ['SCORM 1.2', '1.2'],
    ['SCORM 2004', '2004'],
  ])('%s holds the built files, its language and its theme', async (name, version) => {
    const page = await build('game=math-game&lang=de&theme=playful&pass-mark=80%25&ask-name&player=Ali', {}, site);
    const { zip, launched } = await openPackage(page, name);
    const shipped = ['locales/de.js', 'math-game.js', 'scorm.js', 'themes/playful.css'];
    expect(Object.keys(zip).sort()).toEqual(
      [...shipped, 'imsmanifest.xml', 'index.html', 'play.css', 'too-old.js', 'LICENSES.txt'].sort(),
    );
    for (const file of shipped) expect(strFromU8(zip[file]) === readFileSync(`dist/${file}`, 'utf8'), file).toBe(true);
    const bridge = await launched.locator('[src="scorm.js"]').evaluate(script => ({ ...script.dataset }));
    expect(bridge).toEqual({ passMark: '80', scormVersion: version });
    await expect
      .poll(async () => [await launched.title(), await textOf(launched, 'title')])
      .toEqual([de.bondTitle, de.bondTitle]);
    await press(launched, 'start');
    await expect.poll(() => sessionOf(launched)).toMatchObject({ settings: { questions: 20 } });
    expect((await sessionOf(launched)).player).toBeUndefined();
    const bottom = ({ y, height }) => y + height;
    await expect.poll(async () => bottom(await launched.locator('math-game').boundingBox())).toBeCloseTo(800);
  });

  test('warns that its links stay on this computer', async () => {
    const page = await build('', {}, site);
    await expect
      .poll(() => page.locator('#local-warning').innerText())
      .toContain(site === SITES.disk ? 'is a file on your computer' : 'works only on your computer');
  });
});

test('does not warn on a hosted site, and links into its own folder', async () => {
  const page = await visitHosted(kit, 'build.html?game=math-game');
  await expect
    .poll(() => field(page, 'Link').inputValue())
    .toMatch(/^https:\/\/school\.example\/maths\/play\.html\?check=\w{6}&game=math-game$/);
  await expect.poll(() => page.locator('#local-warning').isVisible()).toBe(false);
});

describe('the form', () => {
  test.each(GAMES)('has a control for every setting of %s', async game => {
    const page = await build(`game=${game}`);
    // One pupil's extra time is no part of an activity.
    const settings = Object.keys(ELEMENT_SETTINGS[game]).filter(key => !(key in PAGE_SETTINGS) && key !== 'timeFactor');
    const names = [...settings.map(attributeName), 'title', 'theme', 'lang', 'ask-name'];
    const controls = () =>
      page.locator('.desk :is([id], [name])').evaluateAll(all => all.map(each => each.name || each.id));
    const found = await controls();
    for (const source of game === 'mathmatic-race' ? ['Your own questions', 'Facts by hand'] : []) {
      await pick(page, source);
      found.push(...(await controls()));
    }
    expect(names.filter(name => !found.includes(name))).toEqual([]);
  });

  test('writes each kind of control to the address, and reads it back', async () => {
    const page = await build();
    await field(page, 'Times tables, as a list').fill('15; 2 – 3');
    await tick(page, '3').uncheck();
    await tick(page, '÷ Divide').check();
    await tick(page, 'No timer').check();
    await page.getByRole('radio', { name: 'Hard' }).check();
    await page.getByLabel('Ask for a name').check();
    await page.locator('main').getByLabel('Language').selectOption({ label: 'German (Deutsch)' });
    await page.getByText('More choices').click();
    await page.getByLabel('extra time').selectOption({ label: 'No' });
    await field(page, 'Add and subtract within').fill('10 to 20');
    await field(page, 'Size of the game').fill('640 × 480px');
    await field(page, 'Signs for times and divide').fill('·:');
    await field(page, 'Same questions for everyone').fill(' Week 3+4. ');
    await expect
      .poll(async () => paramsIn(await field(page, 'Link').inputValue()))
      .toEqual({
        game: 'mathmatic-race',
        tables: '2,15',
        teach: 'true',
        operations: 'divide',
        'round-seconds': 'off',
        difficulty: 'hard',
        'ask-name': 'true',
        lang: 'de',
        'no-repeats': 'true',
        locked: 'true',
        sums: '10-20',
        size: '640x480',
        symbols: '· :',
        seed: 'Week 3+4.',
      });
    const link = await field(page, 'Link').inputValue();
    const checked = () => page.locator(':checked').evaluateAll(all => all.map(each => each.value));
    const before = await checked();
    await reload(page);
    await expect.poll(async () => [await field(page, 'Link').inputValue(), await checked()]).toEqual([link, before]);
  });

  test('unticking “No timer” brings back the seconds that were typed', async () => {
    const page = await build();
    await field(page, 'Seconds in a round').fill('45');
    await tick(page, 'No timer').check();
    await expect.poll(async () => (await paramsOf(page))['round-seconds']).toBe('off');
    await tick(page, 'No timer').uncheck();
    await expect.poll(async () => (await paramsOf(page))['round-seconds']).toBe('45');
  });

  test('explains the new mark after a page translator has been at work', async () => {
    const page = await build();
    await translate(page);
    await field(page, 'Points to win').fill('40');
    await expect.poll(() => page.textContent('#mark')).toContain('points out of 40');
  });

  test('offers every language', async () => {
    const page = await build();
    const values = await page.locator('#lang option').evaluateAll(all => all.map(option => option.value));
    expect(values.sort()).toEqual(['', ...LANGUAGES].sort());
  });

  test('another game takes only its own settings', async () => {
    const page = await build('tables=9&operations=multiply&target=x&seed=a');
    await page.getByRole('radio', { name: 'Mystery Number' }).check();
    await expect
      .poll(async () => paramsIn(await field(page, 'Link').inputValue()))
      .toEqual({ game: 'mystery-number', seed: 'a' });
  });

  test('names a bad value, keeps it, and offers nothing until it is fixed', async () => {
    const page = await build(`${RACE}&theme=neon`);
    await field(page, 'Points to win').fill('forty');
    await reload(page);
    await expect
      .poll(() => page.textContent('#target-problem'))
      .toBe('“Points to win” must be a whole number from 1 to 1000.');
    await expect.poll(() => page.textContent('#problems')).toMatch(/Points to win.*Look/);
    await expect.poll(() => field(page, 'Points to win').inputValue()).toBe('forty');
    await expect.poll(() => page.locator('[data-copy]:enabled, [data-download]:enabled, #open[href]').count()).toBe(0);
    await field(page, 'Points to win').fill('40');
    await page.getByLabel('Look', { exact: true }).selectOption('');
    await unfold(page);
    await expect.poll(() => buttonNamed(page, 'SCORM 1.2').isEnabled()).toBe(true);
  });

  test('names steps that leave the trick nothing to ask', async () => {
    const page = await build('game=mystery-number');
    await tick(page, 'Halve').check();
    await expect.poll(() => page.textContent('#operations-problem')).toContain('“Kinds of step” leaves nothing to ask');
  });

  test('the preview takes no focus, stores nothing and adds no history', async () => {
    const page = await build('game=math-game&ask-name');
    const steps = await page.evaluate(() => history.length);
    await field(page, 'Title').fill('Monday');
    await preview(page).getByRole('heading', { name: 'Monday' }).waitFor();
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('title');
    await preview(page).getByLabel('What is your name?').fill('Me');
    await buttonNamed(preview(page), 'Next').click();
    await press(preview(page), 'start');
    await answerPuzzle(preview(page));
    await expect.poll(() => page.evaluate(() => [sessionStorage.length, history.length])).toEqual([0, steps]);
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('result');
  });
});

describe('sharing', () => {
  test('a title stays text in every output', async () => {
    const page = await build('game=math-game');
    await field(page, 'Title').fill(HOSTILE);
    await preview(page).getByRole('heading', { name: HOSTILE }).waitFor();
    const { zip, launched } = await openPackage(page);
    const offline = await save(page, 'Offline HTML');
    expect(offline.name).toBe('Tom-Jo-b-x-b-script-title-Zoë.html');
    const pages = [launched, await kit.visit(offline.address), await kit.visit(await field(page, 'Link').inputValue())];
    const scopes = [...pages];
    for (const name of SNIPPETS) scopes.push((await paste(page, name)).scope);
    for (const scope of scopes) {
      await press(scope, 'start');
      await expect.poll(() => scope.locator('h1, h3').first().textContent()).toBe(HOSTILE);
    }
    for (const opened of pages) await expect.poll(() => opened.title()).toBe(HOSTILE);
    const titleIn = xml => new DOMParser().parseFromString(xml, 'text/xml').querySelector('title').textContent;
    await expect.poll(() => page.evaluate(titleIn, strFromU8(zip['imsmanifest.xml']))).toBe(HOSTILE);
  });

  test.each(SNIPPETS)('the %s plays with its settings and language', async name => {
    const page = await build(`game=math-game&doubles&lang=de&seed=${encodeURIComponent(HOSTILE)}`);
    const { scope } = await paste(page, name);
    await press(scope, 'start');
    await expect.poll(() => textOf(scope, 'title')).toBe(de.bondTitle);
    await expect.poll(() => sessionOf(scope)).toMatchObject({ seed: HOSTILE, settings: { doubles: true } });
  });

  test.each(['Tag snippet', 'Div snippet'].flatMap(name => ['', '640x480', 'fill'].map(size => [name, size])))(
    'the %s of size "%s" holds its box before the script arrives',
    async (name, size) => {
      const snippet = await field(await build(`${RACE}&size=${size}`), name).inputValue();
      const address = kit.server.put('/pasted.html', pageHtml(`${snippet}<p id="after">After</p>`, ''));
      const [before, after] = [await kit.visit(address, { javaScriptEnabled: false }), await kit.visit(address)];
      await part(after, 'start').waitFor();
      for (const selector of ['#after', 'mathmatic-race, [data-math-element]']) {
        await expect
          .poll(() => before.locator(selector).boundingBox())
          .toEqual(await after.locator(selector).boundingBox());
      }
    },
  );

  test.each(['Tag snippet', 'Div snippet'])('the %s loads only the script of its game', async name => {
    const snippet = await field(await build('game=mystery-number'), name).inputValue();
    expect(snippet.match(/[\w-]+\.js/g)).toEqual(['mystery-number.js']);
  });

  test('packages are locked and unseeded unless the teacher chooses otherwise', async () => {
    for (const [query, expected] of [
      [RACE, ['true', null]],
      ['locked=no&seed=week-3', ['false', 'week-3']],
    ]) {
      const game = (await openPackage(await build(query))).launched.locator('mathmatic-race');
      await expect
        .poll(async () => [await game.getAttribute('locked'), await game.getAttribute('seed')])
        .toEqual(expected);
    }
  });

  test('the QR code is of the link, and gives way when the link is too long', async () => {
    const page = await build('tables=7,8');
    const link = await field(page, 'Link').inputValue();
    await buttonNamed(page, 'QR code').click();
    const picture = await page.getByRole('dialog').getByRole('img').getAttribute('src');
    expect(decodeURIComponent(picture)).toContain(renderSVG(link, { ecc: 'M', border: 4 }));
    const long = await build(`title=${'数'.repeat(100)}&seed=${'数'.repeat(200)}`);
    await expect.poll(async () => [await long.isVisible('#qr'), await long.isVisible('#no-qr')]).toEqual([false, true]);
  });

  test('copies the link', async () => {
    const page = await build('', { permissions: ['clipboard-read', 'clipboard-write'] });
    await buttonNamed(page, 'Copy link').click();
    await page.getByText('Copied.').waitFor();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(await field(page, 'Link').inputValue());
  });

  test('a download shows its progress, and three presses give one file', async () => {
    // A press counts as a repeat for some seconds, so time stands still.
    const page = await build(RACE, { clock: true });
    const [files, held] = [[], []];
    page.on('download', file => files.push(file.suggestedFilename()));
    await page.route('**/build-files.js', route => held.push(route));
    await buttonNamed(page, 'SCORM 1.2').click({ clickCount: 3 });
    await page.getByRole('progressbar', { name: 'Making the file…' }).waitFor();
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await page.getByText('Saved as').waitFor();
    await buttonNamed(page, 'SCORM 1.2').click();
    await field(page, 'Title').fill('Two');
    await save(page, 'SCORM 1.2');
    await expect.poll(() => files).toEqual(['mathmatic-race-scorm-12.zip', 'Two-scorm-12.zip']);
  });

  test('says when a download cannot be made, and tries again', async () => {
    const page = await build();
    await page.route('**/build-files.js', route => route.abort(), { times: 1 });
    await buttonNamed(page, 'SCORM 2004').click();
    await page.getByText('build-files.js did not load').waitFor();
    expect((await save(page, 'SCORM 2004')).name).toBe('mathmatic-race-scorm-2004.zip');
  });
});

describe('a designer’s CSS file', () => {
  const CSS = `:root { --math-accent: #a00 }\n::part(title)::after { content: 'é </style><script>throw 1</script>' }\n`;
  const utf16 = Buffer.from(`\ufeff${CSS}`, 'utf16le');

  async function expectBranded(scope) {
    await expect.poll(() => styleOf(scope, 'start', 'backgroundColor').catch(() => '')).toBe('rgb(170, 0, 0)');
    const after = () => part(scope, 'title').evaluate(title => getComputedStyle(title, '::after').content);
    await expect.poll(after).toBe('"é </style><script>throw 1</script>"');
  }

  test('reaches the preview and every download, over the theme', async () => {
    const page = await build('theme=chalkboard&seed=a', {}, SITES.disk);
    await pickCss(page, CSS);
    await expectBranded(preview(page));
    await expectBranded(await kit.visit((await save(page, 'Offline HTML')).address));
    await expectBranded((await openPackage(page)).launched);
    await buttonNamed(page, 'Remove it').click();
    await buttonNamed(page, 'Remove it').waitFor({ state: 'hidden' });
    expect((await openPackage(page)).zip['custom.css']).toBeUndefined();
  });

  test('keeps a download light on a dark device, unless it has dark colours of its own', async () => {
    const page = await build();
    for (const [css, name, hasDarkText] of [
      [':root { --math-surface: ivory }', 'light.css', true],
      [':root { --math-surface: light-dark(ivory, navy) }', 'both.css', false],
    ]) {
      await pickCss(page, css, name);
      await expect.poll(() => page.textContent('#css-status')).toContain(name);
      const offline = await kit.visit((await save(page, 'Offline HTML')).address, { colorScheme: 'dark' });
      await expect.poll(() => styleOf(offline, 'frame', 'color').then(isDark)).toBe(hasDarkText);
    }
  });

  test('reads the same however it was saved', async () => {
    const page = await build();
    const forms = {
      bom: `\ufeff${CSS.replaceAll('\n', '\r\n')}`,
      little: utf16,
      big: Buffer.from(utf16).swap16(),
      ansi: Buffer.from(`@charset "windows-1252";\n${CSS}`, 'latin1'),
      wrapped: `<style>\n${CSS}</style>`,
    };
    for (const [name, contents] of Object.entries(forms)) {
      await pickCss(page, contents, name);
      const guess =
        name === 'ansi' ? ' It is not Unicode: if a letter looks wrong, save it as UTF-8 and choose it again.' : '';
      await expect
        .poll(() => page.textContent('#css-status'))
        .toBe(`“${name}” is in the preview and the downloads.${guess}`);
      expect(strFromU8(unzipSync((await save(page, 'SCORM 1.2')).bytes)['custom.css']), name).toBe(CSS.trim());
    }
  });

  test('a bad one is named with its cause, and the one before stays', async () => {
    const page = await build();
    await pickCss(page, `${CSS} body { background: url(logo.png) }`);
    await expect.poll(() => page.textContent('#css-status')).toContain('It names other files');
    for (const [name, contents, cause] of [
      ['huge.css', CSS.padEnd(2_000_001), 'is over the limit of 2 MB.'],
      ['empty.css', '', 'holds no CSS rules.'],
      ['page.html', '<!doctype html><style>a{}b{}</style>', 'holds no CSS rules.'],
      ['logo.png', '\x89PNG\0\0\0\0 a{}', 'holds no CSS rules.'],
    ]) {
      await pickCss(page, contents, name);
      await expect.poll(() => page.textContent('#css-status')).toBe(`“${name}” ${cause} “brand.css” is still in use.`);
    }
    await expectBranded(preview(page));
  });
});

test.each([
  ['game=mathmatic-race&tables=7&seed=a', 'light', 1100],
  ['tables=7&operations=add&rounds=1&seed=a&adaptive&remember&pass-mark=5&keep-open&ask-name', 'dark', 320],
  ['game=math-game&questions=0&seed=a', 'dark', 320],
  ['game=mystery-number&seed=a', 'dark', 320],
])('axe finds nothing, and nothing is too wide: %s, %s, %i px', async (query, colorScheme, width) => {
  const page = await build(query, { colorScheme, viewport: { width, height: 800 } });
  await page.getByRole('button', { name: 'My activities' }).click();
  await page.locator('#pasted').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
