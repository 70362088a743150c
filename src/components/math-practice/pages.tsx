// Chooses the screen to draw. One whose code is still loading shows only its title.
import { h } from '@stencil/core';
import { describeFaults } from '../../storage/progress/describe-faults';
import { CHEERS } from '../../ui/character/feature';
import type { Content } from '../../ui/frame/box';
import { FACT_MAP, HAND_IN } from '../../ui/nested/features';
import type { Page, PracticeView } from './app';
import { CHILD, GROWN_UPS } from './features';
import { namesPage, newNamePage } from './names';
import type { Navigation } from './navigation';
import { action } from './pieces';

/** A screen with only the title, and perhaps a message. */
export function plainPage({ i18n }: PracticeView, body?: Content): Page {
  return { title: i18n.text('dailyTitle'), body };
}

function loadingPage({ view, store, device }: Navigation): Page {
  return plainPage(
    view,
    <div class="card" role="status">
      {!device && store?.faults.size > 0 && (
        <p part="prompt" class="prompt">
          {view.i18n.text('dailyNotLoaded')}
        </p>
      )}
    </div>,
  );
}

/**
 * Were a feature asked for only by `CHILD`, the two would share that feature's file, whose exports would then change:
 * see `feature.ts`.
 */
function loadFeatures({ view, route }: Navigation): void {
  // It loads while the child reads their score.
  if (route.name === 'done') view.use(HAND_IN);
  if (route.name === 'map') view.use(FACT_MAP);
  if (route.name !== 'grown-ups') view.use(CHEERS);
}

/** The screen that the element is at. */
export function pageOf(app: Navigation): Page {
  const { view, route } = app;
  if (route.name === 'names') {
    if (app.device?.erasedChildren.size) view.use(GROWN_UPS);
    return namesPage(app, app.grownUps?.undoLines());
  }
  if (route.name === 'new-name') return newNamePage(app);
  if (route.name === 'loading') return loadingPage(app);
  loadFeatures(app);
  const { practices } = app;
  const page =
    route.name === 'grown-ups'
      ? view.use(GROWN_UPS) && app.grownUps?.page()
      : practices && CHILD.module?.childPage(app, practices);
  return page ?? { ...plainPage(view), back: view.i18n.text('back') };
}

/** What has gone wrong with the store, with the offer of a file. */
export function noticesOf(app: Navigation): Content {
  const { view, store, device, route } = app;
  if (route.name === 'loading' || !(store.faults.size > 0 || store.isLate)) return null;
  const { text } = view.i18n;
  return [
    <p part="notice">{device ? describeFaults(view.i18n, [...store.faults]) : text('dailyUnsaved')}</p>,
    (app.current || !!device?.children.size) && action(text('playSaveFile'), () => app.saveProgress()),
  ];
}
