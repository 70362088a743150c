import { msg } from '@lit/localize';
import { writeCheckedQuery } from '../../src/browser/link-check';
import type { Params } from '../../src/browser/query';
import { guardDoublePresses } from '../../src/browser/double-press';
import type { GameName } from '../../src/engine/games/names';
import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import { PAPER_GAMES } from '../../src/locales/teacher';
import { MyActivities, type SavedActivity, type ChangeKind } from '../../src/storage/builder/my-activities';
import { activityOf } from '../shared/activity';
import { showPage, type Page } from '../shared/page';
import { clashesOf } from './clashes';
import { addressParams, draftIn, faultsIn, queryOf, withGame, withValues, withVariant, type Draft } from './draft';
import { queryInPasted } from './pasted-link';
import { SchoolLook } from './school-look';
import { Sharing } from './sharing';
import { firstState, foldsUsedBy, previewOf, yearIn, type BuilderState, type CardKind, type Fold } from './state';
import { loadLanguage } from './title';

/** The preview waits for a pause in typing, since each change loads it again. */
const PREVIEW_DELAY_MS = 200;

const NOT_A_LINK = msg('That is not the link of an activity. Paste the whole link that pupils were given.');

const isNew = (draft: Draft): boolean => queryOf(draft) === queryOf(draftIn(''));

/** The builder's state, and how a teacher changes, replaces and reopens its draft. */
export class Builder {
  readonly activities: MyActivities = new MyActivities(history.state?.inHand ?? null);
  readonly sharing: Sharing;
  readonly look: SchoolLook;
  private readonly page: Page<BuilderState>;
  private previewTimer?: ReturnType<typeof setTimeout>;

  constructor(container: HTMLElement, template: (state: BuilderState, builder: Builder) => unknown) {
    const query = location.search && location.search + location.hash;
    const isDamaged = faultsIn(query).length > 0;
    const draft = this.firstDraft(isDamaged ? '' : query);
    const onPaper = history.state?.onPaper === true && PAPER_GAMES.includes(draft.game);
    const first = firstState(draft, isDamaged ? query : null, onPaper);
    this.page = showPage(container, first, ({ state }) => template(state, this));
    this.sharing = new Sharing(this.page, () => this.markShared());
    this.look = new SchoolLook(this.page, change => this.change(change));
    guardDoublePresses(container, () => `${this.page.state.layoutVersion}`);
    addEventListener(LOCALE_EVENT, () => this.applyLanguage());
    // Back from a fragment such as `#share` returns to an address that was written before the latest changes.
    addEventListener('popstate', () => this.writeAddress());
    // Another tab may have changed the list.
    addEventListener('storage', () => this.page.update());
    addEventListener('pageshow', ({ persisted }) => persisted && this.page.update());
    // A damaged address stays, so that the teacher can compare it or fix it.
    if (!isDamaged) this.writeAddress();
    this.loadLanguage();
    void this.look.loadSaved();
  }

  /** Changes some values of the draft. */
  setValues(values: Params): void {
    this.applyDraft(withValues(this.page.state.draft, values), 'edited', { undoStack: [], listStatus: null });
  }

  /** Changes values from the button of a clash. */
  fix(values: Params): void {
    this.setValues(values);
    this.updateLayout({});
  }

  /** Sets the topics. */
  setTopics(ids: readonly string[]): void {
    const draft = withValues(this.page.state.draft, { topics: ids.join() });
    // Picking topics and then a game makes one entry in "My activities", and so does typing and then picking topics.
    const step = this.activities.current?.step ?? 'picked';
    this.applyDraft(draft, step, { undoStack: [], listStatus: null });
  }

  /** Shows the topics of another year, or of a search. */
  browse(change: Partial<Pick<BuilderState, 'year' | 'search'>>): void {
    this.page.update(change);
  }

  /** Chooses a game, on screen or on paper, or its variant. */
  setGame(game: GameName, kind: CardKind): void {
    const draft = withGame(withVariant(this.page.state.draft, false), game);
    this.setDraft(withVariant(draft, kind === 'variant'), { onPaper: kind === 'worksheet' });
    this.updateLayout({});
  }

  /** Replaces the whole draft, as another game or another source does. It can be undone. */
  setDraft(draft: Draft, more: Partial<BuilderState> = {}): void {
    const { draft: before, undoStack, unfolded } = this.page.state;
    this.applyDraft(draft, 'picked', {
      undoStack: queryOf(draft) === queryOf(before) ? undoStack : [...undoStack, before],
      unfolded: [...new Set([...unfolded, ...foldsUsedBy(draft)])],
      listStatus: null,
      ...more,
    });
  }

  /** Brings back the draft that was last replaced. */
  undo(): void {
    const { undoStack } = this.page.state;
    this.applyDraft(undoStack[undoStack.length - 1], 'picked', { undoStack: undoStack.slice(0, -1), listStatus: null });
  }

  /** Opens the activity of a query, and closes the list. */
  open(query: string): void {
    const draft = draftIn(query);
    this.setDraft(draft, { onPaper: false, year: yearIn(draft) ?? this.page.state.year, search: '' });
    this.markShared();
    this.updateLayout({ listOpen: false, removed: [], listStatus: { text: msg('It is open below.') } });
  }

  /** Opens the activity whose link is in some text, or says why not. Returns whether it did. */
  openPasted(text: string): boolean {
    const query = queryInPasted(text);
    const isValid = query !== null && faultsIn(query).length === 0;
    if (isValid) this.open(query);
    else this.page.update({ damagedLink: query, listStatus: query ? null : { text: NOT_A_LINK, failed: true } });
    return isValid;
  }

  /** Takes an entry off the list, or puts it back. */
  setRemoved(entry: SavedActivity, isRemoved: boolean): void {
    if (isRemoved) this.activities.remove(entry);
    else this.activities.put(entry);
    const others = this.page.state.removed.filter(({ query }) => query !== entry.query);
    this.updateLayout({ removed: isRemoved ? [...others, entry] : others });
  }

  /** Opens or closes "My activities". */
  setListOpen(listOpen: boolean): void {
    this.page.update({ listOpen, removed: [], listStatus: null });
  }

  /** Notes that a fold was opened or closed. */
  setOpen(fold: Fold, isOpen: boolean): void {
    const others = this.page.state.unfolded.filter(other => other !== fold);
    this.page.update({ unfolded: isOpen ? [...others, fold] : others });
  }

  /** Pupils may now have the activity, so its entry in the list becomes final. */
  markShared(): void {
    this.activities.save(queryOf(this.page.state.draft));
    this.writeAddress();
    this.page.update();
  }

  /** Makes a change that moves buttons, so that the second half of a double press is ignored. */
  updateLayout(change: Partial<BuilderState>): void {
    this.page.update({ ...change, layoutVersion: this.page.state.layoutVersion + 1 });
  }

  /** The activity in the address's query, or else the one used last. */
  private firstDraft(given: string): Draft {
    const { activities } = this;
    // A new activity that nothing has changed follows the teacher's language, whose switch reloads the page.
    const draft = draftIn(history.state?.isNew ? '' : given || (activities.list()[0]?.query ?? ''));
    const query = queryOf(draft);
    if (query !== activities.current?.query && !isNew(draft)) activities.save(query);
    return draft;
  }

  private applyDraft(draft: Draft, step: ChangeKind, more: Partial<BuilderState>): void {
    this.activities.autosave(queryOf(draft), step);
    const onPaper = this.page.state.onPaper && PAPER_GAMES.includes(draft.game);
    this.change({ draft, clashes: clashesOf(draft), damagedLink: null, onPaper, ...more });
    this.writeAddress();
  }

  /** Makes a change that the preview and the downloads must follow. */
  private change(change: Partial<BuilderState>): void {
    const { page } = this;
    const langBefore = page.state.draft.params.lang;
    page.update({ ...change, shareStatus: {} });
    this.sharing.reset();
    if (page.state.draft.params.lang !== langBefore) this.loadLanguage();
    this.refreshPreview();
  }

  /** A language's file has the titles for the snippets and the preview, and the phrases that a list may use. */
  private applyLanguage(): void {
    const { draft } = this.page.state;
    const read = withValues(draft, {});
    if (read.list.refused?.line === draft.list.refused?.line) this.refreshPreview();
    else this.applyDraft(read, 'edited', {});
  }

  private refreshPreview(): void {
    const { page } = this;
    clearTimeout(this.previewTimer);
    this.previewTimer = setTimeout(() => page.update({ preview: previewOf(page.state) }), PREVIEW_DELAY_MS);
  }

  private loadLanguage(): void {
    const { game, params } = this.page.state.draft;
    void loadLanguage(activityOf(game, params));
  }

  private writeAddress(): void {
    const query = writeCheckedQuery(addressParams(this.page.state.draft));
    // After `&#038;`, the fragment is the rest of the old query.
    const fragment = location.hash.includes(';') ? '' : location.hash;
    try {
      history.replaceState(
        { inHand: this.activities.current, onPaper: this.page.state.onPaper, isNew: isNew(this.page.state.draft) },
        '',
        `?${query}${fragment}`,
      );
    } catch {
      // Safari refuses after many changes in a row. The next change that it accepts writes the whole draft.
    }
  }
}
