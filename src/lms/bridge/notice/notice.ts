import type { GameElement } from '../../../browser/game-element';
import { enLms } from '../../../locales/english/lms';
import { LOCALE_EVENT } from '../../../locales/loaded-languages';
import { wordsFor, type Words } from '../../../locales/words';
import { showCodeDialog } from './code-dialog';
import type { Message, NoticeKey, Sentence } from './message';
import type { Outbox } from '../outbox';
import { button } from './plain-elements';
import { TOP_BAR } from './visible-height';

// The games' own `close` is in every language. Importing its English would bring all their other words too.
const ENGLISH = { ...enLms, close: 'Close' };

const BOX = {
  flex: 'none',
  boxSizing: 'border-box',
  margin: '0 0 6px',
  scrollMarginTop: `${TOP_BAR}px`,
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

/** The line above the game. It takes no room while it has nothing to say. */
export class Notice {
  private readonly line: HTMLElement = document.createElement('div');
  private game?: GameElement;
  private lasting?: NoticeKey;
  private message?: Message;
  private outbox?: Outbox;
  private drawn: string = '';

  constructor() {
    this.line.setAttribute('role', 'status');
    this.line.className = 'math-lms-notice';
    addEventListener(LOCALE_EVENT, () => this.draw());
    new MutationObserver(() => this.draw()).observe(document, { subtree: true, attributeFilter: ['lang'] });
  }

  /** Puts the line just before a game. */
  placeBefore(game: GameElement): void {
    this.game = game;
    game.before(this.line);
    this.draw();
  }

  /** Says something for the rest of the visit. */
  keep(key: NoticeKey): void {
    this.lasting = key;
    this.draw();
  }

  /** Says something until the next message. `outbox` has the games for the result code, if the message offers it. */
  show(message: Message, outbox: Outbox): void {
    Object.assign(this, { message, outbox });
    this.draw();
  }

  /** Scrolls the line into view. In a low window, starting the game has scrolled it away. */
  reveal(): void {
    if (this.drawn) this.line.scrollIntoView({ block: 'nearest' });
  }

  private words(): Words<keyof typeof ENGLISH> {
    const lang = this.game?.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? 'en';
    return wordsFor(ENGLISH, lang, this.game?.strings);
  }

  private draw(): void {
    const { line, lasting, message, outbox } = this;
    const sentences: Sentence[] = [...(lasting ? [[lasting] as const] : []), ...(message?.sentences ?? [])];
    if (sentences.length === 0 && !this.drawn) return;
    const words = this.words();
    // With fewer decimals, a mark just under the pass mark would look the same as it.
    const percents = new Intl.NumberFormat(words.lang, { style: 'percent', maximumFractionDigits: 2 });
    const text = sentences.map(([key, mark = 0]) => words.text(key, { mark: percents.format(mark / 100) })).join(' ');
    const label = message?.offersCode ? words.text('lmsCode') : '';
    // Writing the same text again would make a screen reader repeat it.
    if (text + label === this.drawn) return;
    this.drawn = text + label;
    Object.assign(line, { textContent: text, lang: words.lang, dir: words.dir });
    if (label && outbox)
      line.append(
        ' ',
        button(label, () => showCodeDialog(outbox.records(), this.words(), line)),
      );
    line.style.cssText = '';
    if (text) Object.assign(line.style, BOX, message?.isUrgent ? URGENT : CALM);
  }
}
