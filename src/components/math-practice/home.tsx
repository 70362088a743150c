// A child's own screen, and the one that ends a practice.
import { h, type VNode } from '@stencil/core';
import { itemsOf } from '../../engine/practice/items';
import { countOf } from '../../engine/practice/knowledge';
import { shareDone } from '../../engine/practice/length';
import { pathTopicsNamed } from '../../engine/practice/stages';
import { totalScore } from '../../engine/questions/tally';
import type { Memory } from '../../engine/record/memory-format';
import { enDailyChild } from '../../locales/english/daily-child';
import { enMemory } from '../../locales/english/memory';
import { waitingCount } from '../../storage/progress/hand-in';
import { choiceOf } from '../../storage/progress/practices';
import { button, FOCUS, MATHS, spoken, type Content } from '../../ui/frame/box';
import { headline, mainButton } from '../../ui/game/screen';
import { FACT_MAP } from '../../ui/nested/features';
import type { App, ChildData, Page } from './app';
import { minutesFor } from './child-settings';
import { action, icon, isolated, line, messageLines, nameWithBadge } from './pieces';
import { openPractice, type Practices } from './practices';
import { track, weekStrip, writeMinutes } from './progress-pieces';
import type { Run } from './run';
import { example, topicTiles } from './topic-tiles';

/** The main button shows up to this many topics. */
const MAX_SHOWN = 4;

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
    icon('play'),
    <span class="what">
      <span>{text(open ? 'dailyCarryOn' : 'dailyToday')}</span>
      {detail && <small aria-hidden="true">{detail}</small>}
      {share !== undefined && [track(share), spoken(percent(Math.round(100 * share) / 100))]}
    </span>,
  ];
  return button('start', 'main go', label, () => practices.start(), FOCUS);
}

function smallMap({ view }: App, memory: Memory): VNode {
  return (
    <span class="small-map" key="small-map" aria-hidden="true">
      {view.use(FACT_MAP)?.factMap(view, memory, true)}
    </span>
  );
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
  const label = [<span>{text('playHandIn')}</span>, count];
  return progress.results.size > 0 && button('hand-in', '', label, () => app.show({ name: 'hand-in' }));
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

/** Today's practice, the week, the map and the topics. */
export function homePage(app: App, current: ChildData, practices: Practices): Page {
  const { text } = app.view.i18n;
  const { child, memory, progress } = current;
  const mapLabel = [
    <span class="line">
      <span>{text('memoryElsewhere')}</span> <span>{text('memoryKnown', { n: countOf(memory, 'known') })}</span>
    </span>,
    smallMap(app, memory),
  ];
  return {
    title: nameWithBadge(child.name),
    back: !app.settings.player && text('playNotYou', { name: isolated(child.name) }),
    takesFocus: true,
    body: [
      <div class="overview" key="overview">
        {startButton(app, current, practices)}
        {weekStrip(app, progress)}
        {button('open-map', 'map', mapLabel, () => app.show({ name: 'map' }))}
      </div>,
      <div class="buttons" key="buttons">
        {handInButton(app, current)}
        {button('grown-ups', '', text('dailyGrownUps'), () => app.show({ name: 'grown-ups' }))}
      </div>,
      safariNote(app, current),
      messageLines(app),
      topicTiles(app, current, practices),
    ],
  };
}

/** The end of a practice: the score, what it added, and the week. */
export function donePage(app: App, { child, progress, memory }: ChildData, { state, knownAtStart }: Run): Page {
  const { text, number } = app.view.extend(enMemory).i18n;
  const known = countOf(memory, 'known');
  const attempts = [...state.carried, ...state.session.attempts];
  const score = totalScore(attempts.map(({ correct }) => ({ answered: 1, correct: Number(correct) })));
  return {
    title: nameWithBadge(child.name),
    takesFocus: true,
    body: (
      <div class="finish">
        <div role="status">{headline(text('finished'), text('score', { ...score }))}</div>
        <div part="panel" class="map">
          <span class="line">
            <span>{text('memoryKnown', { n: known })}</span>{' '}
            {known > knownAtStart ? (
              <span part="gained" class="count" {...MATHS}>
                +{number(known - knownAtStart)}
              </span>
            ) : (
              // No fact is known on its first day, so this shows what the practice has begun.
              <span>{text('memoryLearning', { n: countOf(memory, 'learning') })}</span>
            )}
          </span>
          {smallMap(app, memory)}
        </div>
        {weekStrip(app, progress)}
        {mainButton('action main', text('next'), () => app.back())}
      </div>
    ),
  };
}
