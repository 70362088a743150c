import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, userEvent } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';
import { bondsOnly, bondsPlayed } from '../../../test/support/sample-games';

const meta: Meta = { ...elementMeta('math-game'), title: 'Elements/math-game', tags: ['autodocs'] };
export default meta;

const HIGH = 'Percentage of win for numbers greater than or equal to 10';
const LOW = 'Percentage of win for numbers less than 10';

const start = (game: Player) => game.press('start');

const picking =
  (...numbers: number[]) =>
  async (game: Player) => {
    await start(game);
    for (const number of numbers) await game.press('number', number);
  };

/** Starts a game and answers rightly or wrongly. Gives the first Puzzle Number. */
const answering =
  (...marks: boolean[]) =>
  async (game: Player) => {
    await start(game);
    const asked = [];
    for (const right of marks) if (game.all('number').length > 0) asked.push(await game.answerPuzzle(right));
    return asked[0];
  };

const endedWithOnly = (wanted: (puzzleNumber: number) => boolean) => async (game: Player) => {
  await game.host.restore(bondsOnly(wanted, game.settings));
  await game.host.end();
};

export const Welcome: StoryObj = {
  play: playTo('start', atOnce, async game => {
    await game.sees('title', 'Math Game');
    await game.sees('prompt', 'Welcome to mini math game!');
    await game.sees('start', 'Start');
  }),
};

export const FirstPuzzle: StoryObj = {
  play: playTo('number', start, async game => {
    await game.sees('prompt', /^Select two numbers that add up to \d+$/);
    await expect(game.texts('number')).toEqual([...'123456789']);
    await expect(game.all('start')).toHaveLength(0);
  }),
};

export const OnePickMade: StoryObj = {
  play: playTo('selected', picking(4), async game => {
    await game.sees('number selected', '4');
    await game.sees('slot filled', '4');
  }),
};

export const SameNumberTwice: StoryObj = {
  play: playTo('feedback', picking(4, 4), async game => {
    await game.sees('feedback', 'Pick two different numbers');
    await game.sees('losses', 'Lose 0');
  }),
};

export const AfterARightAnswer: StoryObj = {
  name: 'After a Right Answer',
  play: playTo('feedback correct', answering(true), async (game, asked) => {
    await game.sees('feedback correct', `= ${asked}`);
    await game.sees('wins', 'Win 1');
  }),
};

export const AfterAMiss: StoryObj = {
  name: 'After a Miss',
  play: playTo('feedback wrong', answering(false), async (game, asked) => {
    await game.sees('feedback wrong', new RegExp(`^Not quite. \\d \\+ \\d = ${asked}`));
    await game.sees('losses', 'Lose 1');
  }),
};

export const EndedBeforeAnyPlay: StoryObj = {
  play: playTo(
    'summary',
    async game => {
      await start(game);
      await game.press('end');
    },
    async game => {
      await game.sees('result', 'No answers');
      await game.sees('heading', 'Game Session Data Analysed:');
      await expect(game.texts('line')).toEqual(['Numbers you got correct: []', 'Numbers you got wrong: []']);
    },
  ),
};

export const OnlyBelow10: StoryObj = {
  play: playTo(
    'summary',
    endedWithOnly(n => n < 10),
    game => expect(game.texts('line').slice(2)).toEqual([`${LOW}: 75%`]),
  ),
};

export const Only10AndAbove: StoryObj = {
  name: 'Only 10 and Above',
  play: playTo(
    'summary',
    endedWithOnly(n => n >= 10),
    game => expect(game.texts('line').slice(2)).toEqual([`${HIGH}: 75%`]),
  ),
};

export const LongSessionWraps: StoryObj = {
  play: playTo(
    'summary',
    game => game.host.restore(bondsPlayed(500, game.settings)),
    async game => {
      await game.sees('result', 'of 500 right');
      await expect((await game.find('line')).offsetHeight).toBeGreaterThan(200);
      await expect([game.host.offsetWidth, game.host.offsetHeight]).toEqual([500, 500]);
      await game.fitsWidth();
    },
  ),
};

export const Doubles: StoryObj = {
  args: { doubles: true },
  play: playTo('feedback', picking(4, 4), async game => {
    await expect((await game.host.getSession()).attempts).toMatchObject([{ operands: [4, 4], given: 8 }]);
  }),
};

export const Easy: StoryObj = {
  args: { difficulty: 'easy' },
  play: playTo('number', start, game => expect(game.texts('number')).toEqual([...'12345'])),
};

export const Hard: StoryObj = {
  args: { difficulty: 'hard' },
  play: playTo('number', start, async game => {
    await expect(game.all('number')).toHaveLength(20);
    await userEvent.keyboard('17{Enter}');
    await game.sees('number selected', '17');
  }),
};

export const AllQuestionsAnswered: StoryObj = {
  args: { questions: 3 },
  play: playTo(
    'result',
    async game => {
      await answering(true, false)(game);
      while (game.settings.questions && game.all('number').length > 0) await game.answerPuzzle();
    },
    async game => {
      await game.sees('prompt', 'All done!');
      await game.sees('result', '2 of 3 right');
      await expect(game.all('star earned')).toHaveLength(1);
    },
  ),
};

export const PractiseMyMistakes: StoryObj = {
  args: { questions: 3 },
  play: playTo(
    'progress',
    async game => {
      const missed = await answering(false, false, true)(game);
      await game.host.end();
      const { id } = await game.host.getSession();
      await game.press('practise');
      return { missed, id };
    },
    async (game, { missed, id }) => {
      await expect(await game.answerPuzzle()).toBe(missed);
      await expect(await game.host.getSession()).toMatchObject({ practiceOf: id, outcome: 'playing' });
    },
  ),
};

export const PracticeStopped: StoryObj = {
  play: playTo(
    'result',
    async game => {
      await answering(false)(game);
      await game.host.end();
      for (const button of ['practise', 'end']) await game.press(button);
    },
    async game => {
      await game.sees('prompt', 'Practice stopped');
      await game.sees('result', 'Still to practise: 1');
    },
  ),
};

export const WithAHeader: StoryObj = {
  name: 'With a Header',
  parameters: { controls: { disable: true } },
  render: () => html`<math-game seed="week-3"><p slot="header">Week 3: play ten puzzles.</p></math-game>`,
  play: playTo('start', atOnce, game => expect(game.host.querySelector('p').offsetHeight).toBeGreaterThan(0)),
};

export const BadAttribute: StoryObj = {
  args: { difficulty: 'impossible' },
  play: playTo('error', atOnce, async game => {
    await game.sees('error', /difficulty.*easy, medium, or hard/);
    await expect(game.all('start')).toHaveLength(0);
  }),
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  play: playTo('feedback correct', answering(true), game => game.fitsWidth()),
};
