import { activityOf } from '../shared/activity';
import { draftIn, errorsOf, tidyParams, type Draft } from './draft';
import { sectionsOf } from './labels';
import { previewPage, type DownloadSpec } from './pages';

/** What came of a copy, a download or a chosen file. */
export interface Status {
  readonly text: string;
  readonly failed?: boolean;
}

/** All that the builder is drawn from. */
export interface BuilderState {
  readonly draft: Draft;
  /** Whether "More choices" is open. */
  readonly moreOpen: boolean;
  /** The designer's CSS file that is in use. */
  readonly designerFile: { readonly name: string; readonly css: string } | null;
  readonly cssStatus: Status | null;
  /** The status beside each group of buttons under "Share it". An edit clears them. */
  readonly shareStatus: Readonly<Record<string, Status | undefined>>;
  /** The markup of the page in the preview, or null while the draft has an error. It follows the draft after a pause. */
  readonly preview: string | null;
}

/** What the state's downloads are made from, or null while the draft has an error. */
export function specOf({ draft, designerFile }: Pick<BuilderState, 'draft' | 'designerFile'>): DownloadSpec | null {
  if (errorsOf(draft).length > 0) return null;
  const params = tidyParams(draft);
  return { activity: activityOf(draft.game, params), css: designerFile?.css ?? '', passMark: params['pass-mark'] };
}

/** The markup that the preview should show for a state. */
export function previewOf(state: Pick<BuilderState, 'draft' | 'designerFile'>): string | null {
  const spec = specOf(state);
  return spec && previewPage(spec);
}

/** Whether a draft sets anything under "More choices". */
export function usesMoreChoices({ game, params }: Draft): boolean {
  return sectionsOf(game).more.some(name => params[name]);
}

/** The state for the builder's address. */
export function firstState(query: string): BuilderState {
  const draft = draftIn(query);
  const preview = previewOf({ draft, designerFile: null });
  return { draft, moreOpen: usesMoreChoices(draft), designerFile: null, cssStatus: null, shareStatus: {}, preview };
}
