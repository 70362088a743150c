import { activityOf } from '../shared/activity';
import { button, byId, el, fill } from '../shared/dom';
import { writeQuery } from '../shared/query';
import { readDesignerCss } from './designer-css';
import { download, type Format } from './downloads';
import { draftIn, problemsOf, tidyParams, withGame, type Draft } from './draft';
import { describeProblem, drawFields, drawGames, showProblems } from './form';
import { copy, showOutputs, warnIfLocal } from './outputs';
import type { Order } from './pages';
import { PRESETS, withPreset } from './presets';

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
  showOutputs(problems.length > 0 ? null : order());
}

function edit(next: Draft): void {
  draft = next;
  refresh();
  try {
    history.replaceState(null, '', `?${writeQuery({ game: draft.game, ...tidyParams(draft) })}`);
  } catch {
    // Safari refuses after many changes in a row. The next change that it takes writes everything.
  }
}

function drawForm(shown: Draft): void {
  drawFields(shown, (name, text) => edit({ ...draft, params: { ...draft.params, [name]: text } }));
}

function replaceDraft(next: Draft): void {
  drawForm(next);
  edit(next);
}

/** Does some work, then shows what came of it, or why it failed. */
async function report(status: Element, work: () => Promise<string>): Promise<void> {
  const outcome = await work().catch((error: Error) => el('span', { class: 'problem' }, error.message));
  fill(status, outcome);
}

function useCss(text: string): void {
  css = text;
  byId('css-remove').hidden = !css;
  refresh();
}

function offerCss(): void {
  const picker = byId<HTMLInputElement>('css-file');
  let inUse = '';
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (!file) return;
    void report(byId('css-status'), async () => {
      // Emptied, the picker tells of the same file again after the designer has changed it.
      const read = await readDesignerCss(file)
        .catch((error: Error) => {
          throw new Error(css ? `${error.message} “${inUse}” is still in use.` : error.message);
        })
        .finally(() => (picker.value = ''));
      useCss(read.css);
      inUse = file.name;
      const warning = read.needsOtherFiles ? ' It names other files, which the downloads will not hold.' : '';
      return `“${file.name}” is in the preview and the downloads.${warning}`;
    });
  });
  byId('css-remove').addEventListener('click', () => {
    useCss('');
    fill(byId('css-status'));
    picker.focus();
  });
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
offerCss();
offerActions();
warnIfLocal();
refresh();
