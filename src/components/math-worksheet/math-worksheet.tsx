import { Component, Element, Prop, type VNode } from '@stencil/core';
import { fitsQrCode, qrCode } from '../../browser/qr-picture';
import { randomText } from '../../browser/random-text';
import { checkAttributes } from '../../browser/warnings';
import type { Sheet } from '../../engine/games/worksheet';
import { WORKSHEET_SETTINGS } from '../../engine/games/worksheet-settings';
import { readSettings } from '../../engine/settings/read-settings';
import { enSheet } from '../../locales/english/sheet';
import type { Strings } from '../../locales/strings';
import { type Content } from '../../ui/frame/box';
import { box } from '../../ui/frame/scrolling-box';
import { sizeOf } from '../../ui/frame/sized-box';
import { errorMessage } from '../../ui/frame/error-message';
import { watchAttributes } from '../../ui/frame/host';
import ownCss from './math-worksheet.css';
import { keyPages, questionPages } from './pages';
import { sheetsOf, type SheetSettings } from './sheet-settings';
import { SheetView } from './view';

const { answerKey, size, symbols } = WORKSHEET_SETTINGS;

/** The settings that hold for all of an element's sheets. */
const OVERALL_SETTINGS = { answerKey, size, symbols };

/** A quiz's questions on paper, in one or more orders, with or without their answers. */
@Component({ tag: 'math-worksheet', shadow: true })
export class MathWorksheet {
  private readonly view: SheetView = new SheetView(this, enSheet, [ownCss]);
  /** Picked once, so that a new language or an answer key does not change the questions. */
  private readonly spareSeed: string = randomText(4);

  @Element() host!: HTMLElement;

  /** The box on screen: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `auto`. */
  @Prop() size?: string | number;
  /** Any text up to 200 characters. The same seed and settings give the quiz's questions. Default: one for this element. */
  @Prop() seed?: string | number;
  /** A name for the name line, up to 100 characters. */
  @Prop() player?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** `easy` (small sums and differences), `medium` or `hard`: the numbers, where no facts are chosen. Default `medium`. */
  @Prop() difficulty?: string;
  /** `tables-check` has the questions of England's Multiplication Tables Check. Other attributes win over it. */
  @Prop() preset?: string;
  /** How many questions to print, 1–200. Default 20, or with `order="listed"` the whole list. */
  @Prop() questions?: string | number;
  /** The operations to mix: any of `add`, `subtract`, `multiply`, `divide`, or their signs. */
  @Prop() operations?: string | readonly string[];
  /** The times tables to ask, 1–99, such as `2, 5, 7-9`. */
  @Prop() tables?: string | number | readonly number[];
  /** The range of sums and minuends, within 0–1000, such as `10-20`. */
  @Prop() sums?: string | number | readonly number[];
  /** The topics to ask, such as `doubles-50, halves-100`, or `year-1` to `year-6`. They replace the choices above. */
  @Prop() topics?: string | readonly string[];
  /** Your own list of up to 100 questions, such as `7x8, 3.4x10, 3/4 of 24`. It replaces the other choices of facts. */
  @Prop() facts?: string | readonly string[];
  /** `shuffled`, or `listed` to print each line of `facts` once, in order. Default `shuffled`. */
  @Prop() order?: string;
  /** The range of the numbers that a table is multiplied by, within 0–999, such as `11-99`. Default `1-12`. */
  @Prop() factors?: string | number | readonly number[];
  /** The number to find: `result`, `operand` (as in `3 + ? = 10`) or `mixed`. Default `result`. */
  @Prop() missing?: string;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** How many sheets to print, 1–40. The first is in the quiz's order, and the others are shuffled. Default 1. */
  @Prop() versions?: string | number;
  /** Adds the answers, after all the sheets. */
  @Prop() answerKey?: string | boolean;
  /** The title, up to 100 characters. Default: the quiz's. */
  @Prop() heading?: string;
  /** An address to print as a QR code. One of over 2,331 bytes is too long for a code, and is left out. */
  @Prop() link?: string;
  /** Several sheets in place of one, such as one for each pupil. Each entry holds the settings in which it differs. */
  @Prop() sheets?: readonly SheetSettings[];

  connectedCallback(): void {
    const signal = this.view.connect();
    watchAttributes(this.host, names => checkAttributes(this.host.localName, names), signal);
  }

  disconnectedCallback(): void {
    this.view.disconnect();
  }

  componentWillRender(): void {
    this.view.useTexts('sheet');
    // These also say why a list is refused.
    this.view.useTexts('equations');
  }

  private renderPages(sheets: readonly Sheet[], hasKey: boolean): Content {
    // Versions share a link, and its code takes a while to work out.
    const links = [...new Set(sheets.map(({ link }) => link))];
    const codes = new Map(links.map(link => [link, link && fitsQrCode(link) ? qrCode(link) : null]));
    return [
      sheets.map(sheet => questionPages(this.view, sheet, codes.get(sheet.link) ?? null)),
      hasKey && sheets.length > 0 && keyPages(this.view, sheets),
    ];
  }

  private renderContent(): Content {
    const overall = readSettings(OVERALL_SETTINGS, this);
    if (!overall.ok) return errorMessage(this.view, overall.error);
    const sheets = sheetsOf(this, this.spareSeed);
    return sheets.ok ? this.renderPages(sheets.value, overall.value.answerKey) : errorMessage(this.view, sheets.error);
  }

  render(): VNode {
    const { view } = this;
    const label = this.heading || view.i18n.text('quizTitle');
    const scrolls = sizeOf(view) !== 'auto' && { tabindex: 0, role: 'group', 'aria-label': label };
    return box(view, { ...scrolls }, this.renderContent());
  }
}
