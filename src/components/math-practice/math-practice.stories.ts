import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import '../../../dist/math-practice.js';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';
import { practiceAt, progressFile, savedChild } from '../../../test/support/practice-history';
import { practiceDays, schoolDays } from '../../../test/support/practice-weeks';

/** A store that forgets every save, so that each story begins alike and leaves the device alone. */
const storeWith = (progress: string | null) => ({ load: () => progress, save: () => undefined });
const refuse = () => Promise.reject(new Error('The server is down.'));

const THREE_WEEKS = [2, 3, 5, 10, 11, 17].map(day => practiceAt(Date.UTC(2026, 2, day, 9), '++++-+++~+'));
const WITH_HISTORY = { store: storeWith(progressFile(savedChild(THREE_WEEKS))) };

function afterWeeks(year: number, weeks: number) {
  const { memory } = practiceDays('Zoë', year, schoolDays(weeks));
  return { year, store: storeWith(progressFile({ ...savedChild([]), memory })) };
}

const meta: Meta = {
  ...elementMeta('math-practice', { player: 'Zoë', seed: 'week-3', store: storeWith(null) }),
  title: 'Elements/math-practice',
};
export default meta;

const start = (practice: Player) => practice.press('start');

async function passOne(practice: Player) {
  await start(practice);
  await practice.press('show-me');
}

export const Home: StoryObj = { play: playTo('start', atOnce, practice => practice.sees('start', 'Today’s practice')) };

export const GardenInFlower: StoryObj = {
  args: afterWeeks(3, 3),
  play: playTo('flowering', atOnce, practice => expect(practice.all('flowering').length).toBeGreaterThan(5)),
};

export const PickAnAnimal: StoryObj = {
  play: playTo(
    'animal',
    practice => practice.press('change-animal'),
    practice => expect(practice.all('animal')).toHaveLength(16),
  ),
};

export const WhatGrew: StoryObj = {
  args: { topics: 'fractions-of' },
  play: playTo(
    'grown',
    practice => passOne(practice).then(() => document.querySelector('math-practice')?.end()),
    practice => practice.sees('section-title', 'Look what grew!'),
  ),
};

export const WhoIsPractising: StoryObj = {
  args: { player: undefined, store: undefined },
  play: playTo('grown-ups', atOnce, practice => expect(practice.all('back')).toEqual([])),
};

export const FiveYearOldOnPhone: StoryObj = {
  ...ON_PHONE,
  args: { year: 1, topics: 'count-10', keypad: 'on' },
  play: playTo('counters', start, practice => practice.fitsWidth()),
};

export const ElevenYearOld: StoryObj = {
  args: { year: 6, keypad: 'on' },
  play: playTo('answer', start, practice => expect(practice.all('key').length).toBeGreaterThan(11)),
};

export const Lesson: StoryObj = {
  args: { topics: 'fractions-of' },
  play: playTo('explanation', passOne, practice => practice.sees('feedback', 'Look, then type the answer.')),
};

export const HalfDone: StoryObj = {
  play: playTo(
    'start',
    practice => passOne(practice).then(() => practice.press('back')),
    practice => practice.sees('start', 'Carry on'),
  ),
};

export const EveryTopic: StoryObj = {
  play: playTo(
    'tile',
    practice => practice.press('more-topics'),
    practice => expect(practice.all('tile')).toHaveLength(72),
  ),
};

export const LongNameOnPhone: StoryObj = {
  ...ON_PHONE,
  args: { player: 'Maximiliane Wolkenstein-Rodenegg', ...WITH_HISTORY },
  play: playTo('waiting', atOnce, practice => practice.fitsWidth()),
};

export const GrownUps: StoryObj = {
  args: WITH_HISTORY,
  play: playTo(
    'past-week',
    practice => practice.press('grown-ups'),
    practice => expect(practice.all('past-week')).toHaveLength(3),
  ),
};

export const StoreDoesNotLoad: StoryObj = {
  args: { store: { load: refuse, save: refuse } },
  play: playTo('prompt', atOnce, practice => practice.sees('prompt', 'Trying again')),
};

export const StoreWithoutPlayer: StoryObj = {
  args: { player: undefined },
  play: playTo('error', atOnce, practice => practice.sees('error', '“store” needs a “player”')),
};
