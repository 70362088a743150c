import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import { element, elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('math-question', {}), title: 'Elements/math-question', tags: ['autodocs'] };
export default meta;

const EGGS = html`A box holds 6 eggs. How many are in 4 boxes?
  <span slot="explanation">Four sixes: 6, 12, 18, 24.</span>`;

export const InASentence: StoryObj = {
  args: { ask: '4 × 6' },
  render: args => html`<p>Try one: ${element('math-question', args)}</p>`,
  play: playTo(
    'correct',
    question => question.enter('24'),
    question => question.sees('feedback', 'Right!'),
  ),
};

export const MissedSum: StoryObj = {
  args: { ask: '9 × 7' },
  play: playTo(
    'picture',
    question => question.enter('61'),
    question => question.sees('feedback', 'Not quite. Look, then type the answer.'),
  ),
};

export const OwnWordsOnAPhone: StoryObj = {
  ...ON_PHONE,
  render: () => html`<math-question answer="24" unit="eggs">${EGGS}</math-question>`,
  play: playTo(
    'explanation',
    question => question.enter('10'),
    question => question.sees('unit', 'eggs'),
  ),
};

export const Remainder: StoryObj = {
  args: { ask: '57 ÷ 8', answer: '7 r 1' },
  play: playTo('remainder-sign', atOnce, question => expect(question.all('answer')).toHaveLength(2)),
};

export const MissingAnswer: StoryObj = {
  render: () => html`<math-question>${EGGS}</math-question>`,
  play: playTo('error', atOnce, question => question.sees('error', /^“A box holds 6 eggs.+needs an “answer”/)),
};

export const InAForm: StoryObj = {
  args: { ask: '3/4 of 24', name: 'share', required: true },
  render: args =>
    html`<form method="dialog">
      <p>${element('math-question', args)}</p>
      <button>Send</button> <button type="reset">Reset</button>
    </form>`,
  play: playTo(
    'correct',
    async (question, canvasElement) => {
      await question.enter('18');
      return canvasElement.querySelector('form');
    },
    (_, form) => expect(new FormData(form).get('share')).toBe('100'),
  ),
};
