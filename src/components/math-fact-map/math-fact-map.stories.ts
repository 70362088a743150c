import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo } from '../../../.storybook/support/story';
import '../../../dist/math-fact-map.js';
import { practiceDays, schoolDays } from '../../../test/support/practice-weeks';
import { EVERY_STATE, pathMemory } from '../../../test/support/sample-games';

const meta: Meta = {
  ...elementMeta('math-fact-map', { size: 'auto' }),
  title: 'Elements/math-fact-map',
  tags: ['autodocs'],
};
export default meta;

const [six, eleven] = [1, 6].map(year => practiceDays('Zoë', year, schoolDays(1)));

export const AgeSix: StoryObj = {
  args: { memory: six.memory },
  play: playTo('legend', atOnce, map => map.sees('frame', /Addition.*Multiplication/)),
};

export const AgeEleven: StoryObj = {
  args: { memory: eleven.memory },
  play: playTo('legend', atOnce, async map => {
    await expect(map.texts('subheading').indexOf('Ages 10–11')).toBeLessThan(
      map.texts('subheading').indexOf('Addition'),
    );
  }),
};

export const Compact: StoryObj = {
  args: { memory: six.memory, compact: true, size: '300x160' },
  play: playTo('small-map', atOnce, map =>
    expect(new Set(map.all('marks').map(({ part }) => part.value)).size).toBe(3),
  ),
};

export const Records: StoryObj = {
  args: { sessions: eleven.sessions },
  play: playTo('topics', atOnce, map => map.sees('legend', /Right so far/)),
};

export const ReadyMadeStates: StoryObj = {
  args: { states: EVERY_STATE },
  play: playTo('facts', atOnce, map => expect(map.all('swatch')).toHaveLength(7)),
};

export const Empty: StoryObj = {
  args: { size: '500x200' },
  play: playTo('empty', atOnce, map => map.sees('empty', 'Nothing to show yet.')),
};

export const NewerMemory: StoryObj = {
  args: { memory: { ...pathMemory(), version: 99 } },
  play: playTo('error', atOnce, map => map.sees('error', 'newer version 99')),
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px, with facts beyond the path',
  args: { memory: pathMemory() },
  play: playTo('others-section', atOnce, map => map.fitsWidth()),
};
