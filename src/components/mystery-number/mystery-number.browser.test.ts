import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import {
  call,
  enter,
  eventTypes,
  part,
  press,
  pressKeys,
  readCards,
  sessionOf,
  textOf,
} from '../../../test/support/play';
import { followSteps } from '../../../test/support/solve';

const kit = useBrowser();

async function started(attributes) {
  const page = await kit.open(`<mystery-number seed="week-3" ${attributes}></mystery-number>`, { clock: true });
  await press(page, 'start');
  return page;
}

test('the working undoes each step from the last, and on `hard` its algebra is true', async () => {
  const page = await started('difficulty="hard"');
  const { steps, result } = await readCards(page, 37);
  await enter(page, result);
  const lines = await part(page, 'undone').allTextContents();
  expect(lines.map(line => /“(.*)”/.exec(line)[1])).toEqual(steps.reverse());
  expect([lines[0].includes(`${result} →`), lines[6].endsWith('→ 37'), await part(page, 'cancel').count()]).toEqual([
    true,
    true,
    0,
  ]);
  for (const equation of await part(page, 'algebra').allTextContents()) {
    const [left, right] = equation.replaceAll('− ', '+ -').split('=');
    const terms = left.split('+').map(term => term.trim().replace(/^(-?)n/, '$11n'));
    expect(
      terms.reduce((total, term) => total + parseInt(term) * (term.endsWith('n') ? 37 : 1), 0),
      equation,
    ).toBe(Number(right));
  }
});

test('an impossible result lists the steps and offers the field again, and the analysis shows each result', async () => {
  const page = await started('difficulty="medium"');
  const { steps, result } = await readCards(page, 20);
  await enter(page, 9999);
  expect([await part(page, 'step').allTextContents(), await part(page, 'reveal').count()]).toEqual([steps, 0]);
  await page.keyboard.type(`${result}\n`);
  expect([await textOf(page, 'reveal'), await part(page, 'algebra').count()]).toEqual(['Your mystery number is 20', 0]);
  await press(page, 'end');
  expect(await part(page, 'line').allTextContents()).toEqual([
    'Result 9999 revealed no number',
    `Result ${result} revealed 20`,
  ]);
  expect((await sessionOf(page)).outcome).toBe('finished');
});

test('Cancel at every step of a hard trick records nothing, and Yes gives new steps', async () => {
  const page = await started('difficulty="hard"');
  for (let card = 0; card <= 8; card++) {
    for (let i = 0; i < card; i++) await pressKeys(page, 'Enter');
    await press(page, 'cancel');
    expect(await textOf(page, 'prompt')).toBe('Play again?');
    await press(page, 'again');
  }
  expect(await sessionOf(page)).toMatchObject({ attempts: [], position: { index: 9, step: 0 } });
});

test('a trick restored after every press shows the same screen, and ends as an unbroken one', async () => {
  const { result } = await readCards(await started('difficulty="easy"'), 6);
  const through = async interrupt => {
    const page = await started('');
    const screens = [];
    for (const action of [
      'Easy',
      'Next',
      'Next',
      'Back',
      'Next',
      'Next',
      'Next',
      999,
      result,
      'That’s not',
      5,
      'Yes',
      'Cancel',
      'No',
    ]) {
      await (typeof action === 'number' ? enter(page, action) : page.getByRole('button', { name: action }).click());
      if (interrupt) {
        const session = await sessionOf(page);
        await page.evaluate(() => (document.body.innerHTML = '<mystery-number></mystery-number>'));
        await call(page, 'restore', session);
      }
      screens.push(await part(page, 'frame').first().textContent());
    }
    return [screens, { ...(await sessionOf(page)), id: '' }];
  };
  expect(await through(true)).toEqual(await through(false));
});

test('“That’s not my number” works the steps forwards from the player’s own, and withdraws the reveal', async () => {
  const page = await started('difficulty="easy"');
  const { steps, result } = await readCards(page, 7);
  await enter(page, result + 1);
  expect(await textOf(page, 'reveal')).toBe('Your mystery number is 8');
  await press(page, 'dispute');
  await enter(page, 7);
  expect(await textOf(page, 'slip')).toContain(`From 7 the steps lead to ${result}, not ${result + 1}.`);
  const after = count => followSteps(steps.slice(0, count), 7);
  expect(await part(page, 'worked').allTextContents()).toEqual(
    steps.map((step, i) => `${step} ${after(i)} → ${after(i + 1)}`),
  );
  await press(page, 'end');
  expect([await textOf(page, 'result'), await textOf(page, 'line')]).toEqual([
    '0 numbers revealed',
    `Result ${result + 1} had a slip: the number was 7`,
  ]);
  expect(await eventTypes(page)).toEqual([
    'math-start',
    ...Array(4).fill('math-progress'),
    'math-answer',
    'math-progress',
    'math-progress',
    'math-end',
  ]);
});
