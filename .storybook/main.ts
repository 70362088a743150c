import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';
import { ROOT } from '../scripts/root.js';
import { screensForBrowser } from './gallery/for-browser.ts';

const BUILT_ENGINE = join(ROOT, 'dist/esm/engine.js');

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['./pages/*.mdx', './gallery/*.stories.ts', '../src/**/*.stories.ts', '../www/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  viteFinal: vite =>
    mergeConfig(vite, {
      plugins: [screensForBrowser()],
      // Stories use the built engine, so they add nothing to the coverage of its source.
      resolve: { alias: [{ find: /^(\.\.\/)+(src\/)?engine$/, replacement: BUILT_ENGINE }] },
      // A dependency that is found late reloads the page in the middle of a test.
      optimizeDeps: {
        include: [
          'lit',
          'lit/directives/guard.js',
          'lit/directives/live.js',
          'react',
          'storybook/actions',
          'storybook/internal/core-events',
          'storybook/preview-api',
        ],
      },
      // `node_modules` may be a link to a folder outside the project.
      server: { fs: { allow: [ROOT, realpathSync(join(ROOT, 'node_modules'))] } },
      build: { chunkSizeWarningLimit: 2000 },
    }),
};

export default config;
