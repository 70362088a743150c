import { msg } from '@lit/localize';
import { html, nothing } from 'lit/html.js';
import { guardDoublePresses } from '../../src/browser/double-press';
import type { TurnDetail } from '../../src/browser/events';
import { writeCheckedQuery } from '../../src/browser/link-check';
import type { Params } from '../../src/browser/query';
import { readSetting } from '../../src/engine/settings/read-settings';
import { saveBoardChoice } from '../../src/storage/board-choice';
import type { MathBoardElement } from '../../src/types/elements';
import { withDefaultLanguage } from '../shared/default-language';
import { FileLoader } from '../shared/file-loader';
import { missingFilesWarning } from '../shared/missing-files';
import { enableOffline } from '../shared/offline';
import { liveText, showPage, type Page } from '../shared/page';
import { PAGE_SETTINGS } from '../shared/page-settings';
import { extraFiles, themeFile } from '../shared/site-files';
import { choosesQuestions, readBoardAddress } from './address';
import { boardElement } from './board-element';
import { openingChoice, paramsFor, type Choice } from './choice';
import { chooserView } from './chooser-view';

/** The page shows a board, the choice of one, or the faults of its address. */
interface PageState {
  readonly board?: MathBoardElement;
  readonly theme?: string | null;
  readonly choice?: Choice;
  readonly faults: readonly string[];
  readonly missingFiles: readonly string[];
}

const NOTHING_SHOWN = { board: undefined, theme: null, choice: undefined, faults: [] };

const loader = new FileLoader(missingFiles => page.update({ missingFiles }));

function pageView({ state, update }: Page<PageState>): unknown {
  const { board, theme, choice, faults, missingFiles } = state;
  document.documentElement.className = board ? `showing ${theme ? '' : 'light'}` : '';
  const run = (topics: string): void => {
    const params = paramsFor(choice as Choice, topics);
    saveBoardChoice({ year: (choice as Choice).year, params });
    go(`?${writeCheckedQuery(withDefaultLanguage(params))}`);
  };
  return html`
    <p class="warning" role="status">${liveText(missingFilesWarning(missingFiles))}</p>
    ${faults.length > 0 ? html`<div class="warning" role="alert"><h2>${msg('This board cannot be made')}</h2>${faults.map(fault => html`<p>${fault}</p>`)}</div><p><a href="board.html">${msg('Choose a topic')}</a></p>` : nothing}
    ${choice && chooserView(choice, { change: changed => update({ choice: changed }), run })}
    ${theme ? html`<link rel="stylesheet" href=${themeFile(theme)} />` : nothing} ${board}
  `;
}

async function showBoard(params: Params, isChosen: boolean): Promise<void> {
  const { href } = location;
  const lang = readSetting(PAGE_SETTINGS.lang, params.lang) ?? 'en';
  await Promise.all([
    loader.required('math-board.js', () => !!customElements.get('math-board')),
    ...extraFiles({ theme: null, lang }).map(file => loader.optional(file)),
  ]);
  if (location.href !== href) return;
  const saved = (history.state as TurnDetail | null)?.state;
  const board = boardElement(params, lang, () => go(location.pathname));
  page.update({ ...NOTHING_SHOWN, board, theme: readSetting(PAGE_SETTINGS.theme, params.theme) });
  // The board itself says what is wrong with a setting. A state that it refuses leaves it on its first screen.
  await (saved ? board.restore(saved) : isChosen ? board.start() : undefined)?.catch(() => undefined);
  if (isChosen) board.focus();
}

/** Shows what the address asks for. `isChosen` says that a press has just led there. */
function open(isChosen: boolean = false): void {
  const { params, faults } = readBoardAddress();
  if (faults.length > 0) page.update({ ...NOTHING_SHOWN, faults });
  else if (choosesQuestions(params)) void showBoard(params, isChosen);
  else page.update({ ...NOTHING_SHOWN, choice: openingChoice(params) });
}

function go(address: string): void {
  history.pushState(null, '', address);
  open(true);
}

const page = showPage<PageState>(
  document.querySelector('main') as HTMLElement,
  { faults: [], missingFiles: [] },
  pageView,
);
// The second half of a double press on a topic would show the first answer.
guardDoublePresses(document, () => location.search + page.state.choice?.levels?.length);
addEventListener('popstate', () => open());
open();
enableOffline();
