import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { element, elementMeta, ON_PHONE } from '../../.storybook/support/element';
import { player } from '../../.storybook/support/play';
import savedMemory from '../../test/fixtures/memory-v1.json';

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

async function openedMemory(canvasElement: HTMLElement) {
  const game = await player(canvasElement);
  await game.press('memory-toggle');
  return game;
}

export const AMissComesBack: StoryObj = {
  name: 'A Miss Comes Back',
  args: { remember: false },
  async play({ canvasElement }) {
    const game = await player(canvasElement);
    await game.press('start');
    const missed = await game.answerPuzzle(false);
    for (let turn = 0; turn < 3; turn++) await game.answerPuzzle();
    await game.sees('prompt', `Select two numbers that add up to ${missed}`);
    await expect(localStorage.getItem(KEY)).toBeNull();
  },
};

export const RaceOpensWithAnEarlierMiss: StoryObj = {
  ...REMEMBERED,
  name: 'The Race Opens with an Earlier Miss',
  render: args => element('mathmatic-race', { ...args, tables: '7, 8', 'round-seconds': 'off' }),
  async play({ canvasElement }) {
    const game = await player(canvasElement);
    await game.press('start');
    await game.sees('prompt', /^(7 × 8|8 × 7)$/);
  },
};

export const NothingSavedYet: StoryObj = {
  async play({ canvasElement }) {
    await (await openedMemory(canvasElement)).sees('memory-note', 'Nothing saved yet.');
  },
};

export const SavedFacts: StoryObj = {
  ...REMEMBERED,
  async play({ canvasElement }) {
    const game = await openedMemory(canvasElement);
    await expect(game.texts('memory-count')).toEqual(['Still learning: 3', 'Known: 4']);
    await game.fitsWidth();
  },
};

export const SavedFactsOnAPhone: StoryObj = {
  ...SavedFacts,
  ...ON_PHONE,
  name: 'Saved Facts at 320 px',
  parameters: { ...ON_PHONE.parameters, ...REMEMBERED.parameters },
};

export const AskedBeforeErasing: StoryObj = {
  ...REMEMBERED,
  async play({ canvasElement }) {
    const game = await openedMemory(canvasElement);
    await game.press('memory-erase');
    await expect(await game.find('memory-confirm')).toBeVisible();
    await expect(localStorage.getItem(KEY)).not.toBeNull();
  },
};

export const Erased: StoryObj = {
  ...REMEMBERED,
  async play({ canvasElement }) {
    const game = await openedMemory(canvasElement);
    await game.press('memory-erase');
    await game.press('memory-confirm');
    await game.sees('memory-note', 'Nothing saved yet.');
    await expect(localStorage.getItem(KEY)).toBeNull();
  },
};

export const SavedByANewerRelease: StoryObj = {
  name: 'Saved by a Newer Release',
  parameters: { stored: { ...savedMemory, version: 2 } },
  async play({ canvasElement }) {
    const game = await openedMemory(canvasElement);
    await game.sees('memory-note', 'Your facts cannot be saved here.');
    await expect(game.all('memory-erase')).toHaveLength(0);
  },
};
