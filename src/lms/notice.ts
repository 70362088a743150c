import type { GameElement } from '../browser/game-element';
import { enLms } from '../locales/english/lms';
import { LOCALE_EVENT } from '../locales/loaded-languages';
import { wordsFor } from '../locales/words';

/** The key of something that the bridge tells the pupil. */
export type NoticeKey = keyof typeof enLms;

const BOX = {
  flex: 'none',
  boxSizing: 'border-box',
  margin: '0 0 6px',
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
  private passing?: NoticeKey;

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

  /** Says something until the next message. */
  show(key: NoticeKey): void {
    this.passing = key;
    this.draw();
  }

  /** Takes back the last message, if it is one of these. */
  clear(...keys: NoticeKey[]): void {
    if (!this.passing || !keys.includes(this.passing)) return;
    this.passing = undefined;
    this.draw();
  }

  private draw(): void {
    const { game, line } = this;
    const lang = game?.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? 'en';
    const words = wordsFor(enLms, lang, game?.strings);
    const text = [this.lasting, this.passing].flatMap(key => (key ? words.text(key) : [])).join(' ');
    // Writing the same text again would make a screen reader repeat it.
    if (text === line.textContent) return;
    Object.assign(line, { textContent: text, lang: words.lang, dir: words.dir });
    // Styles set this way pass a strict Content Security Policy.
    line.style.cssText = '';
    if (text) Object.assign(line.style, BOX, this.passing === 'lmsNotSaved' ? URGENT : CALM);
  }
}
