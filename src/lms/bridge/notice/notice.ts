import type { GameElement } from '../../../browser/game-element';
import { enLms } from '../../../locales/english/lms';
import { LOCALE_EVENT, preloadTexts } from '../../../locales/loaded-languages';
import { enMarks } from '../../../locales/english/marks';
import { writeMark } from '../../../locales/marks';
import { translatorFor, type Translator } from '../../../locales/translator';
import type { Message, NoticeKey, Sentence } from './message';
import type { Outbox } from '../outbox';
import { button } from './plain-elements';
import { showResultDialog } from './result-dialog';
import { TOP_BAR_HEIGHT } from './visible-height';

// The games' own `close` is in every language. Importing its English would bring all their other texts too.
const ENGLISH = { ...enLms, ...enMarks, close: 'Close' };

const BOX = {
  flex: 'none',
  boxSizing: 'border-box',
  margin: '0 0 6px',
  scrollMarginTop: `${TOP_BAR_HEIGHT}px`,
  padding: '6px 14px',
  border: '1px solid',
  borderRadius: '10px',
  fontFamily: 'var(--math-font, inherit)',
  fontSize: 'max(0.9375rem, 15px)',
  lineHeight: '1.3',
  textAlign: 'center',
};
const CALM = { background: 'var(--math-surface, #eef0ff)', color: 'var(--math-text, #26236b)' };
const URGENT = { background: 'var(--math-surface, #fff3d1)', color: 'var(--math-wrong, #5c3a00)' };

/** The line above the game. It takes no space while it is empty. */
export class Notice {
  private readonly line: HTMLElement = document.createElement('div');
  private game?: GameElement;
  private permanent?: NoticeKey;
  private message?: Message;
  private outbox?: Outbox;
  private renderedText: string = '';

  /** `defineHandIn` is called only when the element is needed, so that a page's own, fuller copy comes first. */
  constructor(private readonly defineHandIn: () => Promise<unknown>) {
    this.line.setAttribute('role', 'status');
    this.line.className = 'math-lms-notice';
    preloadTexts('handIn');
    addEventListener(LOCALE_EVENT, () => {
      preloadTexts('handIn');
      this.render();
    });
    new MutationObserver(() => this.render()).observe(document, { subtree: true, attributeFilter: ['lang'] });
  }

  /** Puts the line just before a game. */
  placeBefore(game: GameElement): void {
    this.game = game;
    game.before(this.line);
    this.render();
  }

  /** Shows a sentence for the rest of the visit. */
  showPermanently(key: NoticeKey): void {
    this.permanent = key;
    this.render();
  }

  /** Shows a message until the next one. `outbox` has the games for the result code, if the message offers it. */
  show(message: Message, outbox: Outbox): void {
    Object.assign(this, { message, outbox });
    this.render();
  }

  /** Scrolls the line into view. In a short window, starting the game has scrolled it away. */
  reveal(): void {
    if (this.renderedText) this.line.scrollIntoView({ block: 'nearest' });
  }

  private async showCode(outbox: Outbox): Promise<void> {
    await this.defineHandIn();
    showResultDialog(outbox.records(), this.i18n(), this.game?.strings, this.line);
  }

  private i18n(): Translator<keyof typeof ENGLISH> {
    const lang = this.game?.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? 'en';
    return translatorFor(ENGLISH, lang, this.game?.strings);
  }

  private render(): void {
    const { line, permanent, message, outbox } = this;
    const sentences: Sentence[] = [...(permanent ? [[permanent] as const] : []), ...(message?.sentences ?? [])];
    if (sentences.length === 0 && !this.renderedText) return;
    const i18n = this.i18n();
    // With fewer decimals, a mark just under the pass mark would look the same as it.
    const text = sentences.map(([key, mark = 0]) => i18n.text(key, { mark: writeMark(i18n.lang, mark) })).join(' ');
    const label = message?.offersCode ? i18n.text('lmsCode') : '';
    // Writing the same text again would make a screen reader repeat it.
    if (text + label === this.renderedText) return;
    this.renderedText = text + label;
    Object.assign(line, { textContent: text, lang: i18n.lang, dir: i18n.dir });
    if (label && outbox)
      line.append(
        ' ',
        button(label, () => this.showCode(outbox)),
      );
    line.style.cssText = '';
    if (text) Object.assign(line.style, BOX, message?.isUrgent ? URGENT : CALM);
  }
}
