// A child's own screen, and the one that ends a practice.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { scoreOf } from '../../../src/engine/record/session';
import { STAR_SHARES } from '../../../src/engine/reports/stars';
import type { GameResult } from '../../../src/storage/progress/result';
import { topicName } from '../../../src/locales/topic-name';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import type { PracticePage } from '../page/practice-page';
import type { ChildData, PracticeState } from '../page/state';
import { isolated, topicSign } from '../page/translator';
import { countOf, currentTopic, starsFor } from '../path/knowledge';
import { PRACTICE_MINUTES } from '../path/length';
import { TOPICS, type PathTopic } from '../path/topics';
import { smallMap } from './fact-map';
import { icon, messageLine, nameWithBadge, topBar, visuallyHidden, weekStrip, writeMinutes } from './common';
import { topicLabel, topicRows } from './topics';

/** Today's button names up to this many of a teacher's topics. */
const MAX_NAMED = 4;

function todayButton({ i18n, link: { topics } }: PracticeState, page: PracticePage): TemplateResult {
  const detail =
    topics && topics.length <= MAX_NAMED
      ? topics.map(topic => html`<span dir="ltr">${topicSign(i18n, topic)}</span>`)
      : writeMinutes(i18n, PRACTICE_MINUTES);
  return html`
    <button type="button" class="main go" @click=${() => page.practise()}>
      ${icon('play')}
      <span><span>${liveText(i18n.text('dailyToday'))}</span><small aria-hidden="true">${detail}</small></span>
    </button>
  `;
}

function topicTile(
  { i18n }: PracticeState,
  { memory }: ChildData,
  topic: PathTopic,
  isCurrent: boolean,
  page: PracticePage,
): TemplateResult {
  const earned = starsFor(memory, topic);
  const step = isCurrent ? 'step' : nothing;
  return html`
    <button type="button" title=${topicName(i18n, topic.id)} aria-current=${step} @click=${() => page.practise(topic)}>
      ${topicLabel(i18n, topic)}
      <span class="stars">${STAR_SHARES.map((_, place) => icon('star', place < earned ? 'earned' : ''))}</span>
      ${visuallyHidden(i18n.text('stars', { n: earned, total: STAR_SHARES.length }))}
    </button>
  `;
}

/** Every browser on an iPhone or iPad has Safari's engine. Safari does not erase the storage of an app on the home screen. */
function mayBeErased(): boolean {
  return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
}

/** A parent may never open the screen for grown-ups, so the warning that Safari may erase progress is shown here too. */
function safariNote(state: PracticeState, { progress }: ChildData, page: PracticePage): unknown {
  const { text } = state.i18n;
  if (progress.log.size === 0 || !mayBeErased()) return nothing;
  return html`<div class="note small"><p>${liveText(text('dailySafari'))}</p>${button(text('dailySave'), () => page.saveProgress())}</div>`;
}

/** Today's practice, the week, the map and the topics. */
export function homeScreen(state: PracticeState, childData: ChildData, page: PracticePage): TemplateResult {
  const { i18n, link } = state;
  const { text } = i18n;
  const { child, memory, progress } = childData;
  const current = currentTopic(memory, child.start ?? null);
  return html`
    <div class="screen">
      ${topBar(page, nameWithBadge(child), nothing, text('playNotYou', { name: isolated(child.name) }))}
      <div class="overview">
        ${todayButton(state, page)} ${weekStrip(state, progress)}
        <button type="button" class="map" @click=${() => page.show({ name: 'map' })}>
          <span class="line"><span>${liveText(text('memoryElsewhere'))}</span><span>${liveText(text('memoryKnown', { n: countOf(memory, 'known') }))}</span></span>
          ${smallMap(i18n, memory)}
        </button>
      </div>
      <div class="row ways-on">
        ${progress.results.size > 0 ? button(text('playHandIn'), () => page.handIn(child.name)) : nothing}
        ${button(text('dailyGrownUps'), () => page.show({ name: 'grown-ups' }))}
      </div>
      ${safariNote(state, childData, page)} ${messageLine(state)}
      <h2>${liveText(text('dailyTopics'))}</h2>
      ${topicRows(link.topics ?? TOPICS, topic => topicTile(state, childData, topic, topic === current, page))}
    </div>
  `;
}

/** The end of a practice: the score, the facts that it added, and the week. */
export function doneScreen(
  state: PracticeState,
  { progress, memory }: ChildData,
  { session, gained = 0 }: GameResult,
  page: PracticePage,
): TemplateResult {
  const { text, number } = state.i18n;
  const known = countOf(memory, 'known');
  return html`
    <div class="screen finish">
      <span class="seal">${icon('tick')}</span>
      <h1 tabindex="-1" data-focus>${liveText(text('finished'))}</h1>
      <p>${liveText(text('score', { ...scoreOf(session) }))}</p>
      <div class="map">
        <span class="line">
          <span>${liveText(text('memoryKnown', { n: known }))}</span>
          ${gained > 0 ? html`<span class="gained" dir="ltr">+${number(gained)}</span>` : nothing}
        </span>
        ${smallMap(state.i18n, memory)}
      </div>
      ${weekStrip(state, progress)} ${button(text('next'), () => page.back(), 'main')}
    </div>
  `;
}
