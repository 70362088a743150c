import { LOCALE_EVENT } from '../../src/locales/registry';
import { activityOf } from '../shared/activity';
import { button, byId } from '../shared/dom';
import { writeQuery } from '../shared/query';
import { offerCss } from './css-picker';
import { download, type Format } from './downloads';
import { draftIn, problemsOf, tidyParams, withGame, type Draft } from './draft';
import { describeProblem, drawFields, drawGames, showProblems } from './form';
import { copy, showOutputs, warnIfLocal } from './outputs';
import type { Order } from './pages';
import { PRESETS, withPreset } from './presets';
import { report } from './report';
import { loadLanguage } from './title';

let draft = draftIn(location.search);
let css = '';

function order(): Order {
  const params = tidyParams(draft);
  return { activity: activityOf(draft.game, params), css, passMark: params['pass-mark'] };
}

function refresh(): void {
  const problems = problemsOf(draft);
  showProblems(draft.game, problems);
  const causes = problems.map(problem => describeProblem(draft.game, problem)).join(' ');
  const alert = causes && `Fix this first: ${causes}`;
  if (byId('problems').textContent !== alert) byId('problems').textContent = alert;
  const ordered = order();
  void loadLanguage(ordered.activity);
  showOutputs(problems.length > 0 ? null : ordered);
}

function writeAddress(): void {
  try {
    history.replaceState(null, '', `?${writeQuery({ game: draft.game, ...tidyParams(draft) })}${location.hash}`);
  } catch {
    // Safari refuses after many changes in a row. The next change that it takes writes everything.
  }
}

function edit(next: Draft): void {
  draft = next;
  refresh();
  writeAddress();
}

function drawForm(shown: Draft): void {
  drawFields(shown, (name, text) => edit({ ...draft, params: { ...draft.params, [name]: text } }));
}

function replaceDraft(next: Draft): void {
  drawForm(next);
  edit(next);
}

function offerActions(): void {
  for (const action of document.querySelectorAll<HTMLElement>('[data-copy], [data-download]')) {
    const { copy: field, download: format } = action.dataset;
    const status = action.closest('.actions')?.querySelector('.done') as Element;
    const work = async (): Promise<string> =>
      field ? copy(byId(field)) : `Saved as ${await download(format as Format, order())}.`;
    action.addEventListener('click', () => void report(status, work));
  }
  byId('qr-open').addEventListener('click', () => byId<HTMLDialogElement>('qr-large').showModal());
  byId('qr-close').addEventListener('click', () => byId<HTMLDialogElement>('qr-large').close());
}

byId('presets').append(
  ...Object.entries(PRESETS).map(([name, preset]) => button(name, () => replaceDraft(withPreset(draft, preset)))),
);
drawGames(game => replaceDraft(withGame(draft, game)));
drawForm(draft);
offerCss(text => {
  css = text;
  refresh();
});
addEventListener(LOCALE_EVENT, refresh);
// Back from "Share it" returns to an address that was written before the latest changes.
addEventListener('popstate', writeAddress);
offerActions();
warnIfLocal();
refresh();
