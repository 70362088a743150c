// The screen for parents and teachers: about one child, or about the whole device.
import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { copyField } from '../../../src/browser/copy-text';
import type { Child } from '../../../src/storage/progress/child';
import { button } from '../../shared/button';
import { questionCard } from '../../shared/cards';
import { DAY_MS } from '../../shared/days';
import { localReason } from '../../shared/links';
import { worksOffline } from '../../shared/offline';
import { liveText } from '../../shared/page';
import { writeLink } from '../page/link';
import type { PracticePage } from '../page/practice-page';
import type { ChildData, ImportState, PracticeState } from '../page/state';
import { isolated, languageOf, topicName, type PracticeKey, type PracticeWords } from '../page/words';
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

const line = ({ text }: PracticeWords, key: PracticeKey): TemplateResult => html`<p>${liveText(text(key))}</p>`;

function panel({ text }: PracticeWords, title: PracticeKey, content: unknown): TemplateResult {
  return html`<section class="panel"><h2>${liveText(text(title))}</h2>${content}</section>`;
}

function weeksPanel({ words }: PracticeState, { progress, memory }: ChildData): TemplateResult {
  const { text } = words;
  const dates = dayFormat(words, { day: 'numeric', month: 'short', year: 'numeric' });
  const item = ({ monday, days, seconds, known, answered, correct }: Week): TemplateResult => html`
    <li>
      <span class="line">
        <span>${dates.formatRange(monday * DAY_MS, (monday + 6) * DAY_MS)}</span>
        <span>${text('memoryKnown', { n: known })}</span>
      </span>
      ${bar(known / PATH_FACTS.length, text('dailyKnown'))}
      <span class="figures">
        <span>${text('dailyDays', { n: days })}</span>
        <span>${writeMinutes(words, Math.max(1, Math.round(seconds / 60)))}</span>
        <span>${text('score', { correct, answered })}</span>
      </span>
    </li>
  `;
  const weeks = weeksOf(progress, memory).reverse();
  const list = html`<ol class="weeks" tabindex="0" aria-label=${text('dailyByWeek')}>${weeks.map(item)}</ol>`;
  return panel(words, 'dailyByWeek', weeks.length > 0 ? list : line(words, 'memoryEmpty'));
}

function backupPanel(state: PracticeState, page: PracticePage): TemplateResult {
  const { words, children, holder } = state;
  const eraseLabel = holder && words.text('dailyErase', { name: isolated(holder.child.name) });
  return panel(
    words,
    'dailyKeep',
    html`
    ${line(words, 'dailyOnlyHere')} ${line(words, 'dailySafari')}
    <div class="row">
      ${children.length > 0 ? button(words.text('dailySave'), () => saveProgress(page), 'main') : nothing} ${openButton(page)}
    </div>
    ${messageLine(state)} ${eraseLabel ? button(eraseLabel, () => page.show({ name: 'erase' }), 'wrong') : nothing}
  `,
  );
}

function devicePanel({ words, speak }: PracticeState, page: PracticePage): TemplateResult {
  return panel(
    words,
    'dailyDevice',
    html`
    ${line(words, worksOffline() ? 'dailyOffline' : 'dailyOnline')} ${languagePicker(page)}
    <label class="choice"><input type="checkbox" .checked=${speak} @change=${() => page.chooseSpeech(!speak)} />${liveText(words.text('dailySpeak'))}</label>
  `,
  );
}

function linkPanel({ words, ticked, isCopied }: PracticeState, page: PracticePage): TemplateResult {
  const toggle = (topic: PathTopic): void =>
    page.update({ ticked: TOPICS.filter(each => ticked.includes(each) !== (each === topic)), isCopied: false });
  const tile = (topic: PathTopic): TemplateResult => html`
    <label title=${topicName(words, topic)}>
      <input type="checkbox" .checked=${ticked.includes(topic)} @change=${() => toggle(topic)} />${isTable(topic) ? topicLabel(words, topic) : topicName(words, topic)}
    </label>
  `;
  const copy = async (): Promise<void> =>
    page.update({ isCopied: await copyField(document.querySelector('#link') as HTMLTextAreaElement) });
  // A link in English leaves the language to each child's device.
  const link = writeLink(ticked, languageOf(words.lang) === 'en' ? null : words.lang);
  return panel(
    words,
    'dailyLink',
    html`
    ${topicRows(TOPICS, tile)}
    <textarea id="link" readonly dir="ltr" rows="3" aria-label=${words.text('dailyLink')} .value=${link}></textarea>
    ${localReason(link) ? line(words, 'dailyLinkLocal') : nothing} ${button(words.text('dailyCopy'), copy)}
    <p class="message" role="status">${liveText(isCopied ? words.text('dailyCopied') : '')}</p>
  `,
  );
}

/** A child's weeks, the file, the device's choices and a link for a class. */
function grownUpsScreen(state: PracticeState, page: PracticePage): TemplateResult {
  const { words, holder } = state;
  const whose = holder ? html`<bdi class="whose" translate="no">${holder.child.name}</bdi>` : nothing;
  return html`
    <div class="screen">
      ${topBar(page, liveText(words.text('dailyGrownUps')), whose)} ${holder ? guard([holder.progress, words], () => weeksPanel(state, holder)) : nothing}
      ${backupPanel(state, page)} ${devicePanel(state, page)} ${linkPanel(state, page)}
    </div>
  `;
}

/** The card that asks before a child is erased. */
function eraseCard({ words: { text } }: PracticeState, child: Child, page: PracticePage): TemplateResult {
  const name = isolated(child.name);
  return questionCard(text('dailyEraseAsk', { name }), [
    button(text('cancel'), () => page.show({ name: 'grown-ups' }), 'main'),
    button(text('dailyErase', { name }), () => erase(page, child), 'wrong'),
  ]);
}

/** The card that asks about the next child of a file: whether they are the one who has that name here, or should come back. */
function savedChildCard(
  { words: { text } }: PracticeState,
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
  const { screen, holder, words } = state;
  if (screen.name === 'erase' && holder)
    return [topBar(page, nameWithBadge(holder.child)), eraseCard(state, holder.child, page)];
  if (!('opening' in screen)) return grownUpsScreen(state, page);
  const question = screen.name === 'same-child' ? 'dailySameChild' : 'dailyBringBack';
  return [topBar(page, liveText(words.text('dailyTitle'))), savedChildCard(state, question, screen.opening, page)];
}

/** A line for each child who was erased in this tab, with an Undo button. */
export function undoLines(page: PracticePage): TemplateResult[] {
  const { text } = page.state.words;
  return erased.list.map(
    saved => html`
      <div class="note">
        <p tabindex="-1" data-focus>${liveText(text('dailyErased', { name: isolated(saved.child.name) }))}</p>
        ${button(text('dailyUndo'), () => undoErase(page, saved), 'main')}
      </div>
    `,
  );
}
