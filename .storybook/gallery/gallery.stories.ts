import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { expect } from 'storybook/test';
import { eventually } from '../support/play';
import { Gallery as Screens } from './gallery';

let screens: Screens | undefined;

const meta: Meta = {
  title: 'Gallery',
  // The tiles wear the brand alone, so that they show what is downloaded.
  globals: { theme: 'default' },
  parameters: {
    layout: 'fullscreen',
    ownPage: true,
    controls: { disable: true },
    // To show a story's markup, Storybook would move it off the page, which empties its frames.
    docs: { source: { type: 'code' } },
    // `test/screens` runs axe on the screens themselves.
    a11y: { options: { iframes: false } },
  },
  // This runs again at each change in the toolbar, which must keep the tiles.
  beforeEach() {
    screens ??= new Screens(scheme => addons.getChannel().emit(UPDATE_GLOBALS, { globals: { scheme } }));
    return () => {
      screens?.stop();
      screens = undefined;
    };
  },
  render(_, { globals }) {
    screens.setPage(globals.scheme, globals.lang);
    return screens.root;
  },
};
export default meta;

export const Gallery: StoryObj = {
  async play() {
    const { root } = screens;
    screens.start();
    await eventually(() => {
      if (root.isConnected && root.dataset.settled !== 'true') throw new Error('The screens in sight are not ready.');
    }, 90_000);
    if (root.isConnected) await expect(root.querySelector('figure').dataset.state).toBe('open');
  },
};
