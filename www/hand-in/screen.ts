import { copyText } from '../../src/browser/copy-text';
import { QR_PART_MS } from '../../src/browser/qr-picture';
import { saveResults } from '../../src/browser/save-results';
import { newestFirst, type GameResult } from '../../src/storage/progress/result';
import { showPage, type Page } from '../shared/page';
import { codeOf, firstWeekOf, isReadyToHandIn, textOf, type ShownCode } from './code';
import type { FirstShown, HandInHost } from './contract';
import { recordsOf } from './records';
import { handInTranslator, type HandInTranslator } from './translator';

/** How many more results the list shows at a time. */
const LIST_STEP = 30;

/** All that the hand-in screen is drawn from. */
export interface HandInState {
  readonly i18n: HandInTranslator;
  /** All the pupil's results, newest first. */
  readonly results: readonly GameResult[];
  /** How many of them are listed. */
  readonly listed: number;
  readonly code: ShownCode | null;
  /** Counts up on a timer, to cycle through the parts of the QR code. */
  readonly turn: number;
  /** The outcome of the last button press. */
  readonly status: string;
  /** Whether the text is on screen, because the browser would not copy it. */
  readonly showsCopyField: boolean;
  /** The result that the pupil is asked about erasing. */
  readonly erasing: GameResult | null;
}

/** The hand-in screen's state, and all that a pupil can do on it. It reports success only when the browser has confirmed it. */
export class HandInScreen {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'hand-in-screen' });
  private readonly page: Page<HandInState>;

  constructor(
    readonly host: HandInHost,
    first: FirstShown,
    template: (state: HandInState, screen: HandInScreen) => unknown,
  ) {
    const i18n = handInTranslator(host.lang);
    const results = this.storedResults();
    const state: HandInState = {
      i18n,
      results,
      listed: LIST_STEP,
      code: null,
      turn: 0,
      status: '',
      showsCopyField: false,
      erasing: null,
    };
    this.page = showPage(this.element, state, page => template(page.state, this));
    const id = typeof first === 'object' && first.id;
    this.show(results.filter(result => (first === 'waiting' ? isReadyToHandIn(result) : result.session.id === id)));
    const timer = setInterval(() => {
      const { code, turn } = this.page.state;
      if (!this.element.isConnected) clearInterval(timer);
      else if (code && code.parts.length > 1) this.page.update({ turn: turn + 1 });
    }, QR_PART_MS);
  }

  /** Shows the code of some results, or only the list when there are none. */
  show(results: readonly GameResult[], monday?: number): void {
    const code = results.length > 0 ? { ...codeOf(results, this.host.store), monday } : null;
    this.change({ code, turn: 0, status: '', showsCopyField: false, erasing: null }, '[tabindex]');
    if (this.element.isConnected) scrollTo(0, 0);
  }

  /** Shows the code of the oldest week that is not handed in. */
  showNextWeek(): void {
    this.show(...firstWeekOf(this.page.state.results.filter(isReadyToHandIn), this.host.store));
  }

  /** Makes the list longer. */
  listMore(): void {
    const { listed } = this.page.state;
    this.change({ listed: listed + LIST_STEP }, `.results li:nth-child(${listed + 1}) button`);
  }

  /** The text of a code: one readable line, then the code. */
  textOf(code: ShownCode): string {
    return textOf(this.page.state.i18n, this.host.player, code, this.host.store);
  }

  /** Copies the text, or else shows it for copying by hand. */
  async copy(code: ShownCode): Promise<void> {
    const isCopied = await copyText(this.textOf(code), () => {
      this.page.update({ showsCopyField: true });
      this.element.querySelector('textarea')?.select();
    });
    this.page.update({ status: this.page.state.i18n.text(isCopied ? 'handInCopied' : 'handInCopyThis') });
  }

  /** Opens the device's sharing. Where a frame forbids that, it copies. */
  async share(code: ShownCode): Promise<void> {
    // eslint-disable-next-line kit/compatible -- The button is there only in a browser that has this.
    await navigator.share({ text: this.textOf(code) }).catch(({ name }: DOMException) => {
      // The pupil closed the sharing panel, or pressed again while it was open.
      return name === 'AbortError' || name === 'InvalidStateError' ? undefined : this.copy(code);
    });
  }

  /** Offers the results as a file. A page cannot tell whether the browser saved it. */
  save({ results }: ShownCode): void {
    const { text, dir } = this.page.state.i18n;
    const file = saveResults(recordsOf(results, this.host.store));
    this.page.update({ status: text('handInSaving', { file: dir === 'rtl' ? `\u2066${file}\u2069` : file }) });
  }

  /** Marks the results as handed in, when the pupil says that the teacher has them. */
  confirm(code: ShownCode): void {
    const results = code.results.map(result => ({ ...result, handedIn: true }));
    this.host.store.save(...results);
    this.change({ code: { ...code, results }, results: this.storedResults(), status: '' }, '.main');
  }

  /** Asks whether to erase a result, or stops asking. */
  askToErase(erasing: GameResult | null): void {
    this.change({ erasing }, erasing ? '.keep' : '#own-results');
  }

  /** Erases a result from the device. */
  erase(result: GameResult): void {
    this.host.store.erase(result);
    this.page.update({ results: this.storedResults() });
    const shown = this.page.state.code?.results ?? [];
    const others = shown.filter(({ session }) => session.id !== result.session.id);
    if (this.page.state.results.length === 0) this.host.back();
    else if (others.length < shown.length) this.show(others);
    else this.askToErase(null);
  }

  private storedResults(): GameResult[] {
    return newestFirst(this.host.store.resultsOf(this.host.player));
  }

  /** Makes a change that moves the buttons, and gives the focus to what takes their place. */
  private change(change: Partial<HandInState>, focus: string): void {
    this.page.update(change);
    // The page's guard against double presses watches this.
    this.element.dataset.screenId = String(Number(this.element.dataset.screenId ?? 0) + 1);
    this.element.querySelector<HTMLElement>(focus)?.focus();
  }
}
