import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { element, elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';
import { bestBeaten, quizMissed, raceAgainstBest } from '../../../test/support/sample-games';

const meta: Meta = { ...elementMeta('math-quiz', { seed: 'week-3', teach: true }), title: 'Teaching' };
export default meta;

const asRace = (args: object) => element('mathmatic-race', args);

async function showMe(quiz: Player): Promise<void> {
  await quiz.press('start');
  await quiz.press('show-me');
}

const lesson = (facts: string, sentence: string, more = {}): StoryObj => ({
  args: { facts, ...more },
  play: playTo('explanation', showMe, quiz => quiz.sees('strategy', sentence)),
});

export const TimesFact = lesson('7x8', 'Split 7 into 5 and 2.');
export const MakingTen = lesson('8+6', 'Make 10 first.');
export const Subtraction = lesson('67-28', 'Start at 67 and count back 28.');
export const CountingUp = lesson('503-498', 'Count up from 498 to 503.');
export const PlaceValue = lesson('47x10', 'The digits move left. Each is worth 10 times as much.');
export const Division = lesson('56/8', 'Use the times fact.');
export const MissingNumber = lesson('3+?=10', 'How many more make 10?');
export const LargerNumbers = lesson('347x6', 'Split 347 into 300, 40, and 7.');
export const Phone = { ...lesson('12x12', 'Split 12 into 10 and 2.', { keypad: 'on' }), ...ON_PHONE };

export const Pictures: StoryObj = {
  args: { facts: '8+6', pictures: true, keypad: 'on' },
  play: playTo(
    'picture',
    quiz => quiz.press('start'),
    quiz => expect(quiz.all('picture-label').at(-1)).toHaveTextContent('?'),
  ),
};

export const PuzzleNumber: StoryObj = {
  render: args => element('math-game', args),
  play: playTo(
    'explanation',
    async game => {
      await game.press('start');
      await game.answerPuzzle(false);
    },
    game => game.sees('prompt', /^Not quite\. Try \d and \d\.$/),
  ),
};

export const MarksAtTheEnd: StoryObj = {
  name: 'Marks at the End',
  play: playTo(
    'explanation',
    async quiz => {
      await quiz.host.restore(quizMissed('9x7, 8+6, 14-6'));
      await quiz.press('details');
    },
    quiz => expect(quiz.all('picture')).toHaveLength(3),
  ),
};

export const GhostRunner: StoryObj = {
  render: asRace,
  play: playTo(
    'ghost',
    race => race.host.restore(raceAgainstBest(20)),
    race => race.sees('points', '4 / 20'),
  ),
};

export const BestBeaten: StoryObj = {
  render: asRace,
  play: playTo(
    'best',
    race => race.host.restore(bestBeaten()),
    race => race.sees('best', 'You beat your best!'),
  ),
};
