import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { setStyles, THEMES_AND_SCHEMES } from '../../../test/support/looks';
import { answerProblem, answerPuzzle, call, part, press, sessionOf, textOf } from '../../../test/support/play';
import { answerBoth, choose, copiedText } from '../../../test/support/pupil';
import { recordOf } from '../../../test/support/records';
import { resultsOfZoe } from '../../../test/support/sample-games';
import { buttonNamed, useDownloads } from '../../../test/support/site';
import { bondGame, quizGame, readResultCode } from '../../engine';

const kit = useBrowser();
const download = useDownloads();

const SINGLE = '<script src="/dist/math-hand-in.js"></script>';
const LAZY = '<script type="module" src="/dist/lazy/math-hand-in.js"></script>';
const EMPTY = 'Finish a game, then hand it in here.';
const [first, second, third] = resultsOfZoe(3);

const handIn = page => page.locator('math-hand-in');
const set = (page, props) => handIn(page).evaluate((element, values) => void Object.assign(element, values), props);
const idsInCode = async page => readResultCode(await copiedText(page)).value.map(({ id }) => id);
const status = page => handIn(page).getByRole('status').textContent();
const focused = page => page.locator('math-hand-in :focus').allTextContents();
const listed = page => part(page, 'result-item').locator('p:last-child').allTextContents();
const heading = page => handIn(page).locator('[part=code-name], [part=code-summary], [part=empty]').allTextContents();

async function showing(props, attributes = '', options = {}) {
  const page = await kit.open(`<math-hand-in ${attributes}></math-hand-in>`, { head: SINGLE, ...options });
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['math-hand-in', 'math-erase', 'math-download', 'math-back', 'math-next-pupil'])
      document.addEventListener(type, ({ detail }) =>
        window.heard.push([type, ...(detail?.sessions.map(({ id }) => id) ?? [])].join(' ')),
      );
  });
  await set(page, props);
  return page;
}

const heard = page => page.evaluate(() => window.heard);

describe('with `sessions`', () => {
  test.each([
    ['one record', first, ['0']],
    ['a list, in which an id counts once', [first, second, first], ['0', '1']],
    ['JSON text', JSON.stringify([first, second]), ['0', '1']],
  ])('it hands in %s, and stores nothing', { tags: 'quick' }, async (_, sessions, ids) => {
    const page = await showing({ sessions });
    expect(await idsInCode(page)).toEqual(ids);
    const { name, bytes } = await download(page, buttonNamed(page, 'Save file'));
    expect([name, [JSON.parse(bytes)].flat().length]).toEqual(['Zoë-week-3.json', ids.length]);
    expect(await heard(page)).toEqual([`math-download ${ids.join(' ')}`]);
    expect(await part(page, 'hand-in-button').allTextContents()).toEqual(['Copy result', 'Save file']);
    const stored = async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length;
    expect(await page.evaluate(stored)).toBe(0);
  });

  test.each([[undefined], [[]], [''], [{ ...first, practiceOf: 'game' }]])(
    'value %# leaves it empty',
    async sessions => {
      expect(await heading(await showing({ sessions }))).toEqual([EMPTY]);
    },
  );

  test('a bad record or attribute is named, and the good records are still handed in', async () => {
    const page = await showing({ sessions: [{ ...second, attempts: 5 }, first] });
    expect(await textOf(page, 'error')).toBe('The record’s “attempts” is missing or wrong.');
    expect(await idsInCode(page)).toEqual(['0']);
    await set(page, { difficulty: 'tough' });
    expect([await textOf(page, 'error'), await heading(page)]).toEqual([
      expect.stringContaining('“difficulty” must be'),
      [],
    ]);
  });

  test('a misspelt attribute and a list that is no array are warned of', async () => {
    const page = await showing({});
    const warnings = [];
    page.on('console', message => warnings.push(message.text()));
    await handIn(page).evaluate(element =>
      ['sesions', 'autofocus', 'sessions'].map(name => element.setAttribute(name, '')),
    );
    await set(page, { handedIn: 'a' });
    await expect
      .poll(() => warnings)
      .toEqual([
        '<math-hand-in>: "sesions" is ignored. Did you mean "sessions"?',
        '<math-hand-in>: "handedIn" is ignored. It must be an array.',
      ]);
  });

  test('`seed` and `difficulty` filter, and a name shows as text and only if every record has it', async () => {
    const sam = recordOf(bondGame, { id: 's', player: '<b>Sam</b>', seed: 'other', difficulty: 'hard' }, '+');
    const page = await showing({ sessions: [first, sam], strings: { bondTitle: 'Bonds' } });
    expect(await heading(page)).toEqual(['Hand in', '2 results']);
    await set(page, { seed: 'week-3' });
    expect(await heading(page)).toEqual(['Zoë', 'Bonds · 4 of 6 right']);
    await set(page, { seed: undefined, difficulty: 'hard' });
    expect(await heading(page)).toEqual(['<b>Sam</b>', 'Bonds · 1 of 1 right']);
  });

  test('an unfinished quiz that marks at the end shows no score', async () => {
    const page = await showing({ sessions: recordOf(quizGame, { feedback: 'end' }, '+-', { end: false }) });
    expect((await copiedText(page)).split('\n')[0]).toBe('Math Quiz · You see your marks at the end.');
  });

  test('where nothing can be copied, it selects the text and does not say Copied', async () => {
    const page = await showing({ sessions: first });
    await page.evaluate(() => (document.execCommand = () => false));
    const text = await copiedText(page);
    expect(await part(page, 'code-text').evaluate(field => field.selectionEnd - field.selectionStart)).toBe(
      text.length,
    );
    expect(await status(page)).toBe('Select this text and copy it.');
    await set(page, { sessions: second });
    expect([await status(page), await part(page, 'code-text').count()]).toEqual(['', 0]);
  });

  test('Share is there only where the device has it, and falls back when a frame forbids it', async () => {
    const page = await showing({});
    await page.evaluate(() => delete Navigator.prototype.share);
    await set(page, { sessions: second });
    expect(await buttonNamed(page, 'Share').count()).toBe(0);
    await page.evaluate(() => {
      const refusals = ['AbortError', 'NotAllowedError'];
      navigator.share = ({ text }) => Promise.reject(new DOMException((window.shared = text), refusals.shift()));
    });
    await set(page, { sessions: first });
    await choose(page, 'Share');
    expect([await page.evaluate(() => window.shared), await status(page)]).toEqual([
      expect.stringMatching(/^Zoë.*\nMGCODE2-/),
      '',
    ]);
    await choose(page, 'Share');
    await expect.poll(() => status(page)).toMatch(/^Copied|^Select/);
  });

  test('a long code shows as parts that take turns, none denser than version 22, and stops when removed', async () => {
    const page = await showing({ sessions: resultsOfZoe(1, 600) }, '', { clock: true });
    const seen = [];
    for (let turn = 0; turn < 4; turn++) {
      seen.push(await textOf(page, 'qr-caption'));
      expect(await part(page, 'qr').evaluate(svg => svg.viewBox.baseVal.width)).toBeLessThanOrEqual(17 + 4 * 22 + 8);
      await page.clock.runFor(800);
    }
    expect(seen).toEqual(['Part 1 of 2', 'Part 2 of 2', 'Part 1 of 2', 'Part 2 of 2']);
    await handIn(page).evaluate(element => (window.removed = element).remove());
    await page.clock.runFor(800);
    await page.evaluate(() => document.body.append(window.removed));
    expect(await textOf(page, 'qr-caption')).toBe('Part 1 of 2');
    await page.clock.runFor(800);
    expect(await textOf(page, 'qr-caption')).toBe('Part 2 of 2');
  });

  test('what is too long for QR codes goes as text', async () => {
    const page = await showing({ sessions: resultsOfZoe(101) });
    expect([await part(page, 'qr').count(), await textOf(page, 'code-task')]).toEqual([
      0,
      expect.stringMatching(/too long.*Copy it/),
    ]);
    expect(await idsInCode(page)).toHaveLength(101);
  });

  test('a screenshot of the densest code scans in every theme and scheme, and with forced colours', async () => {
    const page = await showing({ sessions: resultsOfZoe(1, 600) }, '', { clock: true });
    const scanner = await kit.open('', { head: '<script src="/site/class-scanner.js"></script>' });
    const scan = async () =>
      scanner.evaluate(
        async png => {
          const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
          const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
          context.drawImage(picture, 0, 0);
          const pixels = context.getImageData(0, 0, picture.width, picture.height);
          return (await window.mathGameScanner())(pixels);
        },
        (await page.screenshot({ clip: await handIn(page).boundingBox() })).toString('base64'),
      );
    const wanted = await scan();
    expect(wanted).toEqual([expect.stringMatching(/^MGCODE2-/)]);
    // The scanner also reads white on black, which many cameras do not.
    const fills = () =>
      part(page, 'qr')
        .locator('*')
        .evaluateAll(shapes => shapes.map(each => getComputedStyle(each).fill));
    for (const [name, css] of [...Object.entries(THEMES_AND_SCHEMES), ['forced', '']]) {
      await setStyles(page, css);
      if (name === 'forced') await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
      expect([await scan(), await fills()], name).toEqual([wanted, ['rgb(255, 255, 255)', 'rgb(0, 0, 0)']]);
    }
  });
});

describe('with `for`', () => {
  const following = game =>
    kit.open(`<math-hand-in for="game"></math-hand-in>${game}<button>Next</button>`, {
      head: `${LAZY}<script src="/dist/math-game-elements.js"></script>`,
    });
  const GAME = '<math-game id="game" questions="2" player="Zoë"></math-game>';

  async function playOnce(page, button = 'start') {
    await press(page, button);
    await answerBoth(page);
    return (await sessionOf(page)).id;
  }

  test(
    'it keeps every ended game after New Game, and no drill or game without answers',
    { tags: 'quick' },
    async () => {
      const page = await following(GAME);
      await expect.poll(() => heading(page)).toEqual([EMPTY]);
      const ids = [await playOnce(page)];
      await press(page, 'practise');
      await answerPuzzle(page);
      await call(page, 'start');
      await call(page, 'start');
      await answerPuzzle(page);
      expect(await idsInCode(page)).toEqual(ids);
      await press(page, 'end');
      expect(await idsInCode(page)).toEqual([...ids, (await sessionOf(page)).id]);
    },
  );

  test('it shows only the current player’s games, from when the page names them', async () => {
    const page = await following(GAME);
    const zoes = await playOnce(page);
    await page.locator('#game').evaluate(game => game.setAttribute('player', 'Sam'));
    await expect.poll(() => heading(page)).toEqual([EMPTY]);
    const sams = await playOnce(page, 'again');
    expect(await idsInCode(page)).toEqual([sams]);
    await buttonNamed(page, 'Next').evaluate(next => (next.onclick = () => (window.game.player = 'zoë')));
    await choose(page, 'Next');
    await expect.poll(() => heading(page)).toEqual(['Zoë', 'Math Game · 1 of 2 right']);
    expect(await idsInCode(page)).toEqual([zoes]);
  });

  test('it shows nothing of a quiz that marks at the end, until the end', async () => {
    const page = await following('<math-quiz id="game" questions="2" feedback="end"></math-quiz>');
    await press(page, 'start');
    await answerProblem(page);
    expect(await heading(page)).toEqual([EMPTY]);
    await call(page, 'end');
    await expect.poll(() => heading(page)).toEqual(['Hand in', 'Math Quiz · 1 of 2 right · Not answered: 1']);
  });

  test('it catches up with a game that ended before it came, and drops it when `for` changes', async () => {
    const page = await following(`${GAME}<math-game id="other"></math-game>`);
    await handIn(page).evaluate(element => (window.removed = element).remove());
    await call(page, 'restore', first);
    await page.evaluate(() => document.body.append(window.removed));
    await expect.poll(() => heading(page)).toEqual(['Zoë', 'Math Game · 4 of 6 right']);
    await set(page, { for: 'other' });
    await expect.poll(() => heading(page)).toEqual([EMPTY]);
  });
});

describe('with `handedIn`', () => {
  const LIST = { sessions: [first, second, third], handedIn: ['0'], buttons: ['back', 'next-pupil'] };

  test.each([SINGLE, LAZY])('it offers what waits, and tells the page what the pupil does (%#)', async head => {
    const page = await showing(LIST, '', { head });
    await expect.poll(() => listed(page)).toEqual(['Not handed in', 'Not handed in', '✓ Handed in']);
    expect(await idsInCode(page)).toEqual(['2', '1']);
    await buttonNamed(page, 'My teacher has it').dblclick();
    expect([await focused(page), await handIn(page).evaluate(element => element.handedIn)]).toEqual([
      ['Next pupil'],
      ['0', '2', '1'],
    ]);
    await choose(page, 'Erase');
    expect(await focused(page)).toEqual(['Cancel']);
    await choose(page, 'Erase');
    expect([await focused(page), await listed(page)]).toEqual([['My results'], ['✓ Handed in', '✓ Handed in']]);
    expect(await idsInCode(page)).toEqual(['1']);
    await choose(page, 'Next pupil');
    await choose(page, 'Back');
    expect(await heard(page)).toEqual(['math-hand-in 2 1', 'math-erase 2', 'math-next-pupil', 'math-back']);
  });

  test('`selected` chooses the first code, and an unfinished game is in no code of all', async () => {
    const open = recordOf(bondGame, { id: 'open', startedAt: '2027-01-01T09:00:00Z' }, '+', { end: false });
    const page = await showing({ ...LIST, sessions: [...LIST.sessions, open], selected: [] });
    await expect.poll(() => listed(page)).toEqual(['Not finished', 'Not handed in', 'Not handed in', '✓ Handed in']);
    expect(await part(page, 'qr').count()).toBe(0);
    await set(page, { selected: ['1'] });
    expect(await idsInCode(page)).toEqual(['1']);
    await choose(page, 'Hand in all 2 together');
    expect([await focused(page), await idsInCode(page)]).toEqual([['Zoë'], ['2', '1']]);
  });

  test('a term goes week by week, oldest first, and its list grows on request', async () => {
    const page = await showing({ ...LIST, sessions: resultsOfZoe(32, 120), handedIn: [] });
    await choose(page, 'Show more');
    expect([(await listed(page)).length, await focused(page)]).toEqual([32, ['Show']]);
    await choose(page, 'Week by week');
    expect(await textOf(page, 'code-summary')).toMatch(/^Mar 2\s–\s8, 2026 · 4 results$/);
    for (let week = 0; week < 9; week++) {
      await part(page, 'qr').waitFor();
      await choose(page, 'My teacher has it');
      await choose(page, week < 8 ? 'Next week' : 'Next pupil');
    }
    expect((await heard(page)).slice(0, 2)).toEqual(['math-hand-in 3 2 1 0', 'math-hand-in 6 5 4']);
    expect(new Set(await listed(page))).toEqual(new Set(['✓ Handed in']));
  });

  test('while the list does not load, the code and Back work', async () => {
    const page = await showing({}, '', { head: LAZY, clock: true });
    await page.route('**/features/*', route => route.abort());
    await set(page, LIST);
    await expect.poll(() => part(page, 'error').allTextContents()).toEqual([expect.stringContaining('did not load')]);
    expect(await idsInCode(page)).toEqual(['2', '1']);
    await choose(page, 'Back');
    expect(await heard(page)).toEqual(['math-back']);
    await page.unrouteAll();
    await expect.poll(() => page.clock.runFor(15_000).then(() => listed(page))).toHaveLength(3);
  });
});
