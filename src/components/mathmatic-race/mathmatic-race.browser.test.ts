import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import {
  answerProblem,
  call,
  enter,
  eventTypes,
  part,
  press,
  sessionOf,
  setHidden,
  textOf,
} from '../../../test/support/play';
import { raceLost, raceWith } from '../../../test/support/sample-games';
import { answerTo } from '../../../test/support/solve';

const kit = useBrowser();

const open = (attributes = '') =>
  kit.open(`<mathmatic-race seed="week-3" ${attributes}></mathmatic-race>`, { clock: true });

async function startRound(page) {
  await press(page, 'start');
  await page.clock.runFor(3000);
  return page;
}

const running = async attributes => startRound(await open(attributes));

/** Answers by keyboard alone, which also shows that focus stays in the field. */
async function typeAnswers(page, count) {
  for (let i = 0; i < count; i++) await page.keyboard.type(`${answerTo(await textOf(page, 'prompt'))}\n`);
}

test('Start counts down from three, and then the round begins', async () => {
  const page = await open();
  expect(await textOf(page, 'title')).toBe('MathMatic');
  await press(page, 'start');
  for (const count of ['3', '2', '1']) {
    expect([await textOf(page, 'countdown'), await part(page, 'answer').count()]).toEqual([count, 0]);
    await page.clock.runFor(1000);
  }
  expect([await textOf(page, 'timer'), await textOf(page, 'prompt')]).toEqual([
    '30',
    expect.stringMatching(/^\d+ \+ \d+$/),
  ]);
});

test('right is a point, and a miss shows the fact with its answer', async () => {
  const page = await running();
  await answerProblem(page);
  const missed = await answerProblem(page, false);
  expect(await textOf(page, 'wrong')).toContain(`${missed} = ${answerTo(missed)}`);
  expect([await textOf(page, 'points'), await part(page, 'answer').inputValue()]).toEqual(['Points 1 / 101', '']);
});

test('the timer and the field change at 19 and at 10 seconds', async () => {
  const page = await running();
  const outlines = [];
  for (const [wait, seconds, state] of [
    [10_999, '20', 'calm'],
    [1, '19', 'steady'],
    [8999, '11', 'steady'],
    [1, '10', 'urgent'],
  ]) {
    await page.clock.runFor(wait);
    expect([await textOf(page, 'timer'), await part(page, 'timer').getAttribute('part')]).toEqual([
      seconds,
      `timer ${state}`,
    ]);
    outlines.push(await part(page, 'answer').evaluate(field => getComputedStyle(field).outlineColor));
  }
  expect(new Set(outlines).size).toBe(3);
});

test('"Time\'s Up!" drops half-typed text and is deaf for three seconds', async () => {
  const page = await running();
  await page.keyboard.type('1');
  await page.clock.runFor(32_999);
  await page.keyboard.type('2\n ');
  expect([await textOf(page, 'prompt'), await part(page, 'start').count()]).toEqual(["Time's Up!", 0]);
  await page.clock.runFor(1);
  await page.keyboard.press('Enter');
  await page.clock.runFor(3000);
  expect([await textOf(page, 'round'), await part(page, 'answer').inputValue()]).toEqual(['Round 2 / 25', '']);
  expect(await eventTypes(page)).toEqual(['math-start', 'math-progress', 'math-progress']);
});

test('an answer after the deadline does not count, even when the timer is late', async () => {
  const page = await running();
  await page.evaluate(late => (performance.now = () => late), (await page.evaluate(() => performance.now())) + 30_000);
  await answerProblem(page);
  expect([await textOf(page, 'prompt'), (await sessionOf(page)).attempts]).toEqual(["Time's Up!", []]);
});

test('fast answers win in mid-round at exactly 101, with praise', async () => {
  const page = await running();
  await typeAnswers(page, 100);
  await page.clock.runFor(12_000);
  expect(await textOf(page, 'points')).toBe('Points 100 / 101');
  await typeAnswers(page, 1);
  await page.keyboard.type('7\n');
  expect([await textOf(page, 'prompt'), await textOf(page, 'result'), await textOf(page, 'praise')]).toEqual([
    'Game Over. You Win!',
    '101 points',
    'Amazing! You needed only 1 round.',
  ]);
  expect(await sessionOf(page)).toMatchObject({
    outcome: 'won',
    attempts: { length: 101 },
    position: { msLeft: 18_000 },
  });
  expect(await part(page, 'line').allTextContents()).toEqual([
    'Points: 101',
    'Rounds: 1',
    'Accuracy: 100%',
    'Right answers a minute: 505',
  ]);
});

test('a win in round 10 gets no praise', async () => {
  const page = await running('target="1"');
  await call(page, 'restore', { ...(await sessionOf(page)), position: { round: 10, index: 0, msLeft: 500 } });
  await press(page, 'start');
  await answerProblem(page);
  expect([await textOf(page, 'prompt'), await part(page, 'praise').count()]).toEqual(['Game Over. You Win!', 0]);
});

test('the race is lost after round 25, and New Game is back at level 1', async () => {
  const page = await open();
  const asked = [];
  for (let round = 1; round <= 25; round++) {
    await startRound(page);
    asked.push(await answerProblem(page, round % 2 === 0));
    await page.clock.fastForward(33_000);
  }
  expect([await textOf(page, 'prompt'), await textOf(page, 'result'), (await sessionOf(page)).outcome]).toEqual([
    'Game Over',
    '12 points',
    'lost',
  ]);
  expect(await part(page, 'line').last().textContent()).toContain(
    `Missed facts: ${asked[0]
      .split(' + ')
      .sort((a, b) => a - b)
      .join(' + ')} = `,
  );
  await press(page, 'again');
  await page.clock.runFor(3000);
  expect([await textOf(page, 'prompt'), await textOf(page, 'round'), await textOf(page, 'points')]).toEqual([
    asked[0],
    'Round 1 / 25',
    'Points 0 / 101',
  ]);
});

test.each([0, 3000, 33_000, 36_000])('End Game is there %i ms after Start', async wait => {
  const page = await open();
  await press(page, 'start');
  await page.clock.runFor(wait);
  await press(page, 'end');
  await page.clock.runFor(60_000);
  expect([await textOf(page, 'prompt'), (await sessionOf(page)).outcome, (await eventTypes(page)).at(-1)]).toEqual([
    'Game Over',
    'ended',
    'math-end',
  ]);
});

test('hiding the page stops the clock and hides the problem until Resume', async () => {
  const page = await running();
  const asked = await textOf(page, 'prompt');
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await page.clock.runFor(600_000);
  await setHidden(page, false);
  expect([await textOf(page, 'prompt'), await textOf(page, 'start')]).toEqual(['Paused', 'Resume']);
  await press(page, 'start');
  expect([await textOf(page, 'prompt'), await textOf(page, 'timer'), (await sessionOf(page)).pauses]).toEqual([
    asked,
    '25',
    1,
  ]);
});

test('"How to play" is a dialog with the rules in force, and pauses a round', async () => {
  const page = await running('target="40" round-seconds="60"');
  await press(page, 'help');
  expect(await page.getByRole('dialog', { name: 'How to play' }).textContent()).toMatch(/40 points.*round: 60/);
  await page.keyboard.press('Escape');
  await expect.poll(() => part(page, 'dialog').count()).toBe(0);
  expect(await textOf(page, 'start')).toBe('Resume');
});

test.each([
  ['1.5× time', 1.5, ['45']],
  ['2× time', 2, ['60']],
  ['No timer', 'off', []],
])('Settings gives %s and the keypad, and the record says so', async (label, timeFactor, timer) => {
  const page = await open();
  await press(page, 'settings');
  for (const choice of [label, 'Always']) await page.getByLabel(choice).check();
  await press(page, 'close');
  await startRound(page);
  expect([
    await part(page, 'timer').allTextContents(),
    await part(page, 'keypad').count(),
    await part(page, 'settings').count(),
  ]).toEqual([timer, 1, 0]);
  await press(page, 'end');
  expect([(await sessionOf(page)).settings.timeFactor, await part(page, 'line').last().textContent()]).toEqual([
    timeFactor,
    label,
  ]);
});

test('`locked` removes the choice of time, even one already made', async () => {
  const page = await open();
  await press(page, 'settings');
  await page.getByLabel('2× time').check();
  await page.locator('mathmatic-race').evaluate(race => race.setAttribute('locked', ''));
  expect(await page.getByRole('radio').count()).toBe(3);
  await press(page, 'close');
  expect(await textOf(await startRound(page), 'timer')).toBe('30');
});

test('`time-factor` gives extra time without a choice, also when `locked`', async () => {
  const page = await open('time-factor="1.5"');
  await press(page, 'settings');
  expect(await page.getByLabel('2× time').count()).toBe(0);
  await press(page, 'close');
  await page.locator('mathmatic-race').evaluate(race => race.setAttribute('locked', ''));
  expect(await textOf(await startRound(page), 'timer')).toBe('45');
  expect((await sessionOf(page)).settings).toMatchObject({ roundSeconds: 30, timeFactor: 1.5 });
});

test('untimed play starts at once, in the teacher’s signs', async () => {
  const page = await open('round-seconds="off" tables="7" symbols="· :"');
  await press(page, 'start');
  expect([await textOf(page, 'prompt'), await part(page, 'timer').count()]).toEqual([
    expect.stringMatching(/^\d+ · \d+$/),
    0,
  ]);
});

test('a race restored at every point comes back waiting, and ends as an unbroken one', async () => {
  const through = async interrupt => {
    const page = await running('rounds="2" round-seconds="5"');
    const maybeRestore = async () => {
      if (!interrupt) return;
      const session = await sessionOf(page);
      await page.evaluate(() => (document.body.innerHTML = '<mathmatic-race></mathmatic-race>'));
      await call(page, 'restore', session);
      expect(await part(page, 'answer').count()).toBe(0);
      if (session.position.msLeft > 0) await press(page, 'start');
    };
    for (const round of [1, 2]) {
      for (const right of [true, false, true]) {
        await page.clock.runFor(1200);
        await maybeRestore();
        await answerProblem(page, right);
        await maybeRestore();
      }
      await page.clock.runFor(4400);
      await maybeRestore();
      if (round === 1) await startRound(page);
    }
    const { attempts, outcome, activeMs } = await sessionOf(page);
    return { attempts, outcome, activeMs, result: await textOf(page, 'result') };
  };
  expect(await through(true)).toEqual(await through(false));
});

test('"Practise my mistakes" asks only the missed facts, untimed', async () => {
  const page = await running('tables="7"');
  await answerProblem(page);
  const missed = await answerProblem(page, false);
  await press(page, 'end');
  await press(page, 'practise');
  await page.clock.runFor(600_000);
  expect([await textOf(page, 'prompt'), await part(page, 'timer').count()]).toEqual([missed, 0]);
  await enter(page, answerTo(missed));
  expect([await textOf(page, 'prompt'), await part(page, 'line').first().textContent()]).toEqual([
    'Practice done!',
    'Points: 1',
  ]);
});

test.for([
  ['a keyboard', '', {}, 'Type the answer and press Enter.'],
  ['the keypad', 'keypad="on"', {}, 'Type the answer and press “Check”.'],
  [
    'a phone’s own number keys',
    'keypad="off"',
    { hasTouch: true, isMobile: true },
    'Type the answer and press “Check”.',
  ],
])('the help fits a player with %s', async ([, attributes, options, line]) => {
  const page = await kit.open(`<mathmatic-race ${attributes}></mathmatic-race>`, options);
  await press(page, 'help');
  expect(await part(page, 'instructions').locator('li').first().textContent()).toBe(line);
});

test('the help in a drill names no points or target', async () => {
  const page = await open();
  await call(page, 'restore', raceLost());
  for (const name of ['practise', 'help']) await press(page, name);
  expect(await textOf(page, 'instructions')).toBe('Type the answer and press Enter.');
});

test.for([
  ['', 2],
  ['locked', 1],
])(
  'New Game after a restored race with 2× time, in <mathmatic-race %s>, has %i× time',
  async ([attributes, timeFactor]) => {
    const page = await open(attributes);
    await call(page, 'restore', raceWith(15, { timeFactor: 2 }));
    for (const name of ['end', 'again']) await press(page, name);
    expect((await sessionOf(page)).settings.timeFactor).toBe(timeFactor);
  },
);

test('the late `close` event of one dialog does not shut the next', async () => {
  const page = await kit.open('<mathmatic-race></mathmatic-race>');
  await press(page, 'help');
  await part(page, 'dialog').evaluate(dialog => {
    const closed = new Promise(resolve => dialog.addEventListener('close', resolve));
    // Escape does the same, and the browser fires the event in a later task.
    dialog.close();
    dialog.getRootNode().querySelector('[part=settings]').click();
    return closed;
  });
  expect(await part(page, 'dialog-title').allTextContents()).toEqual(['Settings']);
});
