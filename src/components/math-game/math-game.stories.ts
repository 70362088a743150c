import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, userEvent } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { player } from '../../../.storybook/support/play';
import { bondsOnly, bondsPlayed } from '../../../test/support/scenes';

const meta: Meta = { ...elementMeta('math-game'), title: 'Elements/math-game', tags: ['autodocs'] };
export default meta;

const HIGH = 'Percentage of win for numbers greater than or equal to 10';
const LOW = 'Percentage of win for numbers less than 10';

async function started(canvasElement: HTMLElement) {
  const game = await player(canvasElement);
  await game.press('start');
  return game;
}

async function endedFrom(canvasElement: HTMLElement, session: object) {
  const game = await player(canvasElement);
  await game.host.restore(session);
  await game.press('end');
  await game.find('summary');
  return game;
}

export const Welcome: StoryObj = {
  async play({ canvasElement }) {
    const game = await player(canvasElement);
    await game.sees('title', 'Math Game');
    await game.sees('prompt', 'Welcome to mini math game!');
    await game.sees('start', 'Start');
  },
};

export const FirstPuzzle: StoryObj = {
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.sees('prompt', /^Select two numbers that add up to \d+$/);
    await expect(game.texts('number')).toEqual([...'123456789']);
    await expect(game.all('start')).toHaveLength(0);
  },
};

export const OnePickMade: StoryObj = {
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.press('number', 4);
    await game.sees('number selected', '4');
    await game.sees('slot filled', '4');
  },
};

export const SameNumberTwice: StoryObj = {
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.press('number', 4);
    await game.press('number', 4);
    await game.sees('feedback', 'Pick two different numbers');
    await game.sees('losses', 'Lose 0');
  },
};

export const AfterARightAnswer: StoryObj = {
  name: 'After a Right Answer',
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    const asked = await game.answerPuzzle();
    await game.sees('feedback correct', `= ${asked}`);
    await game.sees('wins', 'Win 1');
  },
};

export const AfterAMiss: StoryObj = {
  name: 'After a Miss',
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    const asked = await game.answerPuzzle(false);
    await game.sees('feedback wrong', new RegExp(`^Not quite. \\d \\+ \\d = ${asked}`));
    await game.sees('losses', 'Lose 1');
  },
};

export const EndedBeforeAnyPlay: StoryObj = {
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.press('end');
    await game.sees('heading', 'Game Session Data Analysed:');
    await expect(game.texts('line')).toEqual(['Numbers you got correct: []', 'Numbers you got wrong: []']);
  },
};

export const OnlyBelow10: StoryObj = {
  async play({ canvasElement }) {
    const game = await endedFrom(
      canvasElement,
      bondsOnly(n => n < 10),
    );
    await expect(game.texts('line').slice(2)).toEqual([`${LOW}: 75%`]);
  },
};

export const Only10AndAbove: StoryObj = {
  name: 'Only 10 and Above',
  async play({ canvasElement }) {
    const game = await endedFrom(
      canvasElement,
      bondsOnly(n => n >= 10),
    );
    await expect(game.texts('line').slice(2)).toEqual([`${HIGH}: 75%`]);
  },
};

export const LongSessionWraps: StoryObj = {
  async play({ canvasElement }) {
    const game = await player(canvasElement);
    await game.host.restore(bondsPlayed(500));
    await game.sees('result', 'of 500 right');
    await expect((await game.find('line')).offsetHeight).toBeGreaterThan(200);
    await expect([game.host.offsetWidth, game.host.offsetHeight]).toEqual([500, 500]);
    await game.fitsWidth();
  },
};

export const Doubles: StoryObj = {
  args: { doubles: true },
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.press('number', 4);
    await game.press('number', 4);
    await expect((await game.host.getSession()).attempts).toMatchObject([{ operands: [4, 4], given: 8 }]);
  },
};

export const Easy: StoryObj = {
  args: { difficulty: 'easy' },
  async play({ canvasElement }) {
    await expect((await started(canvasElement)).texts('number')).toEqual([...'12345']);
  },
};

export const Hard: StoryObj = {
  args: { difficulty: 'hard' },
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await expect(game.all('number')).toHaveLength(20);
    await userEvent.keyboard('17{Enter}');
    await game.sees('number selected', '17');
  },
};

export const AllQuestionsAnswered: StoryObj = {
  args: { questions: 3 },
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    for (const right of [true, false, true]) await game.answerPuzzle(right);
    await game.sees('prompt', 'All done!');
    await game.sees('result', '2 of 3 right');
  },
};

export const PractiseMyMistakes: StoryObj = {
  args: { questions: 3 },
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    const missed = await game.answerPuzzle(false);
    for (const right of [false, true]) await game.answerPuzzle(right);
    const { id } = await game.host.getSession();
    await game.press('practise');
    await expect(await game.answerPuzzle()).toBe(missed);
    await expect(await game.host.getSession()).toMatchObject({ practiceOf: id, outcome: 'playing' });
  },
};

export const WithAHeader: StoryObj = {
  name: 'With a Header',
  parameters: { controls: { disable: true } },
  render: () => html`<math-game seed="week-3"><p slot="header">Week 3: play ten puzzles.</p></math-game>`,
  async play({ canvasElement, canvas }) {
    await player(canvasElement);
    await expect(canvas.getByText('Week 3: play ten puzzles.').offsetHeight).toBeGreaterThan(0);
  },
};

export const BadAttribute: StoryObj = {
  args: { difficulty: 'impossible' },
  async play({ canvasElement }) {
    const game = await player(canvasElement);
    await game.sees('error', /difficulty.*easy, medium, or hard/);
    await expect(game.all('start')).toHaveLength(0);
  },
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  async play({ canvasElement }) {
    const game = await started(canvasElement);
    await game.answerPuzzle();
    await game.fitsWidth();
  },
};
