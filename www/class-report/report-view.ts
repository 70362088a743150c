import { html, nothing, type TemplateResult } from 'lit/html.js';
import { definitionOf } from '../../src/engine/games/lookup';
import { counted, english } from '../../src/locales/teacher/phrases';
import { hasTimeChoice, HELP_ACCURACY, HELP_MARK, NEXT_FACTS, type Pupil, type PupilResult, type Try } from './pupils';
import type { ClassReport, Need, ReportedActivity } from './report';
import { table } from './table';
import { describeTime, markRules, OUTCOME_NAMES, unmarkedWordsOf, writeFact } from './wording';

const MOST_COLUMNS = 30;
const FIRST_NEEDS = 12;
/** Above this many games, the browser is told to skip laying out what is off screen. */
const LONG_FROM = 200;
const DASH = '–';

const { percent } = english;

const note = (...text: unknown[]): TemplateResult => html`<p class="note">${text}</p>`;
const small = (text: string): TemplateResult => html`<small> ${text}</small>`;
const aside = (text: string): TemplateResult => small(`(${text})`);
const share = (value: number | null): string => (value === null ? DASH : percent(value));
const rightOf = ({ correct, answered }: Pupil | Try): string => `${correct} of ${answered}`;

// A name in Arabic must not reorder what stands beside it.
const nameOf = ({ name }: Pupil): TemplateResult => html`<bdi>${name}</bdi>`;

function markText({ session, mark, correct }: Try): string {
  if (mark !== null) return percent(mark);
  return unmarkedWordsOf(session.game)?.result(correct) ?? 'no answers';
}

function section(id: string, title: string, ...children: unknown[]): TemplateResult {
  return html`<section id=${id}><h2>${title}</h2>${children}</section>`;
}

function pupilCells(pupil: Pupil): unknown[] {
  const { help, accuracy, mark, weakFacts, answered, games, drills } = pupil;
  const figure = (value: number | null, low: boolean): unknown =>
    low ? html`<strong>${share(value)}</strong>` : share(value);
  return [
    [nameOf(pupil), help && html` <span class="flag">Needs help</span>`],
    [figure(accuracy, help === 'accuracy'), answered > 0 ? aside(rightOf(pupil)) : nothing],
    figure(mark, help === 'mark'),
    [games, drills > 0 ? aside(`and ${counted(drills, 'drill')}`) : nothing],
    html`<ul class="chips">${weakFacts.slice(0, NEXT_FACTS).map(fact => html`<li>${writeFact(fact)}</li>`)}</ul>`,
  ];
}

function pupilsSection({ pupils }: ClassReport): TemplateResult {
  return section(
    'pupils',
    'Pupils',
    note(
      `A pupil needs help when under ${percent(HELP_ACCURACY)} of their answers are right, or their best marks ` +
        `average under ${percent(HELP_MARK)}. Those pupils come first, the least accurate at the top.`,
    ),
    table('Pupils', ['Pupil', 'Right', 'Average mark', 'Games', 'Practise next'], pupils.map(pupilCells)),
  );
}

function resultCell(result: PupilResult | undefined): unknown {
  if (!result) return DASH;
  const { best, tries, extraTime } = result;
  const remarks = [
    best.session.outcome === 'playing' ? [OUTCOME_NAMES.playing] : [],
    tries.length > 1 ? [`${tries.length} tries`] : [],
    extraTime.map(describeTime),
  ].flat();
  return remarks.length > 0 ? [markText(best), remarks.map(small)] : markText(best);
}

function marksSection({ pupils, activities }: ClassReport): unknown {
  if (activities.length < 2) return nothing;
  const shown = activities.slice(-MOST_COLUMNS);
  const link = ({ number, title, seed }: ReportedActivity): TemplateResult =>
    html`<a href="#activity-${number}" title=${title}>Activity ${number}${seed === null ? nothing : small(seed)}</a>`;
  const rows = pupils.map(pupil => [nameOf(pupil), ...shown.map(({ key }) => resultCell(pupil.results.get(key)))]);
  const limit = ` Only the last ${MOST_COLUMNS} fit here; all are listed below and in the CSV files.`;
  return section(
    'marks',
    'Best marks',
    note('A column for each activity, oldest first.', shown.length < activities.length ? limit : nothing),
    table('Best marks', ['Pupil', ...shown.map(link)], rows),
  );
}

function factsSection({ sessions }: ClassReport): unknown {
  const withFacts = sessions.filter(({ game, attempts }) => definitionOf(game).facts && attempts.length > 0);
  if (withFacts.length === 0) return nothing;
  const grids = html`<session-analysis size="auto" .sessions=${withFacts}></session-analysis>`;
  return section('facts', 'The class’s facts', note('All pupils’ answers, added up.'), grids);
}

function needsTable(label: string, needs: readonly Need[]): TemplateResult {
  // These two characters isolate a name as <bdi> does, without an element for each of thousands of names.
  const names = (pupils: readonly Pupil[]): string => pupils.map(({ name }) => `\u2068${name}\u2069`).join(', ');
  const rows = needs.map(({ fact, pupils }) => [writeFact(fact), pupils.length, names(pupils)]);
  return table(label, ['Fact', 'Pupils', 'Who'], rows);
}

function needsSection({ needs }: ClassReport): unknown {
  if (needs.length === 0) return nothing;
  const title = 'Who needs which facts';
  const others = needs.slice(FIRST_NEEDS);
  const more = counted(others.length, 'more fact');
  return section(
    'needs',
    title,
    note('The facts that each pupil misses or is slow at, the most widely needed first.'),
    needsTable(title, needs.slice(0, FIRST_NEEDS)),
    others.length > 0 ? html`<details><summary>${more}</summary>${needsTable(more, others)}</details>` : nothing,
  );
}

function activityBlock({ number, game, title, seed, rows, differsFrom }: ReportedActivity): TemplateResult {
  const timed = hasTimeChoice(game);
  const header = ['Pupil', ...(unmarkedWordsOf(game)?.columns ?? ['Best mark', 'Right']), 'Ending', 'Tries'];
  const cells = rows.map(({ pupil, result: { best, tries, extraTime, pauses } }) => [
    nameOf(pupil),
    markText(best),
    rightOf(best),
    OUTCOME_NAMES[best.session.outcome],
    tries.length > 1 ? [tries.length, aside(tries.map(markText).join(', '))] : 1,
    ...(timed ? [extraTime.map(describeTime).join(', ') || DASH, pauses || DASH] : []),
  ]);
  const warning = `Same seed as activity ${differsFrom}, but other settings. The link may have been edited.`;
  return html`
    <div id="activity-${number}" class="activity">
      <h3>${number}. ${title}</h3>
      ${note(`${counted(rows.length, 'pupil')}, `, seed === null ? 'no shared seed.' : html`seed “<bdi>${seed}</bdi>”.`)}
      ${differsFrom === undefined ? nothing : html`<p class="warning">${warning}</p>`}
      ${table(`Activity ${number}`, timed ? [...header, 'Extra time', 'Pauses'] : header, cells)}
    </div>
  `;
}

function activitiesSection({ activities }: ClassReport): unknown {
  if (activities.length === 0) return nothing;
  return section(
    'activities',
    'Activities',
    note(`Games with the same settings, and the same seed where pupils share one. ${markRules()}`),
    activities.map(activityBlock),
  );
}

/** The report's tables and fact grids. */
export function reportView(report: ClassReport): TemplateResult {
  const sections = [pupilsSection, marksSection, factsSection, needsSection, activitiesSection];
  return html`
    <div class=${report.sessions.length > LONG_FROM ? 'long' : nothing}>
      <p class="caution">
        <strong>Results are self-reported.</strong> Pupils type their own names and can edit their files. Use this to
        plan practice, not as proof.
      </p>
      ${sections.map(draw => draw(report))}
    </div>
  `;
}
