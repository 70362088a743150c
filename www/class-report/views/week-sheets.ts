// A week's work on paper: one sheet for the classroom door, and a card for each pupil.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { dayOf } from '../../../src/browser/days';
import { fitsQrCode, qrCode } from '../../../src/browser/qr-picture';
import { button } from '../../shared/button';
import { weekLink } from '../../shared/week-link';
import { classNameOf } from '../page/class-actions';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { closeWeekSheets } from '../page/week-actions';
import { writeDay } from '../report/days';
import { hasTask, latestWeek, weekFor, type WeekWork } from '../report/weeks';
import { nameOf, note, redrawnFor } from './common';
import { tileOf } from './groups';

/** The title of a week, wherever it is posted. It names no class and no group. */
export const WEEK_TITLE = msg('This week’s maths');

/** A link's QR code. */
export function qrPicture(link: string): unknown {
  if (!fitsQrCode(link)) return nothing;
  const { size, squares } = qrCode(link);
  return html`<svg class="qr" role="img" aria-label=${msg('QR code')} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d=${squares} /></svg>`;
}

/** The day on which a week was set, in words. */
export const setOn = ([{ at }]: readonly WeekWork[]): string => msg(str`Set on ${writeDay(dayOf(at))}`);

function doorSheet(state: ClassState, pieces: readonly WeekWork[]): TemplateResult {
  return html`
    <div class="door">
      <h2>${WEEK_TITLE}</h2>
      <p><bdi>${classNameOf(state)}</bdi></p>
      ${qrPicture(weekLink(weekFor(pieces, state.report.register), location.href))}
      <p>${msg('Scan the code, then press your animal and your number.')}</p>
      ${note(setOn(pieces))}
    </div>
  `;
}

function cards({ report }: ClassState, pieces: readonly WeekWork[]): TemplateResult {
  const pupils = report.register.filter(pupil => hasTask(pieces, pupil));
  const items = pupils.map(
    pupil => html`
      <li>
        <p class="who">${tileOf(pupil)} ${nameOf(pupil)}</p>
        ${qrPicture(weekLink(weekFor(pieces, [pupil]), location.href))}
        <p>${WEEK_TITLE}<br /><small>${setOn(pieces)}</small></p>
      </li>
    `,
  );
  return html`<div class="screen-only">${note(msg('Each code opens straight on its pupil’s tasks. It holds no name.'))}</div><ul class="pupil-cards">${items}</ul>`;
}

/** The sheet or the cards of the latest week. */
export function weekSheets(state: ClassState, page: ClassPage): TemplateResult {
  const { book, report, weekSheets: kind } = state;
  const pieces = latestWeek(book, report);
  return html`
    <section id="week-sheets" tabindex="-1" aria-label=${WEEK_TITLE}>
      <p class="buttons screen-only">${button(msg('Back to the class'), () => closeWeekSheets(page))} ${button(msg('Print'), () => print(), 'last')}</p>
      ${redrawnFor([report, kind], () => (pieces.length > 0 ? (kind === 'door' ? doorSheet : cards)(state, pieces) : nothing))}
    </section>
  `;
}
