import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('math-quiz'), title: 'Feedback' };
export default meta;

const answering =
  (...marks: boolean[]) =>
  async (quiz: Player) => {
    await quiz.press('start');
    for (const right of marks) await quiz.answerProblem(right);
  };

export const ThreeInARow: StoryObj = {
  name: 'Three in a Row',
  play: playTo('run', answering(true, true, true), quiz => quiz.sees('run-notice', '3 in a row!')),
};

export const BrokenRun: StoryObj = {
  play: playTo('character thinking', answering(true, true, true, false), quiz => expect(quiz.all('run')).toEqual([])),
};

export const EveryAnswerRight: StoryObj = {
  args: { questions: 3 },
  play: playTo('frame won', answering(true, true, true), quiz => quiz.sees('improvement', 'Every answer right!')),
};

export const NoAnswerRight: StoryObj = {
  args: { questions: 2 },
  play: playTo('frame over', answering(false, false), quiz => expect(quiz.all('confetti')).toEqual([])),
};

export const WithSound: StoryObj = {
  args: { sound: true, keypad: 'on' },
  play: playTo('mute', answering(), quiz => expect(quiz.all('mute')[0]).toHaveAccessibleName('Mute sounds')),
};
