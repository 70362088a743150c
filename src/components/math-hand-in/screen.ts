import type { EventEmitter } from '@stencil/core';
import { copyText } from '../../browser/copy-text';
import type { DownloadDetail, ResultsDetail } from '../../browser/events';
import { QR_PART_MS } from '../../browser/qr-picture';
import { saveResults } from '../../browser/save-results';
import { writeResultCode } from '../../engine/codes/write-code';
import type { TitledSession } from '../../engine/reports/title';
import { Code, MAX_PARTS } from './code';
import { playerOf, summaryOf, type HandInView } from './labels';

/** What the screen needs of the element. */
export interface HandInComponent {
  readonly host: HTMLElement;
  readonly for?: string;
  readonly sessions?: unknown;
  readonly seed?: unknown;
  readonly difficulty?: unknown;
  readonly handedIn?: readonly string[];
  readonly selected?: readonly string[];
  readonly buttons?: readonly string[];
  readonly mathDownload: EventEmitter<DownloadDetail>;
  readonly mathHandIn: EventEmitter<ResultsDetail>;
  readonly mathErase: EventEmitter<ResultsDetail>;
  readonly mathBack: EventEmitter<null>;
  readonly mathNextPupil: EventEmitter<null>;
}

/** The results that the pupil chose for the code. */
interface Choice {
  readonly ids: readonly string[];
  /** The first day of their week, when the pupil hands in week by week. */
  readonly monday?: number;
}

/** How many more results the list shows at a time. */
export const LIST_STEP = 30;

const listIn = (value: unknown): readonly string[] | undefined => (Array.isArray(value) ? value : undefined);

/** The element's state, and what a pupil can do with a code. It reports success only when the browser has confirmed it. */
export class Screen {
  records: readonly TitledSession[] = [];
  /** The ids in `handedIn`. Without them there is no list. */
  handedIn?: ReadonlySet<string>;
  choice?: Choice;
  code: Code | null = null;
  /** Which part of the code is on screen. */
  part = 0;
  /** The outcome of the last button press. */
  status = '';
  /** The text to copy by hand, where the browser has no clipboard. */
  copyField = '';
  /** How many results are listed. */
  listed: number = LIST_STEP;
  /** The id of the result that the pupil is asked about erasing. */
  erasing?: string;
  /** The ids of the results that the pupil has erased. */
  readonly erased: Set<string> = new Set();
  /** Counts the changes that move the buttons, for the guard against double presses. */
  moves = 0;
  private selected?: string;
  private nextFocus?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly element: HandInComponent,
    readonly view: HandInView,
  ) {}

  /** The results that are over, and not yet handed in. */
  get waiting(): TitledSession[] {
    return this.records.filter(({ id, outcome }) => outcome !== 'playing' && !this.handedIn?.has(id));
  }

  /** The most QR codes for several of its records. */
  get maxParts(): number {
    if (!this.handedIn) return MAX_PARTS.alone;
    return this.records.some(({ pupilId }) => pupilId) ? MAX_PARTS.ofWeekLink : MAX_PARTS.withList;
  }

  /** Whether the page asks for a button that leaves the screen. */
  offers(button: 'back' | 'next-pupil'): boolean {
    return listIn(this.element.buttons)?.includes(button) ?? false;
  }

  /** Call before drawing, with the element's records. */
  sync(given: readonly TitledSession[]): void {
    const [handedIn, selected] = [this.element.handedIn, this.element.selected].map(listIn);
    const records = given.filter(({ id }) => !this.erased.has(id));
    const known = new Set(this.records.map(({ id }) => id));
    if (records.some(({ id }) => !known.has(id)) || selected?.join() !== this.selected) this.choice = undefined;
    this.selected = selected?.join();
    this.handedIn = handedIn && new Set(handedIn);
    this.records = handedIn ? records.sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)) : records;
    const ids = this.choice?.ids ?? selected;
    if (ids) this.useCodeOf(records.filter(({ id }) => ids.includes(id)));
    else this.useCodeOf(handedIn ? this.waiting : records);
  }

  /** With `autofocus` on the element, gives the focus to the first text that it draws. */
  autofocus(): void {
    if (this.element.host.hasAttribute('autofocus')) this.nextFocus = 'h2, [part=empty]';
  }

  /** Call after drawing. */
  rendered(): void {
    const { host } = this.element;
    const target = this.nextFocus && host.shadowRoot?.querySelector<HTMLElement>(this.nextFocus);
    if (target) {
      this.nextFocus = undefined;
      target.focus();
    }
    const parts = this.code?.parts.length ?? 0;
    if (parts < 2 || !host.isConnected) return this.stopTurning();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.part = (this.part + 1) % parts;
      this.view.update();
    }, QR_PART_MS);
  }

  /** Stops the timer that turns through a code's parts. */
  stopTurning(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Draws a change that moves the buttons, and gives the focus to what takes their place. */
  move(focus: string): void {
    this.moves++;
    this.status = '';
    this.nextFocus = focus;
    this.view.update();
  }

  /** Copies the code, or else shows it for copying by hand. */
  async copy(code: Code): Promise<void> {
    const text = this.textOf(code);
    const isCopied = await copyText(text, () => {
      this.copyField = text;
      this.view.update();
      this.element.host.shadowRoot?.querySelector('textarea')?.select();
    });
    if (code === this.code) this.say(this.view.i18n.text(isCopied ? 'handInCopied' : 'handInCopyThis'));
  }

  /** Opens the device's sharing. Where a frame forbids that, it copies. */
  async share(code: Code): Promise<void> {
    // eslint-disable-next-line kit/compatible -- The button is there only in a browser that has this.
    await navigator.share({ text: this.textOf(code) }).catch(({ name }: DOMException) => {
      // The pupil closed the sharing panel, or pressed again while it was open.
      return name === 'AbortError' || name === 'InvalidStateError' ? undefined : this.copy(code);
    });
  }

  /** Offers the records as a file. A page cannot tell whether the browser saved it. */
  save({ records: sessions }: Code): void {
    const { text, dir } = this.view.i18n;
    const fileName = saveResults(sessions);
    this.say(text('handInSaving', { file: dir === 'rtl' ? `\u2066${fileName}\u2069` : fileName }));
    this.element.mathDownload.emit({ sessions, fileName });
  }

  private say(status: string): void {
    this.status = status;
    this.view.update();
    this.element.host.shadowRoot?.querySelector('.status')?.scrollIntoView({ block: 'nearest' });
  }

  /** One readable line, then the code. */
  private textOf({ records }: Code): string {
    const line = [playerOf(records), summaryOf(this.view, records)].filter(Boolean).join(' · ');
    return `${line}\n${writeResultCode(records)}`;
  }

  private useCodeOf(records: readonly TitledSession[]): void {
    const { maxParts } = this;
    if (this.code?.maxParts === maxParts && this.code.isOf(records)) return;
    this.stopTurning();
    Object.assign(this, { code: records.length > 0 ? new Code(records, maxParts) : null, part: 0 });
    this.status = this.copyField = '';
  }
}
