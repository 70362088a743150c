import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import '../../../dist/math-hand-in.js';
import { element, elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { player } from '../../../.storybook/support/play';
import { atOnce, playTo } from '../../../.storybook/support/story';
import { resultsOfZoe } from '../../../test/support/sample-games';

const meta: Meta = { ...elementMeta('math-hand-in', {}), title: 'Elements/math-hand-in', tags: ['autodocs'] };
export default meta;

export const OneResult: StoryObj = {
  args: { sessions: resultsOfZoe(1) },
  play: playTo('qr', atOnce, handIn => handIn.sees('code-summary', 'Math Game · 4 of 6 right')),
};

export const Empty: StoryObj = {
  args: { size: '500x200' },
  play: playTo('empty', atOnce, handIn => handIn.sees('empty', 'Finish a game, then hand it in here.')),
};

export const AfterAGame: StoryObj = {
  args: { for: 'game' },
  render: args =>
    html`${element('math-game', { id: 'game', seed: 'week-3', questions: 1, player: 'Zoë' })}${element('math-hand-in', args)}`,
  play: playTo(
    'again',
    async (game, canvasElement) => {
      await game.press('start');
      await game.answerPuzzle();
      return player(canvasElement, 'math-hand-in');
    },
    (_, handIn) => handIn.sees('code-summary', 'Math Game · 1 of 1 right'),
  ),
};

export const InPartsOnAPhone: StoryObj = {
  ...ON_PHONE,
  args: { sessions: resultsOfZoe(1, 600) },
  play: playTo('qr-caption', atOnce, handIn => handIn.sees('qr-caption', /^Part \d of 2$/)),
};

export const WithTheList: StoryObj = {
  args: { sessions: resultsOfZoe(3), handedIn: ['0'], buttons: ['back', 'next-pupil'], size: '800x500' },
  play: playTo(
    'handed-in',
    handIn => handIn.press('primary'),
    async handIn => {
      await handIn.sees('primary', 'Next pupil');
      await expect(handIn.all('handed-in')).toHaveLength(3);
    },
  ),
};

export const TooLongForOneCode: StoryObj = {
  args: { sessions: resultsOfZoe(32, 120), handedIn: [] },
  play: playTo('primary', atOnce, handIn => handIn.sees('primary', 'Week by week')),
};

export const BadRecord: StoryObj = {
  args: { sessions: [{}, ...resultsOfZoe(1)], size: 'auto' },
  play: playTo('qr', atOnce, handIn => handIn.sees('error', 'This is not a game session record.')),
};
