import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = {
  ...elementMeta('math-board', { seed: 'week-3', size: '800x600', topics: 'year-4', questions: 10 }),
  title: 'Elements/math-board',
  tags: ['autodocs'],
};
export default meta;

const pressing =
  (...names: string[]) =>
  async (board: Player) => {
    for (const name of names) await board.press(name);
  };

const having = (counts: Record<string, number>) => async (board: Player) => {
  for (const [name, count] of Object.entries(counts)) await expect(board.all(name)).toHaveLength(count);
  await board.fitsWidth();
};

async function toReview(board: Player, marksTricky = false) {
  await board.press('start');
  if (marksTricky) await board.press('tricky');
  while (board.all('review').length === 0) await board.press('next');
}

export const Default: StoryObj = { play: playTo('start', atOnce, board => board.sees('result', '10 questions')) };

export const AQuestion: StoryObj = { play: playTo('prompt', pressing('start'), having({ prompt: 1, solution: 0 })) };

export const ItsAnswer: StoryObj = {
  args: { facts: '3/4 of 24', pictures: true },
  play: playTo('picture', pressing('start', 'next'), board => board.sees('solution', '18')),
};

export const Timed: StoryObj = {
  args: { 'question-seconds': 10, reveal: 'end', sound: true, speak: true },
  play: playTo('paused', pressing('start', 'pause'), having({ timer: 1 })),
};

export const FourVersions: StoryObj = {
  args: { panels: 4 },
  play: playTo('solution', pressing('start', 'next'), having({ 'panel-label': 4, solution: 4 })),
};

export const ThreeLevels: StoryObj = {
  args: { topics: 'count-10 | add-20 | times-7' },
  play: playTo('prompt', pressing('start'), having({ prompt: 3, counters: 1 })),
};

export const ShowHow: StoryObj = {
  args: { facts: '38+27' },
  play: playTo('solution', pressing('start', 'show-how', 'next'), having({ picture: 1, solution: 1 })),
};

export const MarkingTogether: StoryObj = {
  args: { reveal: 'end' },
  play: playTo(
    'solution',
    async board => {
      await toReview(board);
      await board.press('next');
    },
    having({ question: 10, solution: 1 }),
  ),
};

export const TrickyQuestions: StoryObj = {
  args: { questions: 1, site: 'https://example.org/maths/' },
  play: playTo(
    'chip',
    async board => {
      await toReview(board, true);
      await board.press('end');
    },
    having({ chip: 1, qr: 1, worksheet: 1 }),
  ),
};

export const NothingTricky: StoryObj = {
  args: { questions: 1 },
  play: playTo(
    'again',
    async board => {
      await toReview(board);
      await board.press('end');
    },
    having({ note: 1, worksheet: 0 }),
  ),
};

export const OnAPhone: StoryObj = { ...FourVersions, args: { panels: 4, size: 'auto' }, ...ON_PHONE };

export const TooManyLevels: StoryObj = {
  args: { topics: 'year-1 | year-2 | year-3 | year-4 | year-5' },
  play: playTo('error', atOnce, board => board.sees('error', /at most 4 levels/)),
};
