import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import { element, elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { eventually, player } from '../../../.storybook/support/play';
import { atOnce, playTo } from '../../../.storybook/support/story';
import {
  allTablesRace,
  bondsPlayed,
  classRaces,
  raceWon,
  tablesRace,
  trickPlayed,
} from '../../../test/support/sample-games';
import { topicQuiz } from '../../../test/support/topic-records';

const meta: Meta = {
  ...elementMeta('session-analysis', { size: 'auto' }),
  title: 'Elements/session-analysis',
  tags: ['autodocs'],
};
export default meta;

export const MathGame: StoryObj = {
  args: { sessions: bondsPlayed(13) },
  play: playTo('summary', atOnce, async analysis => {
    await analysis.sees('heading', 'Game Session Data Analysed:');
    await expect(analysis.texts('line').map(line => line.split(':')[0])).toEqual([
      'Numbers you got correct',
      'Numbers you got wrong',
      'Percentage of win for numbers greater than or equal to 10',
      'Percentage of win for numbers less than 10',
    ]);
    await expect((await analysis.find('facts')).querySelectorAll('td')).toHaveLength(15);
  }),
};

export const Race: StoryObj = {
  args: { sessions: raceWon() },
  play: playTo('summary', atOnce, async analysis => {
    await analysis.sees('summary', /Points: 40.*Rounds: \d.*Accuracy: .*a minute: .*Missed facts: /);
  }),
};

export const Trick: StoryObj = {
  args: { sessions: trickPlayed() },
  play: playTo('summary', atOnce, async analysis => {
    await analysis.sees('summary', /Result 999 revealed no number.*revealed 13$/);
  }),
};

export const Empty: StoryObj = {
  args: { size: '500x200' },
  play: playTo('empty', atOnce, async analysis => {
    await analysis.sees('empty', 'No session to show yet.');
    await expect(analysis.all('download')).toHaveLength(0);
  }),
};

export const Live: StoryObj = {
  args: { for: 'game', size: '500' },
  render: args => html`${element('math-game', { id: 'game', seed: 'week-3' })}${element('session-analysis', args)}`,
  play: playTo(
    'feedback wrong',
    async (game, canvasElement) => {
      await game.press('start');
      const asked = [await game.answerPuzzle(), await game.answerPuzzle(false)];
      return { asked, analysis: await player(canvasElement, 'session-analysis') };
    },
    (_, { asked: [made, missed], analysis }) =>
      eventually(() =>
        expect(analysis.texts('line').slice(0, 2)).toEqual([
          `Numbers you got correct: [${made}]`,
          `Numbers you got wrong: [${missed}]`,
        ]),
      ),
  ),
};

export const FactGrid: StoryObj = {
  args: { sessions: tablesRace('2-9', 90) },
  play: playTo('facts', atOnce, async analysis => {
    const marks = ['fluent', 'slow', 'missed', 'unasked'].map(
      state => analysis.all(`fact ${state}`)[0].firstChild.textContent,
    );
    await expect(new Set(marks).size).toBe(4);
    await expect(analysis.all('chip')).toHaveLength(5);
    await expect(analysis.all('bar')).toHaveLength(10);
  }),
};

export const Tables1To99: StoryObj = {
  name: 'Tables 1 to 99',
  args: { sessions: allTablesRace() },
  play: playTo('facts', atOnce, async analysis => {
    await expect(analysis.all('fact missed').length).toBeGreaterThan(analysis.all('swatch missed').length);
    await expect(analysis.host.offsetHeight).toBeLessThan(1500);
    await analysis.fitsWidth();
  }),
};

export const Topics: StoryObj = {
  args: { sessions: topicQuiz({ topics: 'year-6' }, '++-+~') },
  play: playTo('topics', atOnce, async analysis => {
    await expect(analysis.all('topic')).toHaveLength(6);
    await analysis.sees('to-practise', 'Percentages of a number');
  }),
};

export const ManyPlayers: StoryObj = {
  args: { sessions: classRaces() },
  play: playTo('players', atOnce, async analysis => {
    const { tBodies } = await analysis.find('players');
    const rows = [...tBodies[0].rows].map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`);
    await expect(rows).toEqual(['Zoë 1', 'Amir 2', 'Mei 1', 'Olu 1', 'Sofía 1', 'Jan 1']);
  }),
};

export const BadRecord: StoryObj = {
  args: { sessions: [{ ...bondsPlayed(3), version: 99 }, bondsPlayed(5)] },
  play: playTo('error', atOnce, async analysis => {
    await analysis.sees('error', 'newer version 99');
    await analysis.sees('line', 'Numbers you got correct');
  }),
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  args: FactGrid.args,
  play: playTo('facts', atOnce, analysis => analysis.fitsWidth()),
};
