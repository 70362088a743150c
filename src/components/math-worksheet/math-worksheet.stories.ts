import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo } from '../../../.storybook/support/story';
import { MIXED_LIST } from '../../../test/support/paper';

const meta: Meta = { ...elementMeta('math-worksheet'), title: 'Elements/math-worksheet', tags: ['autodocs'] };
export default meta;

/** A story's `play`, which checks how many there are of some parts. */
const showing = (counts: Record<string, number>) =>
  playTo('page', atOnce, async sheet => {
    for (const [name, count] of Object.entries(counts)) await expect(sheet.all(name)).toHaveLength(count);
    await sheet.fitsWidth();
  });

export const Default: StoryObj = { play: showing({ question: 20, 'answer-key': 0 }) };

export const VersionsAndKeys: StoryObj = {
  args: { heading: 'Week 3', tables: '7, 8', versions: 2, 'answer-key': true, link: 'https://example.org/week-3' },
  play: showing({ 'page-heading': 2, qr: 2, 'answer-key': 2 }),
};

export const AnyQuestion: StoryObj = {
  args: { facts: MIXED_LIST, order: 'listed', 'answer-key': true },
  play: showing({ 'page-heading': 1, gap: 32, 'key-answer': 32 }),
};

export const ASheetForEachPupil: StoryObj = {
  args: {
    questions: 6,
    'answer-key': true,
    sheets: [
      { player: 'Amir', facts: '7x8, 6x9' },
      { player: 'Zoë', facts: '3/4 of 24, 25% of 80' },
    ],
  },
  play: showing({ 'name-blank': 2, 'answer-key': 2 }),
};

export const OneQuestion: StoryObj = { args: { questions: 1 }, play: showing({ question: 1 }) };

export const SeveralPages: StoryObj = { args: { questions: 31 }, play: showing({ 'page-note': 2, 'score-blank': 1 }) };

export const LongHeadingAndName: StoryObj = {
  args: { heading: 'Times tables and division facts '.repeat(3), player: 'Zoë '.repeat(25) },
  play: showing({ page: 1 }),
};

export const OnAPhone: StoryObj = { ...AnyQuestion, ...ON_PHONE };

export const BadList: StoryObj = {
  args: { facts: '7x8, 5 ÷ 0' },
  play: playTo('error', atOnce, sheet => sheet.sees('error', /“5 ÷ 0”/)),
};
