import { copyText } from '../../src/browser/copy-text';
import { QR_CHARACTERS, QR_PART_MS } from '../../src/browser/qr-picture';
import { saveResults } from '../../src/browser/save-results';
import { writeResultCode, writeResultCodeParts } from '../../src/engine/codes/write-code';
import type { TitledSession } from '../../src/engine/reports/title';
import { showPage, type Page } from '../shared/page';
import type { HandInHost, OwnResult } from './contract';
import { describeResults, handInWords, type HandInWords } from './words';

/** The code that is on show. */
export interface ShownCode {
  readonly results: readonly OwnResult[];
  /** The text of each QR code. */
  readonly parts: readonly string[];
  /** One readable line, then the code. */
  readonly text: string;
}

/** All that the hand-in screen is drawn from. */
export interface HandInState {
  readonly words: HandInWords;
  /** All the pupil's results, newest first. */
  readonly results: readonly OwnResult[];
  readonly code: ShownCode | null;
  /** Counts the turns that the code's parts have taken. */
  readonly turn: number;
  /** What came of the last button. */
  readonly status: string;
  /** Whether the text is on show, because the browser would not copy it. */
  readonly copyByHand: boolean;
  /** The result that the pupil is asked about erasing. */
  readonly erasing: OwnResult | null;
}

const recordOf = ({ session, title }: OwnResult): TitledSession => (title ? { ...session, title } : session);

/** The hand-in screen's state, and all that a pupil can do on it. It says only what the browser has confirmed. */
export class HandInScreen {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'hand-in-screen' });
  private readonly page: Page<HandInState>;

  constructor(
    readonly host: HandInHost,
    ids: readonly string[],
    template: (state: HandInState, screen: HandInScreen) => unknown,
  ) {
    const words = handInWords(host.lang);
    const results = host.results();
    const first: HandInState = { words, results, code: null, turn: 0, status: '', copyByHand: false, erasing: null };
    this.page = showPage(this.element, first, ({ state }) => template(state, this));
    this.show(results.filter(({ session }) => ids.includes(session.id)));
    const timer = setInterval(() => {
      const { code, turn } = this.page.state;
      if (!this.element.isConnected) clearInterval(timer);
      else if (code && code.parts.length > 1) this.page.update({ turn: turn + 1 });
    }, QR_PART_MS);
  }

  /** Shows the code of some results, or only the list when there are none. */
  show(results: readonly OwnResult[]): void {
    const records = results.map(recordOf);
    const code = records.length > 0 && {
      results,
      parts: writeResultCodeParts(records, QR_CHARACTERS),
      text: `${this.host.player} · ${describeResults(this.page.state.words, results)}\n${writeResultCode(records)}`,
    };
    this.change({ code: code || null, turn: 0, status: '', copyByHand: false, erasing: null }, '[tabindex]');
    if (this.element.isConnected) scrollTo(0, 0);
  }

  /** Copies the text, or else shows it for copying by hand. */
  async copy({ text }: ShownCode): Promise<void> {
    const isCopied = await copyText(text, () => {
      this.page.update({ copyByHand: true });
      this.element.querySelector('textarea')?.select();
    });
    this.page.update({ status: this.page.state.words.text(isCopied ? 'handInCopied' : 'handInCopyThis') });
  }

  /** Opens the device's sharing. Where a frame forbids that, it copies. */
  async share(code: ShownCode): Promise<void> {
    // eslint-disable-next-line kit/compatible -- The button is there only in a browser that has this.
    await navigator.share({ text: code.text }).catch(({ name }: DOMException) => {
      // The pupil closed the sharing panel, or pressed again while it was open.
      return name === 'AbortError' || name === 'InvalidStateError' ? undefined : this.copy(code);
    });
  }

  /** Offers the results as a file. A page cannot tell whether the browser saved it. */
  save({ results }: ShownCode): void {
    const { text, dir } = this.page.state.words;
    const file = saveResults(results.map(recordOf));
    this.page.update({ status: text('handInSaving', { file: dir === 'rtl' ? `\u2066${file}\u2069` : file }) });
  }

  /** Takes the pupil's word that the teacher has the results. */
  confirm(code: ShownCode): void {
    for (const result of code.results) this.host.markHandedIn(result);
    const results = code.results.map(result => ({ ...result, handedIn: true }));
    this.change({ code: { ...code, results }, results: this.host.results(), status: '' }, '.main');
  }

  /** Asks whether to erase a result, or stops asking. */
  askToErase(erasing: OwnResult | null): void {
    this.change({ erasing }, erasing ? '.keep' : '#own-results');
  }

  /** Erases a result from the device. */
  erase(result: OwnResult): void {
    this.host.erase(result);
    this.page.update({ results: this.host.results() });
    const shown = this.page.state.code?.results ?? [];
    const others = shown.filter(({ session }) => session.id !== result.session.id);
    if (this.page.state.results.length === 0) this.host.back();
    else if (others.length < shown.length) this.show(others);
    else this.askToErase(null);
  }

  /** Makes a change that moves the buttons, and gives the focus to what takes their place. */
  private change(change: Partial<HandInState>, focus: string): void {
    this.page.update(change);
    // The page's guard against double presses watches this.
    this.element.dataset.scene = String(Number(this.element.dataset.scene ?? 0) + 1);
    this.element.querySelector<HTMLElement>(focus)?.focus();
  }
}
