import type { Clash } from '../../src/locales/teacher/teacher-texts';
import type { DesignerCss } from '../../src/storage/builder/look-store';
import type { SavedActivity } from '../../src/storage/builder/my-activities';
import { yearOf, YEARS } from '../../src/locales/teacher/topics';
import { activityOf } from '../shared/activity';
import { clashesOf } from './clashes';
import { errorsOf, tidyParams, type Draft } from './draft';
import { isOn } from './flags';
import { sectionsOf } from './labels';
import { previewPage, sheetPreviewPage, type DownloadSpec } from './pages';
import { topicsIn } from './picked-topics';

/** The outcome of a copy, a download, a chosen file or a pasted link. */
export interface Status {
  readonly text: string;
  readonly failed?: boolean;
  /** Whether the work is still going on. */
  readonly busy?: boolean;
}

/** The parts of the page that can be folded away. */
export type Fold = 'more' | 'gradebook' | 'snippets' | 'advice';

/** The ways in which a game is offered. */
export type CardKind = 'game' | 'variant' | 'worksheet';

/** All that the builder is drawn from. */
export interface BuilderState {
  readonly draft: Draft;
  readonly clashes: readonly Clash[];
  /** The drafts that were replaced since the last edit, oldest first. */
  readonly undoStack: readonly Draft[];
  /** Whether the teacher has chosen a worksheet, and not the same game on screen. */
  readonly onPaper: boolean;
  /** The school year whose topics are on show, while there is no search. */
  readonly year: number;
  readonly search: string;
  readonly unfolded: readonly Fold[];
  /** Whether "My activities" is open. */
  readonly listOpen: boolean;
  /** The entries removed since the list was opened. They stay on screen, so that they can be put back. */
  readonly removed: readonly SavedActivity[];
  readonly listStatus: Status | null;
  /** The query of a damaged link that was not opened. */
  readonly damagedLink: string | null;
  /** Counts the presses that moved buttons, for the guard against double presses. */
  readonly layoutVersion: number;
  /** The designer's CSS file that is in use. */
  readonly designerFile: DesignerCss | null;
  readonly cssStatus: Status | null;
  /** The status beside each group of buttons that share the activity. An edit clears them. */
  readonly shareStatus: Readonly<Record<string, Status | undefined>>;
  /** The markup of the page in the preview, or null while the draft has an error. It follows the draft after a pause. */
  readonly preview: string | null;
}

/** What the state's downloads are made from, or null while the draft has an error. */
export function specOf({ draft, designerFile }: Pick<BuilderState, 'draft' | 'designerFile'>): DownloadSpec | null {
  if (errorsOf(draft).length > 0) return null;
  const params = tidyParams(draft);
  return {
    activity: activityOf(draft.game, params),
    css: designerFile?.css ?? '',
    passMark: params['pass-mark'],
    keepOpen: isOn(params, 'keep-open'),
  };
}

/** The markup that the preview should show for a state. */
export function previewOf(state: Pick<BuilderState, 'draft' | 'designerFile' | 'onPaper'>): string | null {
  const spec = specOf(state);
  return spec && (state.onPaper ? sheetPreviewPage : previewPage)(spec);
}

/** The folds that hide something which a draft sets. */
export function foldsUsedBy({ game, params }: Draft): Fold[] {
  const { more, mark } = sectionsOf(game);
  const folds = Object.entries({ more, gradebook: mark }).filter(([, names]) => names.some(name => params[name]));
  return folds.map(([fold]) => fold as Fold);
}

/** The school year of a draft's oldest topic, whose list also has the tables of the years before. */
export function yearIn({ params }: Draft): number | undefined {
  const years = topicsIn(params).map(yearOf);
  return YEARS.filter(year => years.includes(year)).pop();
}

/** The state that the builder opens with. */
export function firstState(draft: Draft, damagedLink: string | null, onPaper: boolean): BuilderState {
  return {
    draft,
    clashes: clashesOf(draft),
    undoStack: [],
    onPaper,
    year: yearIn(draft) ?? YEARS[0],
    search: '',
    unfolded: foldsUsedBy(draft),
    listOpen: false,
    removed: [],
    listStatus: null,
    damagedLink,
    layoutVersion: 0,
    designerFile: null,
    cssStatus: null,
    shareStatus: {},
    preview: previewOf({ draft, designerFile: null, onPaper }),
  };
}
