import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bondGame, writeResultCode } from '../../src/engine';
import { expectedWidths, measureWidths, PARENTS, sizesIn, STRICT_POLICY } from '../hosts/pages';
import { pageHtml, SCRIPT } from '../support/browser';
import { hostSite } from '../support/hosted-site';
import { asXlsx } from '../support/office-files';
import { localRecordsOf, practiceAt, savedChild } from '../support/practice-history';
import { recordOf } from '../support/records';
import { startServer } from '../support/server';
import { answerTo } from '../support/solve';
import { answersIn, clearSiteData, readProgressDatabase } from '../support/stored';
import { GAMES, playerIn } from './player';
import { chromium, firefox } from './puppeteer';
import { OLD_FIREFOX, oldFirefox, webkit } from './webdriver';

const WATCH = `window.faults = [];
  addEventListener('error', event => faults.push(event.message));
  addEventListener('unhandledrejection', event => faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', event => {
    if (!event.blockedURI.endsWith('/favicon.ico')) faults.push(event.effectiveDirective);
  }, true);`;

let server, reference;
const inChromium = {};

/** Plays a game to its end under the strict policy. Gives the questions, and the marks in the record. */
async function play(browser, browserName, game, nonce = '') {
  const html = `<!doctype html><html lang="en"><link rel="stylesheet" href="/page.css"><script src="/watch.js"></script>
    ${nonce && `<meta name="csp-nonce" content="${nonce}">`}${SCRIPT}<body>${GAMES[game].markup}`;
  const policy = nonce ? STRICT_POLICY.replace('style-src', `style-src 'nonce-${nonce}'`) : STRICT_POLICY;
  await browser.visit(server.put(`/${game}.html`, html, { 'content-security-policy': policy }));
  const player = playerIn(browser, browserName);
  await player.photograph(`${game}-welcome`);
  await player.press('start');
  const questions = await GAMES[game].play(player);
  await expect.poll(() => player.text('analysis')).toContain('Game Session Data Analysed:');
  await player.photograph(`${game}-result`);
  expect(await browser.run(() => window.faults)).toEqual([]);
  const { outcome, attempts } = await browser.run(() => document.body.firstElementChild.getSession());
  return { questions, outcome, attempts: attempts.map(({ ms, ...marked }) => marked) };
}

beforeAll(async () => {
  server = await startServer();
  server.put('/watch.js', WATCH);
  server.put('/page.css', 'body { font-family: sans-serif }');
  reference = await chromium();
});
afterAll(async () => {
  await reference?.close();
  server.close();
});

if (!OLD_FIREFOX) console.warn('The oldest Firefox is left out. See docs/contributors/development.md for OLD_FIREFOX.');

describe.each([
  ['Firefox', firefox, ''],
  ['WebKit', webkit, ''],
  // It cannot construct style sheets, so a strict policy must give it a nonce.
  ...(OLD_FIREFOX ? [['Old-Firefox', oldFirefox, 'c3R5bGU']] : []),
])('%s', (name, launch, nonce) => {
  let browser;
  beforeAll(async () => {
    browser = await launch(server);
  });
  afterAll(() => browser?.close());

  test('a form gets the marks of a quiz of own questions and of a question, and waits for them', async () => {
    const body = `<math-quiz form="f" name="quiz" pass-mark="50" required autostart>
        <math-question answer="24" unit="eggs">How many eggs?</math-question></math-quiz>
      <form id="f"><fieldset><math-question name="sum" ask="1/4 + 1/4" required></math-question></fieldset></form>`;
    await browser.visit(server.put('/form.html', pageHtml(body)));
    const player = playerIn(browser, name);
    const state = () =>
      browser.run(() => {
        const [form] = document.forms;
        return [form.checkValidity(), ...['quiz', 'sum'].map(field => new FormData(form).get(field))];
      });
    await expect.poll(state).toEqual([false, '', '']);
    await player.photograph('form');
    await player.press('answer');
    await player.type(24, 'Enter');
    await expect.poll(state).toEqual([false, '100', '']);
    await browser.run(() => document.querySelector('fieldset > *').focus());
    await player.type('0.5', 'Enter');
    await expect.poll(state).toEqual([true, '100', '100']);
    await browser.run(() => void (document.querySelector('fieldset').disabled = true));
    await expect.poll(state).toEqual([true, '100', null]);
    await browser.run(() => document.forms[0].reset());
    await expect.poll(state).toEqual([false, '', null]);
  });

  const press = label => {
    const button = [...document.querySelectorAll('button')].find(each => each.textContent === label);
    button?.click();
    return Boolean(button);
  };
  const choose = label => expect.poll(() => browser.run(press, label)).toBe(true);
  const fill = (id, text) =>
    browser.run(([name, value]) => void (document.getElementById(name).value = value), [id, text]);
  const shows = text => expect.poll(() => browser.run(() => document.body.textContent)).toContain(text);

  const pressFirst = selector =>
    expect
      .poll(() =>
        browser.run(
          name => [...document.querySelectorAll(name)].slice(0, 1).map(found => found.click()).length,
          selector,
        ),
      )
      .toBe(1);

  /** Runs in the page: the text of a part of daily practice, or of the element inside it. `presses` also clicks it. */
  function practicePart(name, presses) {
    const found = document.querySelector('math-practice')?.shadowRoot?.querySelector(`[part~=${name}]`);
    if (presses) found?.focus();
    if (presses) found?.click();
    return (found?.shadowRoot ?? found)?.textContent ?? null;
  }
  const pressPart = name => expect.poll(() => browser.run(practicePart, name, true)).not.toBeNull();
  const partShows = (name, text) => expect.poll(() => browser.run(practicePart, name, false)).toContain(text);

  async function answerSome(count) {
    const answered = () =>
      browser.run(async () => (await document.querySelector('math-practice').getSession()).attempts.length);
    for (let turn = 0; turn < count; turn++) {
      await pressPart('answer');
      const before = await answered();
      await browser.type([...String(answerTo(await browser.run(practicePart, 'prompt', false))), 'Enter']);
      await expect.poll(answered).toBe(before + 1);
    }
  }

  test.each(Object.keys(GAMES))('plays %s with the questions and marks of Chromium', async game => {
    inChromium[game] ??= await play(reference, 'Chromium', game);
    expect(await play(browser, name, game, nonce)).toEqual(inChromium[game]);
  });

  test('plays a lazy module while its features fail, and loads them when they are back', async () => {
    const features = readdirSync('dist/lazy/features').map(file => `dist/lazy/features/${file}`);
    for (const file of features) server.put(`/${file}`, null);
    const quiz = '<math-quiz facts="7x8" questions="1" adaptive></math-quiz>';
    await browser.visit(
      server.put('/lazy.html', pageHtml(quiz, '<script type="module" src="/dist/lazy/auto.js"></script>')),
    );
    await expect.poll(() => browser.run(() => !!customElements.get('math-quiz'))).toBe(true);
    const player = playerIn(browser, name);
    await player.press('start');
    await player.text('answer');
    await player.type(56, 'Enter');
    expect([await player.text('result'), await player.text('error')]).toEqual([
      '1 of 1 right',
      expect.stringContaining('did not load'),
    ]);
    await player.photograph('lazy-failed');
    for (const file of features) server.put(`/${file}`, readFileSync(file));
    await expect.poll(() => player.text('analysis')).toContain('Game Session Data Analysed:');
  });

  test('draws a lesson, and goes on after its answer', async () => {
    const quiz = '<math-quiz facts="7x8" questions="2" teach speak></math-quiz>';
    await browser.visit(server.put('/lesson.html', pageHtml(quiz)));
    const player = playerIn(browser, name);
    await player.press('start');
    await player.press('show-me');
    expect(await player.text('strategy')).toBe('Split 7 into 5 and 2.');
    await player.photograph('lesson');
    await player.type(56, 'Enter');
    await expect.poll(() => player.text('round')).toBe('Question 2 / 2');
  });

  test('runs the board from the keys, and prints its tricky question from a new tab', async () => {
    const board = '<math-board size="900x560" facts="3/4 of 24, 7x8" order="listed" panels="2" pictures></math-board>';
    await browser.visit(server.put('/board.html', pageHtml(board)));
    const player = playerIn(browser, name);
    const onwards = () => browser.type(['Shift', 'Enter']);
    for (const button of ['start', 'tricky']) await player.press(button);
    await onwards();
    expect([await player.text('prompt'), await player.text('solution')]).toEqual(['3/4 of 24 = ?', '18']);
    await player.photograph('board');
    for (let press = 0; press < 4; press++) await onwards();
    await player.photograph('board-review');
    await player.press('end');
    await browser.run(() => {
      const { open } = window;
      window.open = () => {
        const tab = open();
        tab.print = () => {
          const question = tab.document.body.firstElementChild.shadowRoot.querySelector('[part=question] .sum');
          window.printed = [question.textContent, tab.getComputedStyle(question.querySelector('.fraction')).display];
          tab.close();
        };
        return tab;
      };
    });
    await player.press('worksheet');
    await expect.poll(() => browser.run(() => window.printed)).toEqual(['3/4 of 24 = ', 'inline-grid']);
  });

  test('opens the player page with its game, language and theme', async () => {
    await browser.visit(`${server.origin}/site/play.html?game=mathmatic-race&lang=de&theme=chalkboard`);
    const frame = () => {
      const found = document.querySelector('mathmatic-race')?.shadowRoot.querySelector('[part~=frame]');
      return found ? [found.lang, getComputedStyle(found).borderTopWidth, found.offsetHeight === innerHeight] : null;
    };
    await expect.poll(() => browser.run(frame)).toEqual(['de', '6px', true]);
  });

  test('sizes the problem to the window, beside its keys', async () => {
    await browser.visit(`${server.origin}/site/play.html?game=mathmatic-race&round-seconds=off&keypad=on`);
    const layout = async () => {
      const race = document.querySelector('mathmatic-race');
      if (!race) return null;
      await race.start();
      const [problem, keys] = ['prompt', 'keypad'].map(name => race.shadowRoot.querySelector(`[part=${name}]`));
      const size = parseFloat(getComputedStyle(problem).fontSize) / innerHeight;
      return [size.toFixed(3), problem.getBoundingClientRect().right <= keys.getBoundingClientRect().left];
    };
    await expect.poll(() => browser.run(layout)).toEqual(['0.112', true]);
  });

  test.each([
    ['index.html', '#theme'],
    ['build.html', 'iframe'],
    ['class.html', '#files'],
    ['board.html', '[data-topic]'],
  ])('draws %s, and is not called too old', async (page, drawn) => {
    await browser.visit(`${server.origin}/site/${page}`);
    const shows = selector => [Boolean(document.querySelector(selector)), document.body.innerText.includes('too old')];
    await expect.poll(() => browser.run(shows, drawn)).toEqual([true, false]);
  });

  test('hands in a code, reads its QR code, and keeps the class over a reload', async () => {
    await browser.visit(`${server.origin}/site/play.html?game=math-game&ask-name&player=Zo%C3%AB`);
    await choose('Next');
    await expect.poll(() => browser.run(() => Boolean(document.querySelector('math-game')))).toBe(true);
    await browser.run(() =>
      document
        .querySelector('math-game')
        .start()
        .then(() => document.querySelector('math-game').end()),
    );
    await choose('Hand in');
    const handInText = () => document.querySelector('math-hand-in')?.shadowRoot?.textContent ?? '';
    await expect.poll(() => browser.run(handInText)).toContain('Show this code');
    const code = await browser.run(async () => {
      const script = Object.assign(document.createElement('script'), { src: 'class-scanner.js' });
      await new Promise(resolve => document.head.append(Object.assign(script, { onload: resolve })));
      const context = Object.assign(document.createElement('canvas'), { width: 600, height: 600 }).getContext('2d');
      context.fillStyle = '#fff';
      context.fillRect(0, 0, 600, 600);
      context.fillStyle = '#000';
      context.scale(5, 5);
      context.fill(
        new Path2D(document.querySelector('math-hand-in').shadowRoot.querySelector('path').getAttribute('d')),
      );
      return (await (await window.mathGameScanner())(context.getImageData(0, 0, 600, 600)))[0];
    });

    await browser.visit(`${server.origin}/site/class.html`);
    await fill('paste', code);
    await choose('Add');
    await shows('1 game from 1 pupil.');
    await fill('class-name', '4B');
    await choose('Keep on this device');
    await shows('The class is kept on this device.');
    await browser.visit(`${server.origin}/site/class.html?again`);
    await shows('1 game from 1 pupil.');
  });

  test('reads results from a text, a spreadsheet, an email and a picture', async () => {
    await server.moveToNewOrigin();
    await browser.visit(`${server.origin}/site/class.html`);
    const [ada, bo, cy, di] = ['Ada', 'Bo', 'Cy', 'Di'].map(player =>
      writeResultCode([recordOf(bondGame, { id: player, player }, '+')]),
    );
    const email = `From: cy@example.invalid\r\nSubject: Maths\r\nMIME-Version: 1.0\r\nContent-Transfer-Encoding: base64\r\n\r\n${btoa(cy)}`;
    const files = {
      'a.txt': Buffer.from(`\ufeff${ada}`, 'utf16le'),
      'b.xlsx': asXlsx([[bo]]),
      'c.eml': Buffer.from(email),
    };
    const give = async ({ named, squares }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 500, height: 500 });
      const context = canvas.getContext('2d');
      squares.forEach((row, y) =>
        row.forEach((isDark, x) =>
          Object.assign(context, { fillStyle: isDark ? '#000' : '#fff' }).fillRect(x * 6, y * 6, 6, 6),
        ),
      );
      const picture = new File([await new Promise(resolve => canvas.toBlob(resolve))], 'd.png');
      const value = [...named.map(([name, bytes]) => new File([new Uint8Array(bytes)], name)), picture];
      Object.defineProperty(document.getElementById('files'), 'files', { value }).dispatchEvent(new Event('change'));
    };
    await expect.poll(() => browser.run(() => Boolean(document.getElementById('files')))).toBe(true);
    const named = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
    await browser.run(give, { named, squares: encode(di, { border: 4 }).data });
    await shows('4 games from 4 pupils.');
    await choose('Clear');
    await pressFirst('#question .main');
    await shows('The report is cleared.');
  });

  test('moves a year-old record to the database, adds to it, and saves it again when the storage is cleared', async () => {
    await server.moveToNewOrigin();
    const stored = async () => answersIn((await browser.run(readProgressDatabase)).results);
    await browser.visit(server.put('/old-release.html', pageHtml('', '')));
    const old = savedChild([1, 2].map(day => practiceAt(Date.UTC(2025, 8, day), '++++-+++++')));
    await browser.run(records => void Object.assign(localStorage, records), localRecordsOf(old));
    await browser.visit(`${server.origin}/site/practice.html?topics=times-7`);
    for (const name of ['name', 'start']) await pressPart(name);
    await answerSome(3);
    await expect.poll(stored).toBe(23);
    await browser.run(clearSiteData);
    await answerSome(1);
    await partShows('notice', 'The browser has erased this device’s saved work.');
    await expect.poll(stored).toBe(24);

    await browser.visit(`${server.origin}/site/practice.html?again`);
    await pressPart('name');
    await partShows('start', 'Carry on');
    await pressPart('hand-in');
    await partShows('results', '3 results');
    await server.moveToNewOrigin();
  });

  test('keeps the site after one visit, and a child practises with its files gone', async () => {
    const site = hostSite(server);
    await browser.visit(site.address('practice.html'));
    await pressPart('name-field');
    await browser.type([...'sam', 'Enter']);
    await pressPart('animal');
    await partShows('open-map', 'Known: 0');
    const worker = () => browser.run(() => navigator.serviceWorker.controller?.state);
    await expect.poll(worker, { timeout: 60_000 }).toBe('activated');
    site.remove({ except: 'service-worker.js' });

    await browser.visit(site.address('practice.html?topics=times-7'));
    await partShows('title', 'Who is practising?');
    for (const name of ['name', 'start']) await pressPart(name);
    await answerSome(3);
    await pressPart('back');
    await partShows('start', 'Carry on');
    await pressPart('hand-in');
    await partShows('results', 'Show this code');
  });

  test.each(Object.keys(PARENTS))('keeps each size within %s', async parent => {
    await browser.visit(server.put(`/${encodeURIComponent(parent)}.html`, pageHtml(sizesIn(parent))));
    for (const room of [280, 900]) expect(await browser.run(measureWidths, room)).toEqual(expectedWidths(room));
  });
});
