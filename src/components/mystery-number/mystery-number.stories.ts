import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';

const meta: Meta = { ...elementMeta('mystery-number'), title: 'Elements/mystery-number', tags: ['autodocs'] };
export default meta;

const [EASY, MEDIUM, HARD] = [0, 1, 2];

/** Starts a trick and presses some buttons. The `difficulty` control, when it is set, takes the place of the choice. */
const starting =
  (choice: number, ...buttons: string[]) =>
  async (trick: Player) => {
    await trick.press('start');
    const choices = trick.all('choice').length;
    if (choices > 0) await trick.pressAt('choice', Math.min(choice, choices - 1));
    for (const button of buttons) await trick.press(button);
  };

const answering = (typed: string | number) => async (trick: Player) => {
  await starting(EASY)(trick);
  await trick.followCards(7);
  await trick.enter(typed);
};

const revealing =
  (choice: number, number: number, ...buttons: string[]) =>
  async (trick: Player) => {
    await starting(choice)(trick);
    // A number up to 10 fits whichever difficulty the control sets.
    await trick.enter(await trick.followCards(trick.settings.difficulty ? 7 : number));
    for (const button of buttons) await trick.press(button);
  };

const showsReveal = (number: number, line: string, lines: number) => async (trick: Player) => {
  await trick.sees('reveal', new RegExp(`^Your mystery number is ${number}$`));
  await expect(trick.all(line)).toHaveLength(lines);
};

export const Welcome: StoryObj = {
  play: playTo('start', atOnce, async trick => {
    await trick.sees('title', 'Mystery Number');
    await trick.sees('start', 'Start');
  }),
};

export const Chooser: StoryObj = {
  play: playTo(
    'choice',
    trick => trick.press('start'),
    trick => expect(trick.texts('choice')).toEqual(['Easy', 'Medium', 'Hard']),
  ),
};

export const ThinkOfANumber: StoryObj = {
  name: 'Think of a Number',
  args: { difficulty: 'medium' },
  play: playTo('next', starting(MEDIUM), async trick => {
    await trick.sees('prompt', 'Think of a whole number from 1 to 20');
    await expect(await trick.find('back')).toBeDisabled();
  }),
};

export const AStep: StoryObj = {
  play: playTo('step-count', starting(MEDIUM, 'next', 'next', 'next', 'back'), trick =>
    trick.sees('step-count', 'Step 2 of 5'),
  ),
};

export const NonNumericInput: StoryObj = {
  name: 'Non-numeric Input',
  play: playTo('answer', answering('banana'), async trick => {
    await trick.sees('feedback', 'Type a whole number');
    await expect(await trick.find('answer')).toHaveValue('banana');
    await expect((await trick.host.getSession()).attempts).toEqual([]);
  }),
};

export const ImpossibleResult: StoryObj = {
  play: playTo('steps', answering(9999), async trick => {
    await trick.sees('feedback wrong', 'no number from 1 to 10 leads to 9999');
    await expect(trick.all('step')).toHaveLength(3);
  }),
};

export const Cancelled: StoryObj = {
  play: playTo('again', starting(EASY, 'cancel'), async trick => {
    await trick.sees('prompt', 'Play again?');
    await expect((await trick.host.getSession()).attempts).toEqual([]);
  }),
};

export const RevealEasy: StoryObj = {
  play: playTo('reveal', revealing(EASY, 7), showsReveal(7, 'undone', 3)),
};

export const RevealMedium: StoryObj = {
  play: playTo('reveal', revealing(MEDIUM, 13), showsReveal(13, 'undone', 5)),
};

export const RevealHard: StoryObj = {
  play: playTo('reveal', revealing(HARD, 42), showsReveal(42, 'algebra', 7)),
};

export const NotMyNumber: StoryObj = {
  name: 'That’s Not My Number',
  play: playTo(
    'slip',
    async trick => {
      await revealing(EASY, 7, 'dispute')(trick);
      await trick.enter(6);
    },
    async trick => {
      await trick.sees('slip', /^From 6 the steps lead to \d+, not \d+\./);
      await expect(trick.all('worked')).toHaveLength(3);
    },
  ),
};

export const Finished: StoryObj = {
  play: playTo('result', revealing(EASY, 7, 'end'), async trick => {
    await trick.sees('result', '1 number revealed');
    await trick.sees('line', /revealed 7$/);
  }),
};

export const BadAttribute: StoryObj = {
  args: { operations: 'square' },
  play: playTo('error', atOnce, async trick => {
    await trick.sees('error', /operations.*add, subtract/);
    await expect(trick.all('start')).toHaveLength(0);
  }),
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  args: { keypad: 'on' },
  play: playTo(
    'answer',
    async trick => {
      await starting(EASY)(trick);
      await trick.followCards(7);
    },
    async trick => {
      await trick.fitsWidth();
      await expect((await trick.find('keypad')).getBoundingClientRect().bottom).toBeLessThan(500);
    },
  ),
};
