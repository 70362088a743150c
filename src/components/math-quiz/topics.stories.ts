import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('math-quiz'), title: 'Elements/math-quiz/Topics' };
export default meta;

const start = (quiz: Player) => quiz.press('start');

export const DoublesAndHalves: StoryObj = {
  args: { topics: 'doubles-50, halves-100', teach: true },
  play: playTo('answer', start, async quiz => expect((await quiz.find('prompt')).textContent).toMatch(/double|half/)),
};

export const CountingOnPhone: StoryObj = {
  ...ON_PHONE,
  args: { topics: 'count-20', keypad: 'on' },
  play: playTo('counters', start, quiz => quiz.fitsWidth()),
};

export const YearSixMix: StoryObj = {
  args: { topics: 'year-6', keypad: 'on' },
  play: playTo('answer', start, quiz => expect(quiz.all('key').length).toBeGreaterThan(11)),
};

export const UnknownTopic: StoryObj = {
  args: { topics: 'dubles-50' },
  play: playTo('error', atOnce, quiz => quiz.sees('error', 'Did you mean doubles-50?')),
};
