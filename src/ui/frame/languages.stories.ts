import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { ALL_ELEMENTS, playAllElements } from '../../../.storybook/support/all-elements';

const meta: Meta = { ...ALL_ELEMENTS, title: 'Languages' };
export default meta;

/** Asserts the language and direction of all the elements, and that a sum still reads left to right. */
const spoken = (lang: string, dir: string): StoryObj => ({
  globals: { lang },
  async play({ canvasElement }) {
    const elements = await playAllElements(canvasElement);
    for (const element of elements) {
      const frame = await element.find('frame');
      await expect([frame.lang, frame.dir]).toEqual([lang, dir]);
      await element.fitsWidth();
    }
    const [bonds, race] = elements;
    await expect(await bonds.read('end')).not.toBe('End Game');
    await expect(await race.find('prompt')).toHaveStyle({ direction: 'ltr' });
  },
});

export const German: StoryObj = { ...spoken('de', 'ltr') };
export const Arabic: StoryObj = { ...spoken('ar', 'rtl') };
