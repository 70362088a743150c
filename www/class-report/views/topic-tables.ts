// A line for each topic, the weakest first: for the class, for one activity, and for a pupil's parents.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Sum } from '../../../src/engine/questions/facts';
import type { Question } from '../../../src/engine/questions/question';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import type { TopicCount } from '../../../src/engine/reports/topic-layout';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import type { ReportedActivity } from '../report/activities';
import { countsOf, stateOf, topicsIn, type FactCounts, type FactState, type TimedCount } from '../report/fact-counts';
import { MIN_ANSWERS } from '../report/periods';
import type { Pupil } from '../report/pupils';
import { missedQuestions, type MissedQuestion } from '../report/questions';
import { labelled, nameOfTopic, writeQuestion } from '../report/wording';
import { collapsible, DASH, moreText, note, rightOf, small, timesText, wholePercent } from './common';
import { markOf } from './marks';
import { row, tableOfRows } from './table';
import { typeset } from './typeset';

const COLUMNS = [msg('Topic'), msg('Right'), msg('Missed questions')];

/** How many of a topic's missed questions show at first, and how many more when they are asked for. */
const MISSED = { shown: 3, more: 60 };

/** How many topics show at first. A few weeks of daily practice ask most of them. */
const FIRST_TOPICS = 15;

const IN_PLAIN_WORDS: Record<FactState, string> = {
  missed: msg('Needs practice'),
  slow: msg('Right, but slow'),
  fluent: msg('Going well'),
  right: msg('Going well'),
  unasked: DASH,
};

function missedDetail({ times, wrong: [commonest] }: MissedQuestion): unknown {
  if (!commonest) return times > 1 ? timesText(times) : msg('no answer');
  const [given, howOften] = [typeset(commonest[0]), timesText(times)];
  if (times === 1) return msg(html`answered ${given}`, { desc: 'After a missed question. Holds the wrong answer.' });
  if (commonest[1] === 1) return howOften;
  return msg(html`${howOften}, often answered ${given}`, {
    desc: 'After a missed question: “3 times, often answered 54”.',
  });
}

const missedChip = (missed: MissedQuestion): TemplateResult =>
  html`<li>${typeset(writeQuestion(missed.question))} <small>${missedDetail(missed)}</small></li>`;

const missedChips = (missed: readonly MissedQuestion[]): TemplateResult =>
  html`<ul class="chips">${missed.map(missedChip)}</ul>`;

const scoreCell = (score: Score): unknown => [wholePercent(score.correct / score.answered), small(rightOf(score))];

function topicRow(count: TopicCount<TimedCount>, name: string, page: ClassPage): TemplateResult {
  const missed = missedQuestions(count.misses);
  const others = missed.slice(MISSED.shown);
  const more = (): unknown => [
    missedChips(others.slice(0, MISSED.more)),
    others.length > MISSED.more ? note(msg('The rest are in “CSV by answer”.')) : nothing,
  ];
  const misses = [
    missedChips(missed.slice(0, MISSED.shown)),
    others.length > 0 && !page.state.isPrinting
      ? collapsible(page, `${name} ${count.topic.id}`, moreText(others.length), more)
      : nothing,
  ];
  return row([nameOfTopic(count.topic), scoreCell(count), missed.length > 0 ? misses : nothing], COLUMNS);
}

/**
 * The topics in some counts. The page remembers which parts are open by its `name`. With `withOthers`, a last row adds
 * up the answers that belong to none.
 */
export function topicTable(
  name: string,
  label: string,
  allCounts: readonly FactCounts[],
  page: ClassPage,
  withOthers: boolean,
): TemplateResult {
  const rows = topicsIn(...allCounts).map(count => topicRow(count, name, page));
  const others = totalScore(
    withOthers ? allCounts.flatMap(counts => [...counts.values()]).filter(({ topic }) => !topic) : [],
  );
  if (others.answered > 0) rows.push(row([msg('Other questions'), scoreCell(others), nothing], COLUMNS));
  const later = page.state.isPrinting || rows.length < FIRST_TOPICS + 5 ? [] : rows.splice(FIRST_TOPICS);
  const more = plural(
    msg('{count, plural, one {# more topic} other {# more topics}}', {
      id: 'report-more-topics',
      desc: 'Opens the rest of a table.',
    }),
    { count: later.length },
  );
  const rest = (): unknown => tableOfRows(labelled(label, more), COLUMNS, later);
  return html`<div class="topic-table">${tableOfRows(label, COLUMNS, rows)}${later.length > 0 ? collapsible(page, `${name} more`, more, rest) : nothing}</div>`;
}

/** How each topic of an activity went. It is printed only if the teacher has opened it. */
export function activityTopics({ key, number, results }: ReportedActivity, page: ClassPage): unknown {
  const name = `topics ${key}`;
  if (page.state.isPrinting && !page.state.expanded[name]) return nothing;
  const tries = [...results.values()].map(({ best }) => best).filter(({ findTopic }) => findTopic);
  const allCounts = tries.map(tried => countsOf(tried));
  if (topicsIn(...allCounts).length === 0) return nothing;
  return collapsible(page, name, msg('Topic by topic'), () => [
    note(msg('From each pupil’s best try, the hardest first.')),
    topicTable(name, msg(str`Topics of activity ${teacherI18n.number(number)}`), allCounts, page, true),
  ]);
}

function scoreSince(latest: Score, first: Score | null): string {
  const score = rightOf(latest);
  if (!first) return msg(str`${score} right`, { id: 'report-score-right', desc: 'Holds a score: “7 of 8 right”.' });
  return msg(str`${score} right (at first ${rightOf(first)})`, { desc: 'Holds two scores, such as “7 of 8”.' });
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
    const [topic, example] = [nameOfTopic(count.topic), typeset(writeQuestion(count.question as Question<Sum>))];
    const hasEarlier = before && before.answered >= MIN_ANSWERS && askedAgain.has(count.topic);
    return html`
      <li>
        ${markOf(state)}
        <p>${msg(html`<strong>${topic}</strong>, such as ${example}`)}</p>
        <p class="verdict">${labelled(IN_PLAIN_WORDS[state], scoreSince(count, hasEarlier ? before : null))}</p>
      </li>
    `;
  };
  const others = topics.slice(most);
  return html`
    <h3>${msg('Topics')}</h3>
    <ul class="pupil-topics">${topics.slice(0, most).map(line)}</ul>
    ${others.length > 0 ? note(plural(msg('In {count, plural, one {# other topic} other {# other topics}}: {score} right.', { desc: '{score} is such as “7 of 8”.' }), { count: others.length, score: rightOf(totalScore(others)) })) : nothing}
  `;
}
