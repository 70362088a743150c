import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('math-quiz', { teach: true }), title: 'Teaching topics' };
export default meta;

async function showMe(quiz: Player): Promise<void> {
  await quiz.press('start');
  await quiz.press('show-me');
}

const lesson = (facts: string, sentence: string, more = {}): StoryObj => ({
  args: { facts, ...more },
  play: playTo('picture', showMe, quiz => quiz.sees('strategy', sentence)),
});

export const Counting = lesson('count 14', 'A full frame is 10. Count on from 10.');
export const Halving = lesson('half of 76', 'Split 76 into 60 and 16. Halve each part.');
export const FractionOf = lesson('3/4 of 24', 'Share 24 into 4 equal parts, and take 3 of them.');
export const Rounding = lesson('4698 to the nearest 100', '4698 is past halfway, so round up.');
export const Remainder = lesson('57/8 = ? r ?', 'Make groups of 8. What is left over is the remainder.');
export const Equivalents = lesson('3/4 = ?%', 'Per cent means out of 100.');
export const Phone = { ...lesson('1/2 + 1/3', 'First make the bottoms the same.', { keypad: 'on' }), ...ON_PHONE };
