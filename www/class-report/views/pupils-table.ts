// The report's first table: how each pupil is doing. On a phone each row is a card.
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { KNOWN_SHARE } from '../../../src/engine/questions/tally';
import { counted } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import { writeDay } from '../report/days';
import { weeksOf } from '../report/levels';
import { MIN_ANSWERS } from '../report/periods';
import { HELP_ACCURACY, HELP_MARK } from '../report/progress';
import { nextOf, type Pupil } from '../report/pupils';
import { averageMarkOf, type AverageMark, type ClassReport } from '../report/report';
import { tryName } from '../report/titles';
import { sparkline, trendDetail, trendText } from './charts';
import {
  chips,
  DASH,
  nameOf,
  namesOf,
  note,
  percent,
  redrawnFor,
  rightOf,
  section,
  small,
  wholePercent,
} from './common';
import { row, tableOfRows } from './table';

const COLUMNS = ['Pupil', 'Recently right', 'Trend', 'Average mark', 'Games', 'Practise next'];

const HELP_RULE =
  `A pupil needs help when under ${percent(HELP_ACCURACY)} of their recent answers are right, or they are under ` +
  `${percent(HELP_MARK)} in their latest marks or on a topic of the last two weeks.`;

const RECENT_RULES =
  `Recent answers are those of a pupil’s latest day of play. Fewer than ${MIN_ANSWERS} flag nobody. The trend compares them ` +
  'with earlier answers on the same topic or to the same facts. A missed fact stays in “Practise next” until the pupil gets it right, ' +
  `and a topic until ${percent(KNOWN_SHARE)} of its latest answers are right.`;

function recentCell({ recent, help }: Pupil): unknown {
  if (!recent) return DASH;
  const isLow = help?.reason === 'accuracy' || (help?.reason === 'mark' && recent.answered === 0);
  const share = isLow ? html`<strong>${percent(recent.share)}</strong>` : percent(recent.share);
  const figures = [share, small(recent.answered > 0 ? rightOf(recent) : 'mark only')];
  if (!help || isLow) return figures;
  const cause =
    help.reason === 'topic'
      ? html`${wholePercent(help.share)} in <bdi>${tryName(help.tried)}</bdi>`
      : `mark ${percent(help.share)}`;
  return [figures, html` <strong class="cause">${cause}</strong>`];
}

function pupilRow(pupil: Pupil, { mark, cutShort }: AverageMark, isUnlisted: boolean, page: ClassPage): TemplateResult {
  const { key, help, trend, weaknesses, games, drills, tries, marked } = pupil;
  const detail = trendDetail(pupil);
  return row(
    [
      [
        html`<button type="button" class="link" data-pupil=${key} @click=${() => page.showPupil(key)}>${nameOf(pupil)}</button>`,
        help && html` <span class="flag">Needs help</span>`,
        isUnlisted ? small('Not on the class list') : nothing,
      ],
      recentCell(pupil),
      html`<span class="trend ${trend?.direction ?? ''}">${trend && sparkline(weeksOf(marked))}${trendText(pupil)}</span>${detail ? small(detail) : nothing}`,
      mark === null ? DASH : [percent(mark), cutShort > 0 ? small(`${counted(cutShort, 'game')} stopped`) : nothing],
      [
        games,
        drills > 0 ? ` and ${counted(drills, 'drill')}` : nothing,
        small(`last on ${writeDay(tries[tries.length - 1].day)}`),
      ],
      weaknesses.length > 0 ? chips(nextOf(pupil)) : nothing,
    ],
    COLUMNS,
  );
}

/** A row for each pupil who has a result, and the names of those who have none. */
export function pupilsSection(report: ClassReport, page: ClassPage): TemplateResult {
  const { pupils, absent, roster } = report;
  const rows = repeat(
    pupils,
    ({ key }) => key,
    pupil => {
      const [average, isUnlisted] = [averageMarkOf(report, pupil), roster.isUnlisted(pupil)];
      return redrawnFor([pupil, average.mark, average.cutShort, isUnlisted], () =>
        pupilRow(pupil, average, isUnlisted, page),
      );
    },
  );
  return section(
    'pupils',
    'Pupils',
    note(HELP_RULE, html`<span class="screen-only"> Press a name for that pupil’s page.</span>`),
    pupils.length > 0 ? tableOfRows('Pupils', COLUMNS, rows) : nothing,
    redrawnFor([namesOf(absent)], () =>
      absent.length > 0 ? note(`No results yet from: ${namesOf(absent)}.`) : nothing,
    ),
    note(RECENT_RULES),
  );
}
