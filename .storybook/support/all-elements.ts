import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { raceWith, tablesRace } from '../../test/support/sample-games';
import { holdClock } from './clock';
import { element } from './element';
import { player } from './play';

const shared = { seed: 'week-3', size: '420x500' };

const ELEMENTS = {
  'math-game': shared,
  'mathmatic-race': { ...shared, keypad: 'on' },
  'mystery-number': { ...shared, difficulty: 'medium' },
  'math-quiz': { ...shared, operations: 'add', sums: '10', missing: 'operand', keypad: 'on' },
  'math-worksheet': { ...shared, questions: '6', tables: '7' },
  'math-board': { ...shared, tables: '7', panels: '2' },
  'session-analysis': { ...shared, sessions: tablesRace('7, 8', 20) },
};

/** What stories of all the elements on one page share. */
export const ALL_ELEMENTS: Meta = {
  render: () => html`${Object.entries(ELEMENTS).map(([tag, args]) => element(tag, args))}`,
  beforeEach: holdClock,
  parameters: { controls: { disable: true } },
};

/** Takes each game into play, in any language, and gives a player for each element. */
export async function playAllElements(canvasElement: HTMLElement) {
  const players = await Promise.all(Object.keys(ELEMENTS).map(tag => player(canvasElement, tag)));
  const [bonds, race, trick, quiz, , board] = players;
  for (const button of ['start', 'next']) await board.press(button);
  await quiz.press('start');
  for (const button of ['start', 'next']) await trick.press(button);
  await race.host.restore(raceWith(24));
  await race.press('start');
  for (const button of ['start', 'number']) await bonds.press(button);
  scrollTo(0, 0);
  return players;
}
