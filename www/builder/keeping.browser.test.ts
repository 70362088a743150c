import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { queryOf, reload } from '../../test/support/address';
import { useBrowser } from '../../test/support/browser';
import { buttonNamed } from '../../test/support/site';
import { pick } from '../../test/support/teacher';

const kit = useBrowser();

const build = (query = '') => kit.visit(`/site/build.html${query}`);
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const kept = page =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .map(key => key.split(':')[1])
      .sort(),
  );
const openList = page => page.getByRole('button', { name: 'My activities' }).click();
const RACE = 'game=mathmatic-race';
const QUIZ = 'game=math-quiz';
/** What the builder adds to a new quiz. */
const NEW = 'teach=true';

test('a first look stores nothing', async () => {
  const page = await build();
  await reload(page);
  await openList(page);
  await expect.poll(async () => [await kept(page), await page.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
});

test('the menu leads back to the last activity, and typing and reloading leave one entry', async () => {
  const page = await build();
  await field(page, 'Number of questions').pressSequentially('40');
  await reload(page);
  await field(page, 'Title').pressSequentially('Mon');
  for (const name of ['Class report', 'Make an activity']) await page.getByRole('link', { name }).first().click();
  await expect.poll(() => field(page, 'Title').inputValue()).toBe('Mon');
  await expect.poll(() => kept(page)).toEqual([`${QUIZ}&questions=40&${NEW}&title=Mon`]);
});

test('a shared activity stays as it is when it is changed, even by way of its own values', async () => {
  const page = await build();
  await field(page, 'Number of questions').fill('40');
  await buttonNamed(page, 'Copy link').click();
  for (const count of ['4', '40', '41']) await field(page, 'Number of questions').fill(count);
  await expect.poll(() => kept(page)).toEqual([`${QUIZ}&questions=40&${NEW}`, `${QUIZ}&questions=41&${NEW}`]);
});

test('an activity that was saved with its parameters in another order stays one entry, and stays final', async () => {
  const page = await build();
  const key = 'math-game-activity:game=math-quiz&questions=12&facts=7x8,6x7';
  await page.evaluate(name => localStorage.setItem(name, '{"version":1,"usedAt":1}'), key);
  await openList(page);
  await buttonNamed(page, 'Open').click();
  await field(page, 'Title').fill('Mon');
  const query = 'game=math-quiz&facts=7x8,6x7&questions=12';
  await expect.poll(() => kept(page)).toEqual([query, `${query}&title=Mon`]);
});

test('another source, another game and New activity can each be undone, and lose nothing', async () => {
  const page = await build();
  const byHand = `${QUIZ}&tables=7,8&${NEW}`;
  await pick(page, 'Facts by hand');
  await field(page, 'Times tables, as a list').fill('7 and 8');
  await page.getByRole('radio', { name: 'Tables check' }).dblclick();
  await pick(page, 'Think of a number');
  await buttonNamed(page, 'New activity').click();
  await expect.poll(() => kept(page)).toEqual([byHand, `${QUIZ}&${NEW}`]);
  for (const query of ['game=mystery-number', `${QUIZ}&preset=tables-check`, byHand]) {
    await buttonNamed(page, 'Undo').click();
    await expect.poll(() => queryOf(page)).toBe(query);
  }
  await buttonNamed(page, 'Undo').waitFor({ state: 'hidden' });
  await expect.poll(() => field(page, 'Times tables, as a list').inputValue()).toBe('7 and 8');
  await expect.poll(() => kept(page)).toEqual([byHand]);
});

test('a tab never takes away what another has opened', async () => {
  const first = await build();
  await field(first, 'Title').fill('A');
  await expect.poll(() => kept(first)).toHaveLength(1);
  const second = await first.context().newPage();
  await second.goto(first.url().split('?')[0]);
  await expect.poll(() => field(second, 'Title').inputValue()).toBe('A');
  await field(second, 'Title').fill('B');
  await expect.poll(() => first.textContent('#list-toggle')).toContain('(2)');
  await field(first, 'Title').fill('C');
  await expect.poll(() => kept(first)).toEqual([...'ABC'].map(title => `${QUIZ}&${NEW}&title=${title}`));
});

test('a stored entry of version 1 is listed as text, and can be removed, put back and opened', async () => {
  const page = await build();
  const stored = JSON.parse(readFileSync('test/fixtures/activities-v1.json', 'utf8'));
  await page.evaluate(texts => Object.assign(localStorage, texts, { 'math-game-activity:x': '{' }), stored);
  await openList(page);
  await expect.poll(() => page.locator('#list b').allTextContents()).toEqual(['<i>Week 3 · Race', 'Find the pair']);
  const entry = page.getByRole('group', { name: 'Find the pair' });
  await buttonNamed(entry, 'Remove').dblclick();
  await expect.poll(() => page.textContent('#list-toggle')).toContain('(1)');
  await page.keyboard.press('Enter');
  await buttonNamed(entry, 'Open').click();
  await expect.poll(() => queryOf(page)).toBe('game=math-game&questions=10&pass-mark=70');
});

test('says when the browser cannot keep anything', async () => {
  const page = await build();
  await page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse('')));
  await field(page, 'Title').fill('A');
  await page.getByRole('alert').getByText('cannot keep your activities').waitFor();
  await expect.poll(() => queryOf(page)).toBe(`${QUIZ}&${NEW}&title=A`);
});

test('the CSS file outlasts a reload, until it is removed', async () => {
  const page = await build();
  await page.setInputFiles('#css-file', {
    name: 'a.css',
    mimeType: 'text/css',
    buffer: Buffer.from('h1 { order: 7 }'),
  });
  await expect.poll(() => page.textContent('#css-status')).toContain('a.css');
  await reload(page);
  await expect.poll(() => page.getAttribute('#preview iframe', 'srcdoc')).toContain('order: 7');
  await buttonNamed(page, 'Remove it').click();
  const count = () =>
    page.evaluate(
      () =>
        new Promise(resolve => {
          indexedDB.open('math-game-look').onsuccess = ({ target: { result } }) =>
            (result.transaction('files').objectStore('files').count().onsuccess = ({ target }) =>
              resolve(target.result));
        }),
    );
  await expect.poll(count).toBe(0);
});

describe('a pasted link', () => {
  const QUERY = 'game=math-game&questions=10&title=Week%203%3F&ask-name=true';
  const LINK = `https://school.example/maths/play.html?${QUERY}`;

  async function paste(text) {
    const page = await build('?tables=9');
    await buttonNamed(page, 'Edit a link').click();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
    return page;
  }

  test.each([
    ['by itself', ` ${LINK}#top `],
    ['in a message', `Ready? Play this (${LINK}).`],
    ['in a snippet', `<iframe src="${LINK.replaceAll('&', '&amp;')}" height="600"></iframe>`],
    ['wrapped by a mail program', `https://mail.example/check?url=${encodeURIComponent(LINK)}&data=1`],
    ['as a bare query', QUERY],
  ])('opens for editing %s', async (_, text) => {
    const page = await paste(text);
    await expect
      .poll(async () => [await queryOf(page), await kept(page)])
      .toEqual([QUERY, [QUERY, `${RACE}&tables=9`]]);
  });

  test.each(['', 'https://school.example/?page=3', 'play.html?game=chess'])(
    'is refused, and nothing is lost: %j',
    async text => {
      const page = await paste(text);
      await expect.poll(() => page.textContent('#list-status')).toContain('not the link of an activity');
      await expect.poll(() => queryOf(page)).toBe(`${RACE}&tables=9`);
    },
  );
});
