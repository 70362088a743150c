import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { player } from '../../../.storybook/support/play';

const meta: Meta = { ...elementMeta('mystery-number'), title: 'Elements/mystery-number', tags: ['autodocs'] };
export default meta;

async function started(canvasElement: HTMLElement, choice?: string) {
  const trick = await player(canvasElement);
  await trick.press('start');
  if (choice) await trick.press('choice', choice);
  return trick;
}

async function revealed(canvasElement: HTMLElement, choice: string, number: number) {
  const trick = await started(canvasElement, choice);
  await trick.enter(await trick.followCards(number));
  await trick.sees('reveal', new RegExp(`^Your mystery number is ${number}$`));
  return trick;
}

export const Welcome: StoryObj = {
  async play({ canvasElement }) {
    const trick = await player(canvasElement);
    await trick.sees('title', 'Mystery Number');
    await trick.sees('start', 'Start');
  },
};

export const Chooser: StoryObj = {
  async play({ canvasElement }) {
    await expect((await started(canvasElement)).texts('choice')).toEqual(['Easy', 'Medium', 'Hard']);
  },
};

export const ThinkOfANumber: StoryObj = {
  name: 'Think of a Number',
  args: { difficulty: 'medium' },
  async play({ canvasElement }) {
    const trick = await started(canvasElement);
    await trick.sees('prompt', 'Think of a whole number from 1 to 20');
    await expect(await trick.find('back')).toBeDisabled();
  },
};

export const AStep: StoryObj = {
  async play({ canvasElement }) {
    const trick = await started(canvasElement, 'Medium');
    for (const button of ['next', 'next', 'next', 'back']) await trick.press(button);
    await trick.sees('step-count', 'Step 2 of 5');
  },
};

export const NonNumericInput: StoryObj = {
  name: 'Non-numeric Input',
  async play({ canvasElement }) {
    const trick = await started(canvasElement, 'Easy');
    await trick.followCards(7);
    await trick.enter('banana');
    await trick.sees('feedback', 'Type a whole number');
    await expect(await trick.find('answer')).toHaveValue('banana');
    await expect((await trick.host.getSession()).attempts).toEqual([]);
  },
};

export const ImpossibleResult: StoryObj = {
  async play({ canvasElement }) {
    const trick = await started(canvasElement, 'Easy');
    await trick.followCards(7);
    await trick.enter(999);
    await trick.sees('feedback wrong', 'no number from 1 to 10 leads to 999');
    await expect(trick.all('step')).toHaveLength(3);
  },
};

export const Cancelled: StoryObj = {
  async play({ canvasElement }) {
    const trick = await started(canvasElement, 'Easy');
    await trick.press('cancel');
    await trick.sees('prompt', 'Play again?');
    await expect((await trick.host.getSession()).attempts).toEqual([]);
  },
};

export const RevealEasy: StoryObj = {
  async play({ canvasElement }) {
    await expect((await revealed(canvasElement, 'Easy', 7)).all('undone')).toHaveLength(3);
  },
};

export const RevealMedium: StoryObj = {
  async play({ canvasElement }) {
    await expect((await revealed(canvasElement, 'Medium', 13)).all('undone')).toHaveLength(5);
  },
};

export const RevealHard: StoryObj = {
  async play({ canvasElement }) {
    await expect((await revealed(canvasElement, 'Hard', 42)).all('algebra')).toHaveLength(7);
  },
};

export const Finished: StoryObj = {
  async play({ canvasElement }) {
    const trick = await revealed(canvasElement, 'Easy', 7);
    await trick.press('end');
    await trick.sees('result', '1 number revealed');
    await trick.sees('line', /revealed 7$/);
  },
};

export const BadAttribute: StoryObj = {
  args: { operations: 'square' },
  async play({ canvasElement }) {
    const trick = await player(canvasElement);
    await trick.sees('error', /operations.*add, subtract/);
    await expect(trick.all('start')).toHaveLength(0);
  },
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  args: { keypad: 'on' },
  async play({ canvasElement }) {
    const trick = await started(canvasElement, 'Easy');
    await trick.followCards(7);
    await trick.fitsWidth();
    await expect((await trick.find('keypad')).getBoundingClientRect().bottom).toBeLessThan(500);
  },
};
