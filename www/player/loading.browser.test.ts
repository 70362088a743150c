import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import de from '../../src/locales/languages/de';
import { pupil as dePupil } from '../../src/locales/languages/pupil/de';
import { GAME_TAGS } from '../../test/hosts/games';
import { STRICT_POLICY } from '../../test/hosts/pages';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { styleOf } from '../../test/support/looks';
import { answerPuzzle, part, pick, press, sessionOf, textOf } from '../../test/support/play';

const kit = useBrowser();
const address = query => `${kit.server.origin}/site/play.html?${query}`;
const notLoaded = file => `${file} did not load. Check your connection: we are trying again.`;

/** Opens the player on a stopped clock while some files fail. `mend` lets them through, and waits for a retry. */
async function openWithout(files, query, fail = route => route.abort()) {
  const page = await kit.visit('about:blank', { clock: true });
  await page.route(files, fail);
  await page.goto(address(query));
  const mend = async () => {
    await page.unrouteAll();
    await expect.poll(() => page.clock.runFor(15_000).then(() => page.locator('main > [role=alert]').count())).toBe(0);
  };
  return { page, mend };
}

test.each(GAME_TAGS)(
  '%s asks once for its own script, its language and its theme, before the page has run',
  async game => {
    const page = await kit.visit('about:blank');
    const requests = [];
    page.on('request', request => requests.push(new URL(request.url()).pathname.replace('/site/', '')));
    await page.goto(address(`game=${game}&lang=de_AT&theme=Playful`));
    await part(page, 'start').waitFor();
    const files = [`lazy/${game}.js`, 'themes/playful.css', 'lazy/player-texts/de.js'];
    expect(requests.sort()).toEqual(['play.html', 'play-fallback.js', ...files].sort());
    expect(
      await page.locator('[rel=preload]').evaluateAll(links => links.map(link => link.getAttribute('href'))),
    ).toEqual(files);
  },
);

test('where the module fails, the single file takes its place at once', async () => {
  const { page } = await openWithout('**/lazy/**', 'game=math-game&lang=de');
  await press(page, 'start');
  await press(page, 'end');
  expect(await textOf(page, 'heading')).toBe(de.analysisTitle);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('in a sandboxed frame, where modules would need CORS, it asks only for single files', async () => {
  const page = await kit.visit('about:blank');
  const requests = [];
  page.on('request', request => requests.push(request.url()));
  const frame = `<iframe sandbox="allow-scripts" src="${address('game=math-game&lang=de')}" width="600" height="600"></iframe>`;
  await page.goto(kit.server.put('/outer.html', frame));
  await press(page.frames()[1], 'start');
  await press(page.frames()[1], 'end');
  expect(await textOf(page.frames()[1], 'heading')).toBe(de.analysisTitle);
  expect(requests.filter(url => url.includes('/lazy/'))).toEqual([]);
});

test.each([
  ['fails', undefined],
  ['is a sign-in page', route => route.fulfill({ body: '// Please sign in' })],
])('a game script that %s is named, and tried until it loads', async (_, fail) => {
  const { page, mend } = await openWithout('**/math-game.js', 'game=math-game', fail);
  expect((await page.getByRole('alert').innerText()).trim()).toBe(notLoaded('math-game.js'));
  await page.clock.runFor(1000);
  expect(await page.locator('math-game').count()).toBe(0);
  await mend();
  await press(page, 'start');
  await answerPuzzle(page);
  expect((await sessionOf(page)).attempts).toHaveLength(1);
});

test('a language and a theme that fail are named, and arrive in mid-game without costing an answer', async () => {
  const { page, mend } = await openWithout(/de\.js|chalkboard\.css/, 'game=math-game&lang=de&theme=chalkboard');
  await press(page, 'start');
  await answerPuzzle(page);
  const before = await sessionOf(page);
  expect(await page.getByRole('alert').textContent()).toBe(notLoaded('player-texts/de.js, themes/chalkboard.css'));
  await mend();
  expect([await textOf(page, 'title'), await page.title()]).toEqual([de.bondTitle, de.bondTitle]);
  expect(await styleOf(part(page, 'frame'), 'border-top-width')).toBe('6px');
  expect(await sessionOf(page)).toEqual(before);
});

test('a half-typed name survives the arrival of a late file', async () => {
  const { page, mend } = await openWithout('**/de.js', 'game=math-game&lang=de&ask-name');
  await page.getByLabel('What is your name?').fill('Jö');
  await mend();
  await page.keyboard.type('rg');
  expect(await page.getByLabel(dePupil.playAskName).inputValue()).toBe('Jörg');
});

test.each(['**/math-game.js', '**/de.js'])('axe finds nothing while %s is missing', async files => {
  const page = await kit.visit('about:blank');
  await page.route(files, route => route.abort());
  await page.goto(address('game=math-game&lang=de'));
  await page.getByRole('alert').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('on a host that forbids inline code, the page loads the same code from files', async () => {
  kit.server.put('/site/strict.html', readFileSync('site/play.html'), { 'content-security-policy': STRICT_POLICY });
  const page = await kit.visit('/site/strict.html?game=math-game&lang=de&questions=1');
  await press(page, 'start');
  expect(await page.locator('math-game').boundingBox()).toEqual({ x: 0, y: 0, width: 1100, height: 800 });
  await pick(page, 1, 2);
  expect(await textOf(page, 'again')).toBe(de.newGame);
});
