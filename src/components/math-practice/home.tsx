// A child's own screen.
import { h, type VNode } from '@stencil/core';
import { itemsOf } from '../../engine/practice/items';
import { countOf } from '../../engine/practice/knowledge';
import { shareDone } from '../../engine/practice/length';
import { pathTopicsNamed } from '../../engine/practice/stages';
import { enDailyChild } from '../../locales/english/daily-child';
import { waitingCount } from '../../storage/progress/hand-in';
import { shownName } from '../../storage/progress/listed-pupil';
import { choiceOf } from '../../storage/progress/practices';
import { character } from '../../ui/character/character';
import { button, FOCUS, spoken, type Content } from '../../ui/frame/box';
import { icon, PLAY, type Icon } from '../../ui/frame/icons';
import { animalButton } from './animal-picker';
import type { App, ChildData, Page } from './app';
import { nameOf } from './badge';
import { minutesFor } from './child-settings';
import { action, isolated, line, messageLines } from './pieces';
import { openPractice, type Practices } from './practices';
import { track, weekStrip, writeMinutes } from './progress-pieces';
import { example, topicTiles } from './topic-tiles';

/** The main button shows up to this many topics. */
const MAX_SHOWN = 4;

const SQUARES: Icon = ['squares', 'M3 3h6v6H3zM15 3h6v6h-6zM3 15h6v6H3zM15 15h6v6h-6z'];
const SEND: Icon = ['send', 'M12 15V3M6 9l6-6 6 6M4 16v5h16v-5'];

function startButton({ view, settings, today }: App, { child, progress }: ChildData, practices: Practices): VNode {
  const { text, percent } = view.extend(enDailyChild).i18n;
  const minutes = minutesFor(settings, child);
  const open = openPractice(progress, today, settings.topics);
  const ids = open ? choiceOf(open).topics : settings.topics;
  const topics = ids && pathTopicsNamed(ids);
  const share = open && Math.min(0.99, shareDone(open.session.attempts, minutes, topics && itemsOf(topics)));
  const detail =
    topics && topics.length <= MAX_SHOWN
      ? topics.map(topic => example(view, topic))
      : !open && writeMinutes(view, minutes);
  const label = [
    icon(PLAY),
    <span class="what">
      <span>{text(open ? 'dailyCarryOn' : 'dailyToday')}</span>
      {detail && <small aria-hidden="true">{detail}</small>}
      {share !== undefined && [track(share), spoken(percent(Math.round(100 * share) / 100))]}
    </span>,
  ];
  return button('start', 'main go', label, () => practices.start(), FOCUS);
}

function handInButton(app: App, { child, progress }: ChildData): Content {
  const { text, number } = app.view.extend(enDailyChild).i18n;
  const n = waitingCount(app.store, child.name);
  const count = n > 0 && [
    <span part="waiting" class="count" aria-hidden="true">
      {number(n)}
    </span>,
    spoken(text('dailyWaiting', { n })),
  ];
  const label = [icon(SEND), <span>{text('playHandIn')}</span>, count];
  return progress.results.size > 0 && button('hand-in', 'with-icon', label, () => app.show({ name: 'hand-in' }));
}

/** Every browser on an iPhone or iPad has Safari's engine. Safari does not erase the storage of an app on the home screen. */
function mayBeErased(): boolean {
  return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
}

/** A parent may never open the screen for grown-ups, so the warning that Safari may erase progress is shown here too. */
function safariNote(app: App, { progress }: ChildData): Content {
  const { text } = app.view.extend(enDailyChild).i18n;
  if (!app.device || progress.log.size === 0 || !mayBeErased()) return null;
  return (
    <div part="note" class="note" key="safari">
      {line(text('dailySafari'))}
      {action(text('dailySave'), () => app.saveProgress())}
    </div>
  );
}

/** The garden, today's practice, the week and the other topics. */
export function homePage(app: App, current: ChildData, practices: Practices): Page {
  const { text } = app.view.i18n;
  const { child, memory, progress } = current;
  const { scene, others } = topicTiles(app, current, practices);
  const mapLabel = [
    icon(SQUARES),
    <span>
      <span>{text('memoryElsewhere')}</span> <small>{text('memoryKnown', { n: countOf(memory, 'known') })}</small>
    </span>,
  ];
  return {
    lead: animalButton(app, child),
    title: nameOf(child),
    back: !app.settings.player && text('playNotYou', { name: isolated(shownName(child)) }),
    takesFocus: true,
    body: [
      scene,
      <div class="invitation" key="invitation">
        {character()}
        {startButton(app, current, practices)}
      </div>,
      weekStrip(app, progress),
      <slot name="welcome" />,
      <div class="buttons" key="buttons">
        {button('open-map', 'with-icon', mapLabel, () => app.show({ name: 'map' }))}
        {handInButton(app, current)}
        {button('grown-ups', '', text('dailyGrownUps'), () => app.show({ name: 'grown-ups' }))}
      </div>,
      safariNote(app, current),
      messageLines(app),
      others,
    ],
  };
}
