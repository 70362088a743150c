import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, answerPuzzle, call, part, press, textOf } from '../../../test/support/play';
import { recordOf } from '../../../test/support/records';
import { raceGame } from '../../engine';

const kit = useBrowser();

const resultOf = async page => ({
  said: await page.locator('[aria-live] p').allTextContents(),
  stars: (await part(page, 'stars').count()) > 0 ? await part(page, 'earned').count() : null,
});

test.for([
  ['math-game', '', answerPuzzle],
  ['mathmatic-race', 'round-seconds="off"', answerProblem],
])('a drill in <%s> is done only when every fact is right', async ([tag, attributes, answer]) => {
  const page = await kit.open(`<${tag} seed="week-3" ${attributes}></${tag}>`);
  await press(page, 'start');
  for (let i = 0; i < 2; i++) await answer(page, false);
  for (const name of ['end', 'practise', 'end']) await press(page, name);
  expect(await resultOf(page)).toEqual({ said: ['Practice stopped', 'Still to practise: 2'], stars: null });
  await press(page, 'practise');
  await answer(page);
  await press(page, 'end');
  expect((await resultOf(page)).said).toEqual(['Practice stopped', 'Still to practise: 1', 'Mistakes put right: 1']);
  await press(page, 'practise');
  for (let i = 0; i < 2; i++) await answer(page);
  expect(await resultOf(page)).toEqual({ said: ['Practice done!', '2 of 2 right', 'Mistakes put right: 2'], stars: 3 });
});

test.for([
  ['every answer right', '+'.repeat(20), 3, ['20 of 20 right', 'Amazing! You needed only 2 rounds.']],
  ['a quarter missed', '+++-'.repeat(7), 2, ['20 of 26 right', 'Longest run: 3 in a row']],
  ['key-mashing', '-------+'.repeat(20), 0, ['20 of 160 right', 'Mistakes put right: 5']],
])('a quick win with %s', async ([, marks, stars, lines]) => {
  const page = await kit.open('<mathmatic-race></mathmatic-race>');
  await call(
    page,
    'restore',
    recordOf(raceGame, { target: 20, roundSeconds: marks.length > 20 ? 300 : 20 }, `${marks}+`),
  );
  expect(await resultOf(page)).toEqual({ said: ['Game Over. You Win!', '20 points', ...lines], stars });
  expect(await page.getByRole('img', { name: `Stars: ${stars} of 3` }).count()).toBe(1);
  const [runner, flag] = await Promise.all(['runner', 'flag'].map(name => part(page, name).boundingBox()));
  expect(runner.x).toBeGreaterThanOrEqual(flag.x + flag.width);
});

test.for([
  ['math-game', '', answerPuzzle],
  ['mathmatic-race', 'round-seconds="off" keypad="on"', answerProblem],
  ['math-quiz', 'missing="operand"', answerProblem],
])(
  '<%s> shows the last answer as a whole fact, above the new question and clear of it',
  async ([tag, attributes, answer]) => {
    const page = await kit.open(`<${tag} ${attributes}></${tag}>`);
    await press(page, 'start');
    for (const right of [true, false]) {
      await answer(page, right);
      expect(await textOf(page, 'feedback')).toMatch(
        right ? /^Right! \d+ \S \d+ = \d+/ : /^Not quite. \d+ \S \d+ = \d+/,
      );
      const [last, question] = await Promise.all(['feedback', 'prompt'].map(name => part(page, name).boundingBox()));
      expect(question.y - last.y - last.height).toBeGreaterThanOrEqual(16);
    }
  },
);
