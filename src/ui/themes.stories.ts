import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { ALL_ELEMENTS, playAllElements } from '../../.storybook/support/all-elements';

const meta: Meta = { ...ALL_ELEMENTS, title: 'Themes' };
export default meta;

/** Asserts the background of all the elements. */
const surface = (colour: string): StoryObj => ({
  async play({ canvasElement }) {
    for (const element of await playAllElements(canvasElement))
      await expect(await element.find('frame')).toHaveStyle({ backgroundColor: colour });
  },
});

export const Light: StoryObj = { ...surface('#fff'), globals: { theme: 'default', scheme: 'light' } };
export const Dark: StoryObj = { ...surface('#1b1c2b'), globals: { theme: 'default', scheme: 'dark' } };
export const Chalkboard: StoryObj = { ...surface('#22443a'), globals: { theme: 'chalkboard' } };
export const Playful: StoryObj = { ...surface('#fff7dc'), globals: { theme: 'playful' } };
export const Corporate: StoryObj = { ...surface('#f6f8fa'), globals: { theme: 'corporate', scheme: 'light' } };
export const CorporateDark: StoryObj = { ...surface('#151d25'), globals: { theme: 'corporate', scheme: 'dark' } };
