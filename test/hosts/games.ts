// The games on a host's page, and a short way through each.
import { expect } from 'vitest';
import { answerProblem, answerPuzzle, enter, part, press, readCards, textOf } from '../support/play';

/** Attributes that make each game short and repeatable. */
export const SHORT = {
  'math-game': 'seed="host" questions="2"',
  'math-quiz': 'seed="host" questions="2" missing="operand"',
  'mathmatic-race': 'seed="host" round-seconds="off" target="2"',
  'mystery-number': 'seed="host" difficulty="easy"',
};

export const GAME_TAGS = Object.keys(SHORT);

/** One short game's markup. */
export const markup = (tag, more = '') => `<${tag} ${SHORT[tag]} ${more}></${tag}>`;

/** All the short games. */
export const ALL_GAMES = GAME_TAGS.map(tag => markup(tag)).join('');

const FINISH = {
  async 'math-game'(game) {
    await answerPuzzle(game);
    await answerPuzzle(game, false);
    expect(await textOf(game, 'result')).toBe('1 of 2 right');
  },
  async 'math-quiz'(game) {
    for (const right of [true, false]) await answerProblem(game, right);
    expect(await textOf(game, 'result')).toBe('1 of 2 right');
  },
  async 'mathmatic-race'(game) {
    for (const right of [true, false, true]) await answerProblem(game, right);
    expect(await textOf(game, 'prompt')).toBe('Game Over. You Win!');
  },
  async 'mystery-number'(game) {
    await enter(game, (await readCards(game, 7)).result);
    expect(await textOf(game, 'reveal')).toBe('Your mystery number is 7');
    await press(game, 'end');
  },
};

/** Plays a short game from Start to its analysis, and checks that both have their styles. */
export async function playThrough(scope, tag) {
  const game = scope.locator(tag);
  await press(game, 'start');
  await FINISH[tag](game);
  expect(await textOf(game, 'summary')).toContain('Game Session Data Analysed:');
  const layouts = await part(game, 'frame').evaluateAll(frames => frames.map(frame => getComputedStyle(frame).display));
  expect(layouts).toEqual(['flex', 'flex']);
}

/** Plays all the short games. */
export async function playAll(scope) {
  for (const tag of GAME_TAGS) await playThrough(scope, tag);
}
