import { DEFAULT_QUESTIONS } from '../../src/lms/mark';
import { el, type Child } from '../shared/dom';
import type { Problem } from './load-files';
import { HELP_ACCURACY, HELP_MARK, NEXT_FACTS, type Pupil, type PupilResult, type Try } from './pupils';
import type { Activity, Need, Report } from './report';
import { table } from './table';
import { counted, describeTime, english, OUTCOME_NAMES, writeFact } from './wording';

const MOST_COLUMNS = 30;
const FIRST_NEEDS = 12;
const LONG_FROM = 200;
const NOTHING = '–';

const { percent } = english;

const note = (...text: Child[]): HTMLElement => el('p', { class: 'note' }, ...text);
const small = (text: string): Child => el('small', {}, ` ${text}`);
const aside = (text: string): Child => small(`(${text})`);
const together = (...children: Child[]): HTMLElement => el('span', {}, ...children);
const share = (value: number | null): string => (value === null ? NOTHING : percent(value));
const rightOf = ({ correct, answered }: Pupil | Try): string => `${correct} of ${answered}`;

function markText({ session, mark, correct }: Try): string {
  if (mark !== null) return percent(mark);
  return session.game === 'mystery-number' ? `${correct} revealed` : 'no answers';
}

// A name in Arabic must not reorder what stands beside it.
const nameOf = ({ name }: Pupil): HTMLElement => el('bdi', {}, name);

function section(id: string, title: string, ...children: Child[]): HTMLElement {
  return el('section', { id }, el('h2', {}, title), ...children);
}

function pupilCells(pupil: Pupil): Child[] {
  const { help, accuracy, mark, weakFacts, answered } = pupil;
  const figure = (value: number | null, low: boolean): Child => (low ? el('strong', {}, share(value)) : share(value));
  return [
    together(nameOf(pupil), help && ' ', help && el('span', { class: 'flag' }, 'Needs help')),
    together(figure(accuracy, help === 'accuracy'), answered > 0 && aside(rightOf(pupil))),
    figure(mark, help === 'mark'),
    together(String(pupil.games), pupil.drills > 0 && aside(`and ${counted(pupil.drills, 'drill')}`)),
    el('ul', { class: 'chips' }, ...weakFacts.slice(0, NEXT_FACTS).map(fact => el('li', {}, writeFact(fact)))),
  ];
}

function pupilsSection({ pupils }: Report): HTMLElement {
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

function resultCell(result: PupilResult | undefined): Child {
  if (!result) return NOTHING;
  const { best, tries, extraTime } = result;
  const remarks = [
    best.session.outcome === 'playing' ? [OUTCOME_NAMES.playing] : [],
    tries.length > 1 ? [`${tries.length} tries`] : [],
    extraTime.map(describeTime),
  ].flat();
  return remarks.length > 0 ? together(markText(best), ...remarks.map(small)) : markText(best);
}

function marksSection({ pupils, activities }: Report): Child {
  const shown = activities.slice(-MOST_COLUMNS);
  const link = ({ number, title, seed }: Activity): Child =>
    el('a', { href: `#activity-${number}`, title }, `Activity ${number}`, seed !== null && small(seed));
  const rows = pupils.map(pupil => [nameOf(pupil), ...shown.map(({ key }) => resultCell(pupil.results.get(key)))]);
  return (
    activities.length > 1 &&
    section(
      'marks',
      'Best marks',
      note(
        'A column for each activity, oldest first.',
        shown.length < activities.length &&
          ` Only the last ${MOST_COLUMNS} fit here; all are listed below and in the CSV files.`,
      ),
      table('Best marks', ['Pupil', ...shown.map(link)], rows),
    )
  );
}

function factsSection({ sessions }: Report): Child {
  const withFacts = sessions.filter(({ game, attempts }) => game !== 'mystery-number' && attempts.length > 0);
  const grids = Object.assign(el('session-analysis', { size: 'auto' }), { sessions: withFacts });
  return withFacts.length > 0 && section('facts', 'The class’s facts', note('All pupils’ answers, added up.'), grids);
}

function needsTable(label: string, needs: readonly Need[]): HTMLElement {
  // Isolates do for plain text what <bdi> does, without an element for each of thousands of names.
  const names = (pupils: readonly Pupil[]): string => pupils.map(({ name }) => `\u2068${name}\u2069`).join(', ');
  const rows = needs.map(({ fact, pupils }) => [writeFact(fact), String(pupils.length), names(pupils)]);
  return table(label, ['Fact', 'Pupils', 'Who'], rows);
}

function needsSection({ needs }: Report): Child {
  const title = 'Who needs which facts';
  const others = needs.slice(FIRST_NEEDS);
  const more = counted(others.length, 'more fact');
  return (
    needs.length > 0 &&
    section(
      'needs',
      title,
      note('The facts that each pupil misses or is slow at, the most widely needed first.'),
      needsTable(title, needs.slice(0, FIRST_NEEDS)),
      others.length > 0 && el('details', {}, el('summary', {}, more), needsTable(more, others)),
    )
  );
}

function activityBlock({ number, game, title, seed, rows, differsFrom }: Activity): HTMLElement {
  const timed = game === 'mathmatic-race';
  const marked = game !== 'mystery-number';
  const header = ['Pupil', ...(marked ? ['Best mark', 'Right'] : ['Best try', 'Possible results']), 'Ending', 'Tries'];
  const cells = rows.map(({ pupil, result: { best, tries, extraTime, pauses } }) => [
    nameOf(pupil),
    markText(best),
    rightOf(best),
    OUTCOME_NAMES[best.session.outcome],
    tries.length > 1 ? together(String(tries.length), aside(tries.map(markText).join(', '))) : '1',
    ...(timed ? [extraTime.map(describeTime).join(', ') || NOTHING, String(pauses || NOTHING)] : []),
  ]);
  return el(
    'div',
    { id: `activity-${number}`, class: 'activity' },
    el('h3', {}, `${number}. ${title}`),
    note(
      `${counted(rows.length, 'pupil')}, `,
      ...(seed === null ? ['no shared seed.'] : ['seed “', el('bdi', {}, seed), '”.']),
    ),
    differsFrom !== undefined &&
      el(
        'p',
        { class: 'warning' },
        `Same seed as activity ${differsFrom}, but other settings. The link may have been edited.`,
      ),
    table(`Activity ${number}`, timed ? [...header, 'Extra time', 'Pauses'] : header, cells),
  );
}

function activitiesSection({ activities }: Report): Child {
  return (
    activities.length > 0 &&
    section(
      'activities',
      'Activities',
      note(
        'Games with the same settings, and the same seed where pupils share one. A Math Game’s mark is its right ' +
          `answers out of its questions (at least ${DEFAULT_QUESTIONS}, if it is endless). A race’s is its points out of the target, ` +
          'times its accuracy. Drills of mistakes and Mystery Number have no mark.',
      ),
      ...activities.map(activityBlock),
    )
  );
}

/** The report, ready for a page that has the styles of `class.css` and defines `<session-analysis>`. */
export function reportView(report: Report): HTMLElement {
  const caution = el(
    'p',
    { class: 'caution' },
    el('strong', {}, 'Results are self-reported.'),
    ' Pupils type their own names and can edit their files. Use this to plan practice, not as proof.',
  );
  const sections = [pupilsSection, marksSection, factsSection, needsSection, activitiesSection];
  return el(
    'div',
    { class: report.sessions.length > LONG_FROM && 'long' },
    caution,
    ...sections.map(make => make(report)),
  );
}

/** What was left out, each with its file and cause. */
export function problemsView(problems: readonly Problem[]): HTMLElement {
  const item = ({ file, cause }: Problem): HTMLElement =>
    el('li', {}, file !== undefined && el('strong', {}, el('bdi', {}, file), ': '), cause);
  const list = el('ul', { tabindex: '0', 'aria-label': 'Left out' });
  for (const problem of problems) list.append(item(problem));
  return el('div', { class: 'problems' }, el('h2', {}, 'Left out'), list);
}

/** One line on what the report holds. */
export function summaryOf({ pupils, sessions, drills, repeats }: Report): string {
  const needing = pupils.filter(pupil => pupil.help).length;
  return [
    `${counted(sessions.length, 'game')} from ${counted(pupils.length, 'pupil')}.`,
    needing > 0 && `${counted(needing, 'needs', 'need')} help.`,
    repeats > 0 && `${counted(repeats, 'repeat')} counted once.`,
    drills > 0 && `${counted(drills, 'drill')} not graded.`,
  ]
    .filter(Boolean)
    .join(' ');
}
