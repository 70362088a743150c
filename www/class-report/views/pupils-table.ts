// The report's first table: how each pupil is doing. On a phone each row is a card.
import { msg, str } from '@lit/localize';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { KNOWN_SHARE } from '../../../src/engine/questions/tally';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import { writeDay } from '../report/days';
import { weeksOf } from '../report/levels';
import { MIN_ANSWERS } from '../report/periods';
import { HELP_ACCURACY, HELP_MARK, type Help } from '../report/progress';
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

const COLUMNS = [
  msg('Pupil'),
  msg('Recently right', { desc: 'A column: the share of recent answers that were right.' }),
  msg('Trend'),
  msg('Average mark'),
  msg('Games'),
  msg('Practise next'),
];

const HELP_RULE = msg(
  str`A pupil needs help when under ${percent(HELP_ACCURACY)} of their recent answers are right, or they are under ${percent(HELP_MARK)} in their latest marks or on a topic of the last two weeks.`,
);

const RECENT_RULES = msg(
  str`Recent answers are those of a pupil’s latest day of play. Fewer than ${teacherI18n.number(MIN_ANSWERS)} flag nobody. The trend compares them with earlier answers on the same topic or to the same facts. A missed fact stays in “Practise next” until the pupil gets it right, and a topic until ${percent(KNOWN_SHARE)} of its latest answers are right.`,
);

function causeOf(help: Help): unknown {
  if (help.reason !== 'topic')
    return msg(str`mark ${percent(help.share)}`, { desc: 'Why a pupil needs help: a low mark.' });
  const [share, activity] = [wholePercent(help.share), tryName(help.tried)];
  return msg(html`${share} in <bdi>${activity}</bdi>`, {
    id: 'report-share-in-activity',
    desc: 'Why a pupil needs help: “40% in Times tables”.',
  });
}

function gamesCell({ games, drills, tries }: Pupil): unknown {
  const day = writeDay(tries[tries.length - 1].day);
  const count = teacherI18n.number(games);
  return [
    drills > 0
      ? plural(
          msg('{games} and {drills, plural, one {# drill} other {# drills}}', {
            desc: 'In the column “Games”. {games} is a number. A drill goes over mistakes.',
          }),
          { games: count, drills },
        )
      : count,
    small(msg(str`last on ${day}`, { desc: 'The date of a pupil’s last game.' })),
  ];
}

function recentCell({ recent, help }: Pupil): unknown {
  if (!recent) return DASH;
  const isLow = help?.reason === 'accuracy' || (help?.reason === 'mark' && recent.answered === 0);
  const share = isLow ? html`<strong>${percent(recent.share)}</strong>` : percent(recent.share);
  const figures = [
    share,
    small(recent.answered > 0 ? rightOf(recent) : msg('mark only', { desc: 'The result has a mark but no answers.' })),
  ];
  if (!help || isLow) return figures;
  return [figures, html` <strong class="cause">${causeOf(help)}</strong>`];
}

function pupilRow(pupil: Pupil, { mark, cutShort }: AverageMark, isUnlisted: boolean, page: ClassPage): TemplateResult {
  const { key, help, trend, weaknesses, marked } = pupil;
  const detail = trendDetail(pupil);
  return row(
    [
      [
        html`<button type="button" class="link" data-pupil=${key} @click=${() => page.showPupil(key)}>${nameOf(pupil)}</button>`,
        help && html` <span class="flag">${msg('Needs help')}</span>`,
        isUnlisted ? small(msg('Not on the class list')) : nothing,
      ],
      recentCell(pupil),
      html`<span class="trend ${trend?.direction ?? ''}">${trend && sparkline(weeksOf(marked))}${trendText(pupil)}</span>${detail ? small(detail) : nothing}`,
      mark === null
        ? DASH
        : [
            percent(mark),
            cutShort > 0
              ? small(plural(msg('{count, plural, one {# game stopped} other {# games stopped}}'), { count: cutShort }))
              : nothing,
          ],
      gamesCell(pupil),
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
    msg('Pupils'),
    note(HELP_RULE, html`<span class="screen-only"> ${msg('Press a name for that pupil’s page.')}</span>`),
    pupils.length > 0 ? tableOfRows(msg('Pupils'), COLUMNS, rows) : nothing,
    redrawnFor([namesOf(absent)], () =>
      absent.length > 0 ? note(msg(str`No results yet from: ${namesOf(absent)}.`)) : nothing,
    ),
    note(RECENT_RULES),
  );
}
