import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';
import { equationsPlayed } from '../../../test/support/sample-games';

const meta: Meta = { ...elementMeta('math-quiz'), title: 'Elements/math-quiz/Any sum' };
export default meta;

const listed = (facts: string) => ({ facts, order: 'listed', keypad: 'on' });

/** Presses Start, and types one answer if there is one. */
const answering = (answer?: string) => async (quiz: Player) => {
  await quiz.press('start');
  if (answer) await quiz.enter(answer);
};

export const Fractions: StoryObj = {
  args: listed('1/5+2/5, 3/4 = ?/12, 3/4 + 1/2'),
  play: playTo('feedback correct', answering('6/10'), quiz => quiz.sees('prompt', '3/4 = ?/12')),
};

export const Remainder: StoryObj = {
  args: listed('57 ÷ 8 = ? r ?'),
  play: playTo('answer', answering(), quiz => expect(quiz.all('answer')).toHaveLength(2)),
};

export const QuestionCopied: StoryObj = {
  args: listed('34/100'),
  play: playTo('feedback', answering('34/100'), quiz => quiz.sees('feedback', 'a decimal')),
};

export const Lesson: StoryObj = {
  args: { ...listed('2 + 3 x 4, 3 - 8'), teach: true },
  play: playTo('explanation', answering('20'), quiz => quiz.sees('strategy-step', '3 × 4 = 12')),
};

export const LongQuestionOnPhone: StoryObj = {
  ...ON_PHONE,
  args: listed('(250000 + 50000) x (12.5 - 3.25) - 25% of 8000'),
  play: playTo('answer', answering(), quiz => quiz.fitsWidth()),
};

export const Review: StoryObj = {
  play: playTo(
    'review',
    async quiz => {
      await quiz.host.restore(equationsPlayed());
      await quiz.press('details');
    },
    quiz => quiz.sees('line', '2 of 4 right'),
  ),
};
