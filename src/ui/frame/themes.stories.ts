import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { isBranded, loadBrand } from '../../../.storybook/brand/brand';
import { ALL_ELEMENTS, playAllElements } from '../../../.storybook/support/all-elements';
import { isDark } from '../../../test/support/colour';

const meta: Meta = { ...ALL_ELEMENTS, title: 'Themes' };
export default meta;

/** Asserts that every element has a light or a dark background, and that a theme reaches it unless there is none. */
const surface = (shade: 'light' | 'dark'): StoryObj => ({
  async play({ canvasElement, globals }) {
    const elements = await playAllElements(canvasElement);
    if (isBranded(loadBrand())) return;
    for (const element of elements) {
      const style = getComputedStyle(await element.find('frame'));
      await expect(isDark(style.backgroundColor)).toBe(shade === 'dark');
      await expect(style.getPropertyValue('--math-surface') === '').toBe(globals.theme === 'default');
    }
  },
});

export const Light: StoryObj = { ...surface('light'), globals: { theme: 'default', scheme: 'light' } };
export const Dark: StoryObj = { ...surface('dark'), globals: { theme: 'default', scheme: 'dark' } };
export const Chalkboard: StoryObj = { ...surface('dark'), globals: { theme: 'chalkboard' } };
export const Playful: StoryObj = { ...surface('light'), globals: { theme: 'playful' } };
export const Corporate: StoryObj = { ...surface('light'), globals: { theme: 'corporate', scheme: 'light' } };
export const CorporateDark: StoryObj = { ...surface('dark'), globals: { theme: 'corporate', scheme: 'dark' } };
