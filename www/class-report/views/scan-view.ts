import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import { rootId } from '../../../src/storage/progress/join-results';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import type { ClassPage } from '../page/class-page';
import { classNameOf } from '../page/class-actions';
import { endScan } from '../page/scanning';
import type { ClassState } from '../page/state';
import { writeDay } from '../report/days';
import { selectedActivity, hasResult } from '../report/handed-in';
import { senderOf } from '../report/people';
import { tryName } from '../report/titles';
import type { Try } from '../report/tries';
import type { Scan, Sighting } from '../scanning/scan';
import { handedInView } from './handed-in';
import { closeDialog, modal, nameOf, redrawnFor, scoreText } from './common';
import { whoseView } from './whose';

/** How many of a code's results its tick names. */
const MAX_NAMED = 3;

function resultLine(tried: Try): TemplateResult {
  return html`<span><bdi>${tryName(tried)}</bdi> · ${writeDay(tried.day)} · <span class="score">${scoreText(tried)}</span></span>`;
}

function tick(
  { report, pickedActivity }: ClassState,
  { sessions, wasAlreadyAdded }: Extract<Sighting, { kind: 'read' }>,
): TemplateResult {
  const ids = new Set(sessions.map(({ id }) => rootId(id)));
  const tries = report.tries.filter(({ result }) => ids.has(result.id)).reverse();
  if (tries.length === 0)
    return html`<p class="unread">${msg('You removed this result. Put it back at the foot of the report.')}</p>`;
  const { pupil } = report.roster.attributionOf(tries[0].result);
  const activity = selectedActivity(report, pickedActivity);
  const isOfActivity = !activity || [...ids].some(id => hasResult(activity, id));
  const notes = [
    wasAlreadyAdded && msg('Already in.', { desc: 'The scanned result was added before.' }),
    !isOfActivity && msg('This is from another activity.'),
    !pupil && msg('Say whose it is.'),
    pupil && report.roster.isUnlisted(pupil) && msg('Not on the class list.'),
  ].filter(Boolean);
  const more = tries.length - MAX_NAMED;
  return html`
    <p class="read ${notes.length > 0 ? 'noted' : ''}">
      <strong>✓ ${nameOf(pupil ?? senderOf(tries[0].result))}</strong> ${tries.slice(0, MAX_NAMED).map(resultLine)}
      ${more > 0 ? html`<span>${plural(msg('and {count, plural, one {# earlier result} other {# earlier results}}'), { count: more })}</span>` : nothing} ${notes.length > 0 ? html`<b>${notes.join(' ')}</b>` : nothing}
    </p>
  `;
}

function sightingView(state: ClassState, sighting: Sighting | null): unknown {
  if (!sighting) return html`<p>${msg('Hold a pupil’s code up to the camera.')}</p>`;
  if (sighting.kind === 'read') return tick(state, sighting);
  if (sighting.kind === 'unread') return html`<p class="unread">${sighting.cause}</p>`;
  if (sighting.kind === 'adding')
    return html`<p class="parts">${msg('Adding it…', { desc: '“It” is a scanned result.' })}</p>`;
  return html`<p class="parts">${plural(msg('{found, number} of {count, plural, one {# part} other {# parts}} read. Hold it there…', { desc: 'A long QR code is shown in parts, one after another.' }), { found: sighting.found, count: sighting.count })}</p>`;
}

/** The dialog with the camera, what it saw last, and who is still missing. */
export function scanView(state: ClassState, scan: Scan, page: ClassPage): TemplateResult {
  const { phase, fault, sighting, nextCamera } = scan.state;
  const name = classNameOf(state);
  const messages = {
    starting: () => html`<p>${msg('Starting the camera… Allow it if the browser asks.')}</p>`,
    failed: () => html`<p class="unread">${fault}</p>`,
    scanning: () => sightingView(state, sighting),
  };
  const content = html`
    <header class="buttons">
      <h2 id="scan-label">${liveText(name ? msg(str`Scan codes for ${name}`, { desc: 'The placeholder is the class’s name.' }) : msg('Scan codes'))}</h2>
      ${button(msg('Done'), () => closeDialog('scan'), 'main')}
    </header>
    <div class="camera ${phase}">
      ${scan.video}
      <div id="sighting" role="status">${redrawnFor([scan.state, state.report, state.pickedActivity], messages[phase])}</div>
      ${phase === 'failed' ? button(msg('Try again'), () => scan.start()) : nothing}
      ${phase !== 'starting' && nextCamera ? button(msg('Other camera'), () => scan.start(nextCamera)) : nothing}
      ${state.fault ? html`<p class="warning">${msg('These results are not being kept on this device. Press “Done” to see why.')}</p>` : nothing}
    </div>
    <div class="lists" role="group" tabindex="0" aria-label=${msg('Pupils')}>${whoseView(state, page, scan.state.readIds)}${handedInView(state, page)}</div>
  `;
  return modal('scan', 'dialog', content, () => endScan(page));
}
