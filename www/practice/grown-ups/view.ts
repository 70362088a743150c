// The screen for parents and teachers: about one child, or about the whole device.
import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { copyField } from '../../../src/browser/copy-text';
import type { Child } from '../../../src/storage/progress/child';
import { topicName } from '../../../src/locales/topic-name';
import { button } from '../../shared/button';
import { questionCard } from '../../shared/cards';
import { DAY_MS } from '../../../src/browser/days';
import { localReason } from '../../shared/links';
import { worksOffline } from '../../shared/offline';
import { liveText } from '../../shared/page';
import { writeLink } from '../page/link';
import type { PracticePage } from '../page/practice-page';
import type { ChildData, ImportState, PracticeState } from '../page/state';
import { isolated, languageOf, type PracticeKey, type PracticeTranslator } from '../page/translator';
import { isTable, PATH_FACTS, TOPICS, type PathTopic } from '../path/topics';
import {
  bar,
  dayFormat,
  languagePicker,
  messageLine,
  nameWithBadge,
  openButton,
  topBar,
  writeMinutes,
} from '../views/common';
import { topicLabel, topicRows } from '../views/topics';
import { answerImportQuestion, erase, erased, saveProgress, undoErase } from './files';
import { weeksOf, type Week } from './weeks';

const line = ({ text }: PracticeTranslator, key: PracticeKey): TemplateResult => html`<p>${liveText(text(key))}</p>`;

function panel({ text }: PracticeTranslator, title: PracticeKey, content: unknown): TemplateResult {
  return html`<section class="panel"><h2>${liveText(text(title))}</h2>${content}</section>`;
}

function weeksPanel({ i18n }: PracticeState, { progress, memory }: ChildData): TemplateResult {
  const { text } = i18n;
  const dates = dayFormat(i18n, { day: 'numeric', month: 'short', year: 'numeric' });
  const item = ({ monday, days, seconds, known, answered, correct }: Week): TemplateResult => html`
    <li>
      <span class="line">
        <span>${dates.formatRange(monday * DAY_MS, (monday + 6) * DAY_MS)}</span>
        <span>${text('memoryKnown', { n: known })}</span>
      </span>
      ${bar(known / PATH_FACTS.length, text('dailyKnown'))}
      <span class="figures">
        <span>${text('dailyDays', { n: days })}</span>
        <span>${writeMinutes(i18n, Math.max(1, Math.round(seconds / 60)))}</span>
        <span>${text('score', { correct, answered })}</span>
      </span>
    </li>
  `;
  const weeks = weeksOf(progress, memory).reverse();
  const list = html`<ol class="weeks" tabindex="0" aria-label=${text('dailyByWeek')}>${weeks.map(item)}</ol>`;
  return panel(i18n, 'dailyByWeek', weeks.length > 0 ? list : line(i18n, 'memoryEmpty'));
}

function backupPanel(state: PracticeState, page: PracticePage): TemplateResult {
  const { i18n, children, current } = state;
  const eraseLabel = current && i18n.text('dailyErase', { name: isolated(current.child.name) });
  return panel(
    i18n,
    'dailyKeep',
    html`
    ${line(i18n, 'dailyOnlyHere')} ${line(i18n, 'dailySafari')}
    <div class="row">
      ${children.length > 0 ? button(i18n.text('dailySave'), () => saveProgress(page), 'main') : nothing} ${openButton(page)}
    </div>
    ${messageLine(state)} ${eraseLabel ? button(eraseLabel, () => page.show({ name: 'erase' }), 'wrong') : nothing}
  `,
  );
}

function devicePanel({ i18n, speak }: PracticeState, page: PracticePage): TemplateResult {
  return panel(
    i18n,
    'dailyDevice',
    html`
    ${line(i18n, worksOffline() ? 'dailyOffline' : 'dailyOnline')} ${languagePicker(page)}
    <label class="choice"><input type="checkbox" .checked=${speak} @change=${() => page.chooseSpeech(!speak)} />${liveText(i18n.text('dailySpeak'))}</label>
  `,
  );
}

function linkPanel({ i18n, ticked, isCopied }: PracticeState, page: PracticePage): TemplateResult {
  const toggle = (topic: PathTopic): void =>
    page.update({ ticked: TOPICS.filter(each => ticked.includes(each) !== (each === topic)), isCopied: false });
  const tile = (topic: PathTopic): TemplateResult => html`
    <label title=${topicName(i18n, topic.id)}>
      <input type="checkbox" .checked=${ticked.includes(topic)} @change=${() => toggle(topic)} />${isTable(topic) ? topicLabel(i18n, topic) : topicName(i18n, topic.id)}
    </label>
  `;
  const copy = async (): Promise<void> =>
    page.update({ isCopied: await copyField(document.querySelector('#link') as HTMLTextAreaElement) });
  // A link in English leaves the language to each child's device.
  const link = writeLink(ticked, languageOf(i18n.lang) === 'en' ? null : i18n.lang);
  return panel(
    i18n,
    'dailyLink',
    html`
    ${topicRows(TOPICS, tile)}
    <textarea id="link" readonly dir="ltr" rows="3" aria-label=${i18n.text('dailyLink')} .value=${link}></textarea>
    ${localReason(link) ? line(i18n, 'dailyLinkLocal') : nothing} ${button(i18n.text('dailyCopy'), copy)}
    <p class="message" role="status">${liveText(isCopied ? i18n.text('dailyCopied') : '')}</p>
  `,
  );
}

/** A child's weeks, the file, the device's choices and a link for a class. */
function grownUpsScreen(state: PracticeState, page: PracticePage): TemplateResult {
  const { i18n, current } = state;
  const whose = current ? html`<bdi class="whose" translate="no">${current.child.name}</bdi>` : nothing;
  return html`
    <div class="screen">
      ${topBar(page, liveText(i18n.text('dailyGrownUps')), whose)} ${current ? guard([current.progress, i18n], () => weeksPanel(state, current)) : nothing}
      ${backupPanel(state, page)} ${devicePanel(state, page)} ${linkPanel(state, page)}
    </div>
  `;
}

/** The card that asks before a child is erased. */
function eraseCard({ i18n: { text } }: PracticeState, child: Child, page: PracticePage): TemplateResult {
  const name = isolated(child.name);
  return questionCard(text('dailyEraseAsk', { name }), [
    button(text('cancel'), () => page.show({ name: 'grown-ups' }), 'main'),
    button(text('dailyErase', { name }), () => erase(page, child), 'wrong'),
  ]);
}

/** The card that asks about the next child of a file: whether they are the one who has that name here, or should come back. */
function savedChildCard(
  { i18n: { text } }: PracticeState,
  question: PracticeKey,
  { waiting }: ImportState,
  page: PracticePage,
): TemplateResult {
  return questionCard(text(question, { name: isolated(waiting[0].child.name) }), [
    button(text('yes'), () => answerImportQuestion(page, true)),
    button(text('no'), () => answerImportQuestion(page, false)),
  ]);
}

/** The screen for grown-ups, or one of its questions. */
export function grownUpsView(page: PracticePage): unknown {
  const { state } = page;
  const { screen, current, i18n } = state;
  if (screen.name === 'erase' && current)
    return [topBar(page, nameWithBadge(current.child)), eraseCard(state, current.child, page)];
  if (!('opening' in screen)) return grownUpsScreen(state, page);
  const question = screen.name === 'same-child' ? 'dailySameChild' : 'dailyBringBack';
  return [topBar(page, liveText(i18n.text('dailyTitle'))), savedChildCard(state, question, screen.opening, page)];
}

/** A line for each child who was erased in this tab, with an Undo button. */
export function undoLines(page: PracticePage): TemplateResult[] {
  const { text } = page.state.i18n;
  return erased.list.map(
    saved => html`
      <div class="note">
        <p tabindex="-1" data-focus>${liveText(text('dailyErased', { name: isolated(saved.child.name) }))}</p>
        ${button(text('dailyUndo'), () => undoErase(page, saved), 'main')}
      </div>
    `,
  );
}
