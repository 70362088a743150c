import { html, nothing, type TemplateResult } from 'lit/html.js';
import { scoreOf } from '../../../src/engine/record/session';
import { counted } from '../../../src/locales/teacher/phrases';
import { decided } from '../../../src/storage/class/markbook';
import { button } from '../../shared/button';
import { changing } from '../../shared/page';
import { endScan, restartScanList } from '../page/scanning';
import type { ClassPage } from '../page/class-page';
import { classNameOf } from '../page/keeping';
import type { ClassState } from '../page/state';
import { expectedPupils } from '../report/report';
import { distinct, type Person } from '../report/roster';
import type { Scan, Sighting } from '../scanning/scan';
import { closeDialog, modal, nameOf, note, redrawnFor, rightOf } from './pieces';

/** The pupils whose results have some ids, each once, the last first. */
function pupilsOf({ book, report }: ClassState, ids: readonly string[]): Person[] {
  const results = ids.filter(id => !decided(book, `remove:${id}`)).flatMap(id => book.results.get(id) ?? []);
  return distinct(results.map(report.roster.pupilOf).reverse());
}

function sightingView(state: ClassState, sighting: Sighting | null): unknown {
  if (!sighting) return html`<p>Hold a pupil’s code up to the camera.</p>`;
  if (sighting.kind === 'unread') return html`<p class="unread">${sighting.cause}</p>`;
  if (sighting.kind === 'parts')
    return html`<p class="parts">${sighting.found} of ${sighting.count} parts read. Hold it there…</p>`;
  const { sessions } = sighting;
  const [pupil] = pupilsOf(
    state,
    sessions.map(({ id }) => id),
  );
  if (!pupil && !state.book.results.has(sessions[0].id)) return html`<p class="parts">Adding it…</p>`;
  if (!pupil) return html`<p class="unread">You removed this result. Put it back at the foot of the report.</p>`;
  const detail = sessions.length > 1 ? counted(sessions.length, 'result') : rightOf(scoreOf(sessions[0]));
  return html`<p class="read"><strong>✓ ${nameOf(pupil)}</strong> ${detail}</p>`;
}

function lists(state: ClassState, page: ClassPage): TemplateResult {
  const done = pupilsOf(state, state.scanned);
  const expected = expectedPupils(state.report);
  const missing = expected.filter(({ key }) => !done.some(person => person.key === key));
  const isExpected = ({ key }: Person): boolean => expected.some(person => person.key === key);
  const hasList = state.report.roster.listed.length > 0;
  return html`
    ${missing.length > 0 || hasList ? html`<h3>Still missing: ${missing.length}</h3><ul id="missing" class="chips">${missing.map(person => html`<li>${nameOf(person)}</li>`)}</ul>` : note('Add a class list to see who is still missing.')}
    <h3>Scanned: ${done.length}</h3>
    <ul id="scanned" class="chips">${done.map(person => html`<li>✓ ${nameOf(person)}${isExpected(person) ? nothing : html` <small>(not on the list)</small>`}</li>`)}</ul>
    ${done.length > 0 ? button('Start the list again', () => restartScanList(page), 'quiet') : nothing}
  `;
}

/** The dialog with the camera, what it saw last, and who has been scanned. */
export function scanView(state: ClassState, scan: Scan, page: ClassPage): TemplateResult {
  const { phase, fault, sighting, nextCamera } = scan.state;
  const name = classNameOf(state);
  const messages = {
    starting: () => html`<p>Starting the camera… Allow it if the browser asks.</p>`,
    failed: () => html`<p class="unread">${fault}</p>`,
    scanning: () => sightingView(state, sighting),
  };
  const content = html`
    <header class="buttons">
      <h2 id="scan-label">${changing(name ? `Scan codes for ${name}` : 'Scan codes')}</h2>
      ${button('Done', () => closeDialog('scan'), 'main')}
    </header>
    <div class="camera ${phase}">
      ${scan.video}
      <div id="sighting" role="status">${redrawnFor([scan.state, state.report], messages[phase])}</div>
      ${phase === 'failed' ? button('Try again', () => scan.start()) : nothing}
      ${phase === 'scanning' && nextCamera ? button('Other camera', () => scan.start(nextCamera)) : nothing}
      ${state.fault ? html`<p class="warning">These results are not being kept on this device. Press “Done” to see why.</p>` : nothing}
    </div>
    <div class="lists" role="group" tabindex="0" aria-label="Pupils">${redrawnFor([state.scanned, state.report], () => lists(state, page))}</div>
  `;
  return modal('scan', 'dialog', content, () => endScan(page));
}
