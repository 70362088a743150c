import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { randomText } from '../../src/browser/random-text';
import { range } from '../../src/engine/core/numbers';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { readSetting } from '../../src/engine/settings/read-settings';
import { PLAYER, SEED } from '../../src/engine/settings/shared';
import { counted } from '../../src/locales/teacher/phrases';
import { activityOf, type Activity } from '../shared/activity';
import { button } from '../shared/button';
import { writeCheckedQuery } from '../shared/link-check';
import { linkTo, localReason } from '../shared/links';
import { enableOffline } from '../shared/offline';
import { liveText, showPage, type Page } from '../shared/page';
import type { Params } from '../shared/query';
import { LOCAL_CODE_WARNING, qrFor, worksheetPages } from '../worksheet/view';
import { sheetTranslator } from '../worksheet/translator';
import { MAX_VERSIONS, questionsOf, type Worksheet } from '../worksheet/worksheet';
import { readSheetAddress, VERSIONS, type SheetAddress } from './address';
import { orderId, versionsOf } from './versions';

/** Changes some parameters, in the address too, so that a reload or a bookmark gives the same sheet. */
function change(
  { state, update }: Page<SheetAddress>,
  values: Params,
  step: 'pushState' | 'replaceState' = 'replaceState',
): void {
  const params = { ...state.params, ...values };
  history[step](null, '', `?${writeCheckedQuery({ game: state.game, ...params })}`);
  update({ params });
}

const newSeed = (): Params => ({ seed: randomText(4) });

function sheetsOf(activity: Activity, seed: string, count: number): Worksheet[] {
  const { game, attributes, lang } = activity;
  const title = activity.title ?? sheetTranslator(lang).text(TITLE_KEYS[game]);
  const shared = { title, link: linkTo(activity, location.href), name: readSetting(PLAYER, attributes.player) };
  return versionsOf(questionsOf(activity, seed), seed, count).map((questions, i) => ({
    ...shared,
    questions,
    ...(count > 1 && { version: i + 1 }),
  }));
}

function warningsFor(sheets: readonly Worksheet[]): string {
  const orders = new Set(sheets.map(({ questions }) => orderId(questions))).size;
  const hasCode = qrFor(sheets[0].link, '') !== null;
  return [
    orders < sheets.length && `So few questions give only ${counted(orders, 'order')}, and some versions are the same.`,
    !hasCode && 'The link is too long for a QR code, so the sheet has none.',
    hasCode && localReason(location.href) && LOCAL_CODE_WARNING,
  ]
    .filter(Boolean)
    .join(' ');
}

const builderLink = (href: string): TemplateResult => html`<a href=${href}>Change the activity</a>`;

function tools(page: Page<SheetAddress>, activity: Activity, count: number): TemplateResult {
  const choose = ({ target }: Event): void => change(page, { versions: (target as HTMLSelectElement).value });
  const options = range(1, MAX_VERSIONS).map(n => html`<option value=${n} .selected=${n === count}>${n}</option>`);
  return html`
    <div class="tools">
      ${button('Print', () => print(), 'main')}
      <label>Versions <select id="versions" @change=${choose}>${options}</select></label>
      ${button('New questions', () => change(page, newSeed(), 'pushState'))}
      ${builderLink(linkTo(activity, location.href, 'build.html'))}
    </div>
  `;
}

function sheetView(page: Page<SheetAddress>): unknown {
  const { game, params, faults } = page.state;
  const activity = activityOf(game, params);
  if (faults.length > 0) {
    // The builder gets the address as it is. A new check would hide that it was cut.
    return html`
      <div class="warning" role="alert"><h2>This worksheet cannot be made</h2>${faults.map(fault => html`<p>${fault}</p>`)}</div>
      <p>${builderLink(`build.html?game=${game}&${location.search.slice(1)}${location.hash}`)}</p>
    `;
  }
  const seed = readSetting(SEED, params.seed);
  if (!seed) return nothing;
  const sheets = sheetsOf(activity, seed, readSetting(VERSIONS, params.versions) as number);
  document.title = sheets[0].title;
  return html`
    ${tools(page, activity, sheets.length)}
    <p class="warning screen-only" role="status">${liveText(warningsFor(sheets))}</p>
    ${keyed(params, worksheetPages(sheetTranslator(activity.lang), sheets, params.symbols))}
  `;
}

const page = showPage(document.querySelector('main') as HTMLElement, readSheetAddress(), sheetView);
if (page.state.faults.length === 0 && !readSetting(SEED, page.state.params.seed)) change(page, newSeed());
// Back from "New questions" returns to the sheet before, which may be the one that was handed out.
addEventListener('popstate', () => page.update(readSheetAddress()));
enableOffline();
