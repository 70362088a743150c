// A line for each topic, the weakest first: for the class, for one activity, and for a pupil's parents.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Sum } from '../../../src/engine/questions/facts';
import type { Question } from '../../../src/engine/questions/question';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import type { TopicCount } from '../../../src/engine/reports/topic-layout';
import { counted } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import type { ReportedActivity } from '../report/activities';
import { countsOf, stateOf, topicsIn, type FactCounts, type FactState, type TimedCount } from '../report/fact-counts';
import { MIN_ANSWERS } from '../report/periods';
import type { Pupil } from '../report/pupils';
import { missedQuestions, type MissedQuestion } from '../report/questions';
import { nameOfTopic, writeQuestion } from '../report/wording';
import { collapsible, DASH, note, rightOf, small, wholePercent } from './common';
import { markOf } from './marks';
import { row, tableOfRows } from './table';
import { typeset } from './typeset';

const COLUMNS = ['Topic', 'Right', 'Missed questions'];

/** How many of a topic's missed questions show at first, and how many more when they are asked for. */
const MISSED = { shown: 3, more: 60 };

/** How many topics show at first. A few weeks of daily practice ask most of them. */
const FIRST_TOPICS = 15;

const IN_PLAIN_WORDS: Record<FactState, string> = {
  missed: 'Needs practice',
  slow: 'Right, but slow',
  fluent: 'Going well',
  right: 'Going well',
  unasked: DASH,
};

function missedChip({ question, times, wrong: [commonest] }: MissedQuestion): TemplateResult {
  const given = commonest && typeset(commonest[0]);
  const detail =
    times > 1
      ? [`${times} times`, commonest?.[1] > 1 ? html`, often answered ${given}` : nothing]
      : (given && html`answered ${given}`) || 'no answer';
  return html`<li>${typeset(writeQuestion(question))} <small>${detail}</small></li>`;
}

const missedChips = (missed: readonly MissedQuestion[]): TemplateResult =>
  html`<ul class="chips">${missed.map(missedChip)}</ul>`;

const scoreCell = (score: Score): unknown => [wholePercent(score.correct / score.answered), small(rightOf(score))];

function topicRow(count: TopicCount<TimedCount>, name: string, page: ClassPage): TemplateResult {
  const missed = missedQuestions(count.misses);
  const others = missed.slice(MISSED.shown);
  const more = (): unknown => [
    missedChips(others.slice(0, MISSED.more)),
    others.length > MISSED.more ? note('The rest are in “CSV by answer”.') : nothing,
  ];
  const misses = [
    missedChips(missed.slice(0, MISSED.shown)),
    others.length > 0 && !page.state.isPrinting
      ? collapsible(page, `${name} ${count.topic.id}`, `${others.length} more`, more)
      : nothing,
  ];
  return row([nameOfTopic(count.topic), scoreCell(count), missed.length > 0 ? misses : nothing], COLUMNS);
}

/** The topics in some counts. With `withOthers`, a last row adds up the answers that belong to none. */
export function topicTable(
  label: string,
  allCounts: readonly FactCounts[],
  page: ClassPage,
  withOthers: boolean,
): TemplateResult {
  const rows = topicsIn(...allCounts).map(count => topicRow(count, label, page));
  const others = totalScore(
    withOthers ? allCounts.flatMap(counts => [...counts.values()]).filter(({ topic }) => !topic) : [],
  );
  if (others.answered > 0) rows.push(row(['Other questions', scoreCell(others), nothing], COLUMNS));
  const later = page.state.isPrinting || rows.length < FIRST_TOPICS + 5 ? [] : rows.splice(FIRST_TOPICS);
  const more = `${later.length} more topics`;
  const rest = (): unknown => tableOfRows(`${label}: ${more}`, COLUMNS, later);
  return html`<div class="topic-table">${tableOfRows(label, COLUMNS, rows)}${later.length > 0 ? collapsible(page, `${label} more`, more, rest) : nothing}</div>`;
}

/** How each topic of an activity went. It is printed only if the teacher has opened it. */
export function activityTopics({ key, number, results }: ReportedActivity, page: ClassPage): unknown {
  const name = `topics ${key}`;
  if (page.state.isPrinting && !page.state.expanded[name]) return nothing;
  const tries = [...results.values()].map(({ best }) => best).filter(({ findTopic }) => findTopic);
  const allCounts = tries.map(tried => countsOf(tried));
  if (topicsIn(...allCounts).length === 0) return nothing;
  return collapsible(page, name, 'Topic by topic', () => [
    note('From each pupil’s best try, the hardest first.'),
    topicTable(`Topics of activity ${number}`, allCounts, page, true),
  ]);
}

/**
 * One pupil's `most` weakest topics, each with an example and in a parent's words. One that was asked in both their
 * `early` and their `late` play has its first score too.
 */
export function pupilTopics({ factCounts }: Pupil, early: FactCounts, late: FactCounts, most: number): unknown {
  const topics = topicsIn(factCounts);
  const askedAgain = new Set(topicsIn(late).map(({ topic }) => topic));
  const first = new Map(topicsIn(early).map(count => [count.topic, count]));
  const line = (count: TopicCount<TimedCount>): TemplateResult => {
    const [state, before] = [stateOf(count), first.get(count.topic)];
    const earlier =
      before && before.answered >= MIN_ANSWERS && askedAgain.has(count.topic) ? ` (at first ${rightOf(before)})` : '';
    return html`
      <li>
        ${markOf(state)}
        <p><strong>${nameOfTopic(count.topic)}</strong>, such as ${typeset(writeQuestion(count.question as Question<Sum>))}</p>
        <p class="verdict">${IN_PLAIN_WORDS[state]}: ${rightOf(count)} right${earlier}</p>
      </li>
    `;
  };
  const others = topics.slice(most);
  return html`
    <h3>Topics</h3>
    <ul class="pupil-topics">${topics.slice(0, most).map(line)}</ul>
    ${others.length > 0 ? note(`In ${counted(others.length, 'other topic')}: ${rightOf(totalScore(others))} right.`) : nothing}
  `;
}
