import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { part, setHidden, textOf } from '../../../test/support/play';
import {
  answerOne,
  answerSome,
  begin,
  call,
  LAZY_MODULE,
  messageOn,
  openFile,
  practise,
  sessionOf,
  SINGLE_FILE,
  tap,
  untilHome,
  weekOf,
} from '../../../test/support/practice';
import { progressFile, savedChild } from '../../../test/support/practice-history';
import { buttonNamed, useDownloads } from '../../../test/support/site';
import { answersIn } from '../../../test/support/stored';

const kit = useBrowser();
const download = useDownloads();
const BRAND = 'rgb(0, 105, 92)';
const SLOW = { timeout: 30_000 };

/** A publisher's server, with one child's progress. `fails` lists the methods that it refuses, and `hangs` those that it never answers. */
async function mockServer() {
  const mock = { body: 'null', saves: 0, loads: 0, fails: [], hangs: [] };
  const server = createServer(async (request, response) => {
    let body = '';
    for await (const piece of request.setEncoding('utf8')) body += piece;
    if (request.method === 'GET') mock.loads++;
    if (mock.hangs.includes(request.method)) return;
    const fails = mock.fails.includes(request.method);
    if (request.method === 'POST' && !fails) Object.assign(mock, { body, saves: mock.saves + 1 });
    response
      .writeHead(fails ? 503 : 200, { 'access-control-allow-origin': '*', 'cache-control': 'no-store' })
      .end(mock.body);
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  const answers = () => answersIn(JSON.parse(mock.body)?.children[0].results ?? []);
  const untilSaved = count => expect.poll(answers, SLOW).toBe(count);
  return Object.assign(mock, { address: `http://127.0.0.1:${server.address().port}/`, untilSaved });
}

/** Counts every use of the device's storage. */
function watchDevice() {
  window.touched = [];
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    const real = window[name];
    Object.defineProperty(window, name, { get: () => (window.touched.push(name), real) });
  }
}

const storeAt = ({ address }) => `{
  async load() {
    const response = await fetch('${address}');
    if (!response.ok) throw new Error('Status ' + response.status);
    return response.json();
  },
  async save(player, progress) {
    const response = await fetch('${address}', { method: 'POST', body: JSON.stringify(progress) });
    if (!response.ok) throw new Error('Status ' + response.status);
  },
}`;

/** The publisher's page, in a browser of its own. Its script sets the store after the tag is upgraded. */
function openBrowser(server, script = SINGLE_FILE) {
  return kit.open(
    `<math-practice player="Zoë" style="--math-accent: ${BRAND}"></math-practice>
    <script type="module">document.querySelector('math-practice').store = ${storeAt(server)}</script>`,
    { head: `<script>(${watchDevice})()</script>${script}`, fresh: true },
  );
}

const asksBeforeLeaving = page => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
const comeBack = async page => {
  await setHidden(page, true);
  await setHidden(page, false);
};

test('a plain page in a brand’s colours carries a child across two browsers', { tags: 'quick' }, async () => {
  const server = await mockServer();
  const school = await openBrowser(server);
  expect(await part(school, 'start').evaluate(button => getComputedStyle(button).backgroundColor)).toBe(BRAND);
  await practise(school, 5);
  await server.untilSaved(5);

  const home = await openBrowser(server, LAZY_MODULE);
  await tap(home, 'Carry on');
  await answerSome(home, 3);
  expect((await sessionOf(home)).attempts).toHaveLength(8);
  await call(home, 'end');
  await tap(home, 'Next');
  await tap(home, 'Hand in');
  await tap(home, 'My teacher has it');
  await expect.poll(() => JSON.parse(server.body).children[0].results[0].handedIn).toBe(true);
  await call(home, 'show', 'grown-ups');
  await part(home, 'checkbox').check();

  await comeBack(school);
  await school.getByRole('button', { name: 'Today’s practice' }).waitFor();
  expect(await weekOf(school)).toContain('Days: 1.');
  for (const page of [school, home]) expect(await page.evaluate(() => window.touched)).toEqual([]);
  await expect.poll(() => asksBeforeLeaving(home)).toBe(false);
});

test('a stale browser overwrites nothing', async () => {
  const server = await mockServer();
  const [stale, other] = [await openBrowser(server), await openBrowser(server)];
  await untilHome(stale);
  await practise(other, 4, '7 times table');
  await server.untilSaved(4);
  await practise(stale, 2);
  await server.untilSaved(6);
  const remembered = Object.keys(JSON.parse(server.body).children[0].memory.facts);
  expect(remembered.filter(id => id.startsWith('multiply'))).toHaveLength(4);
});

describe('a store that fails', () => {
  test.each([
    ['to load', { fails: ['GET'] }, 'Status 503'],
    ['with bad data', { body: '{"error":"Sign in"}' }, 'neither saved progress nor null'],
  ])('%s is tried again, and until then nobody practises and nothing is saved', async (_, fault, cause) => {
    const server = Object.assign(await mockServer(), fault);
    const page = await openBrowser(server);
    await page.getByText('Trying again…').waitFor();
    await expect.poll(() => server.loads, SLOW).toBeGreaterThan(1);
    const warnings = (await page.consoleMessages()).filter(message => message.type() === 'warning');
    expect(warnings.map(message => message.text())).toEqual([expect.stringContaining(cause)]);
    expect([await page.getByRole('button').count(), server.saves]).toEqual([0, 0]);
    Object.assign(server, { fails: [], body: 'null' });
    await begin(page);
  });

  test('to save is said, offers a file that opens elsewhere, and catches up', async () => {
    const server = Object.assign(await mockServer(), { fails: ['POST'] });
    const page = await openBrowser(server);
    await begin(page);
    await answerSome(page, 3);
    await expect.poll(() => textOf(page, 'notice')).toContain('Your work is not saved yet.');
    expect(await asksBeforeLeaving(page)).toBe(true);
    const { bytes } = await download(page, buttonNamed(page, 'Save file'));
    await answerOne(page);
    server.fails = [];
    await server.untilSaved(4);
    await part(page, 'notice').waitFor({ state: 'detached' });

    const otherServer = await mockServer();
    const other = await openBrowser(otherServer);
    await tap(other, 'For grown-ups');
    await openFile(other, bytes);
    await otherServer.untilSaved(3);
    await other
      .locator('#file')
      .setInputFiles({ name: 'sam.json', mimeType: '', buffer: Buffer.from(progressFile(savedChild([], 'Sam'))) });
    await expect.poll(() => messageOn(other)).toBe('sam.json has no progress of Zoë.');
    expect(await other.evaluate(() => window.touched)).toEqual([]);
  });

  test('to answer is said after a few seconds, and the file does not wait for it', async () => {
    const server = await mockServer();
    const page = await openBrowser(server);
    await begin(page);
    server.hangs = ['GET'];
    await answerOne(page);
    expect(await asksBeforeLeaving(page)).toBe(true);
    const { bytes } = await download(page, buttonNamed(page, 'Save file'));
    expect(answersIn(JSON.parse(bytes).children[0].results)).toBe(1);
  });

  test('still gets the work of an element that has left the page', async () => {
    const server = Object.assign(await mockServer(), { fails: ['POST'] });
    const page = await openBrowser(server);
    await practise(page, 2);
    await page.locator('math-practice').evaluate(element => element.remove());
    expect(await asksBeforeLeaving(page)).toBe(true);
    server.fails = [];
    await server.untilSaved(2);
  });
});

test('another store shows its own progress, and gets none of the first’s', async () => {
  const [first, second] = [await mockServer(), await mockServer()];
  const page = await openBrowser(first);
  await begin(page);
  await answerSome(page, 2);
  await page.evaluate(`void (document.querySelector('math-practice').store = ${storeAt(second)})`);
  await tap(page, 'Today’s practice');
  await answerOne(page);
  await first.untilSaved(2);
  await second.untilSaved(1);
});

test.each([
  ['without `player`', '', '{ load() {}, save() {} }'],
  ['without `save`', 'player="Zoë"', '{ load() {} }'],
])('a store %s is an error', async (_, attribute, store) => {
  const body = `<math-practice ${attribute}></math-practice><script>document.querySelector('math-practice').store = ${store}</script>`;
  const page = await kit.open(body, { head: LAZY_MODULE });
  expect(await textOf(page, 'error')).toBe('“store” needs a “player”, and the methods load and save.');
  await expect(call(page, 'start')).rejects.toThrow('“store” needs');
});
