import type { Preview } from '@storybook/web-components-vite';
import '../dist/math-game-elements.js';
import { ElementPage } from './support/element-page';
import { guardFocus, isControlInUse } from './support/focus';
import { replayOnControls } from './support/story';
import { applyToolbar, TOOLBAR } from './support/toolbar';
import './preview.css';

replayOnControls();
guardFocus(window, () => !isControlInUse());

const preview: Preview = {
  globalTypes: TOOLBAR,
  initialGlobals: { theme: 'default', scheme: 'light', lang: 'en' },
  decorators: [applyToolbar],
  parameters: {
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { expanded: true },
    docs: { page: ElementPage, toc: { headingSelector: 'h2' } },
    viewport: {
      options: {
        phone: { name: 'Small phone, 320 × 568', styles: { width: '320px', height: '568px' }, type: 'mobile' },
        strip: { name: 'Low frame, 1024 × 350', styles: { width: '1024px', height: '350px' }, type: 'tablet' },
      },
    },
    options: {
      storySort: {
        order: ['Getting started', 'Gallery', 'Theming', 'Accessibility', 'Themes', 'Languages', '*', 'Elements'],
      },
    },
  },
};

export default preview;
