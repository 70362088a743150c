import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { element, elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { playTo, type Player } from '../../../.storybook/support/story';
import savedMemory from '../../../test/fixtures/memory-v1.json';

const KEY = 'math-game-memory:zoë';

const meta: Meta = {
  ...elementMeta('math-game', { seed: 'week-3', player: 'Zoë', adaptive: true, remember: true }),
  title: 'Adaptive play',
  beforeEach({ parameters: { stored } }) {
    if (stored) localStorage.setItem(KEY, JSON.stringify(stored));
    else localStorage.removeItem(KEY);
    return () => localStorage.removeItem(KEY);
  },
};
export default meta;

const REMEMBERED = { parameters: { stored: savedMemory } };

const pressing =
  (...names: string[]) =>
  async (game: Player) => {
    for (const name of names) await game.press(name);
  };

export const AMissComesBack: StoryObj = {
  name: 'A Miss Comes Back',
  args: { remember: false },
  play: playTo(
    'feedback correct',
    async game => {
      await game.press('start');
      const missed = await game.answerPuzzle(false);
      for (let turn = 0; turn < 12; turn++) await game.answerPuzzle();
      return missed;
    },
    async (game, missed) => {
      await game.sees('prompt', `Select two numbers that add up to ${missed}`);
      await expect(localStorage.getItem(KEY)).toBeNull();
    },
  ),
};

export const RaceOpensWithAnEarlierMiss: StoryObj = {
  ...REMEMBERED,
  name: 'The Race Opens with an Earlier Miss',
  render: args => element('mathmatic-race', { ...args, tables: '7, 8', 'round-seconds': 'off' }),
  play: playTo('answer', pressing('start'), game => game.sees('prompt', /^(7 × 8|8 × 7)$/)),
};

export const NothingSavedYet: StoryObj = {
  play: playTo('memory-note', pressing('memory-toggle'), game => game.sees('memory-note', 'Nothing saved yet.')),
};

export const SavedFacts: StoryObj = {
  ...REMEMBERED,
  play: playTo('memory-count', pressing('memory-toggle'), async game => {
    await game.sees('memory-toggle', 'Zoë');
    await expect(game.texts('memory-count')).toEqual(['Still learning: 3', 'Known: 4']);
    await game.fitsWidth();
  }),
};

export const SavedFactsOnAPhone: StoryObj = {
  ...SavedFacts,
  ...ON_PHONE,
  name: 'Saved Facts at 320 px',
  parameters: { ...ON_PHONE.parameters, ...REMEMBERED.parameters },
};

export const AskedBeforeErasing: StoryObj = {
  ...REMEMBERED,
  play: playTo('memory-confirm', pressing('memory-toggle', 'memory-erase'), async game => {
    await expect(await game.find('memory-confirm')).toBeVisible();
    await expect(localStorage.getItem(KEY)).not.toBeNull();
  }),
};

export const Erased: StoryObj = {
  ...REMEMBERED,
  play: playTo('memory-note', pressing('memory-toggle', 'memory-erase', 'memory-confirm'), async game => {
    await game.sees('memory-note', 'Nothing saved yet.');
    await expect(localStorage.getItem(KEY)).toBeNull();
  }),
};

export const SavedByANewerRelease: StoryObj = {
  name: 'Saved by a Newer Release',
  parameters: { stored: { ...savedMemory, version: 2 } },
  play: playTo('memory-note', pressing('memory-toggle'), async game => {
    await game.sees('memory-note', 'Your facts cannot be saved here.');
    await expect(game.all('memory-erase')).toHaveLength(0);
  }),
};
