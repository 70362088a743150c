import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('math-quiz'), title: 'Elements/math-quiz/Choosing' };
export default meta;

const start = (quiz: Player) => quiz.press('start');

export const CountingOnPhone: StoryObj = {
  ...ON_PHONE,
  args: { answers: 'choose', topics: 'count-10', teach: true },
  play: playTo('choices', start, quiz => quiz.fitsWidth()),
};

export const Fractions: StoryObj = {
  args: { answers: 'choose', facts: '1/2 + 1/3' },
  play: playTo('choices', start, quiz => expect(quiz.all('choice')).toHaveLength(4)),
};

export const Lesson: StoryObj = {
  args: { answers: 'choose', facts: '7x8', teach: true },
  play: playTo(
    'explanation',
    async quiz => {
      await start(quiz);
      await quiz.press('show-me');
    },
    quiz => quiz.sees('feedback', 'Look, then choose the answer.'),
  ),
};
