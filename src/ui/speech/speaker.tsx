import type { VNode } from '@stencil/core';
import { pageLang } from '../../browser/nearest-lang';
import { deviceVoice } from '../../browser/voices';
import type { BaseSession } from '../../engine/record/session';
import { enLabels } from '../../locales/english/labels';
import { button } from '../frame/box';
import { icon, type Icon } from '../frame/icons';
import type { View } from '../frame/view';
import css from './speaker.css';

const SPEAKER: Icon = ['speaker', 'M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12'];

/** A little slower than usual, for young children. */
const RATE = 0.9;

/** Reads a game's screens aloud, for an element with `speak`. */
export class Speaker {
  /** The text that was read last, with its place in the game. It is read once, however often it is drawn. */
  private lastRead = '';
  private readonly signal: AbortSignal;
  private utterance?: SpeechSynthesisUtterance;
  private readonly redraw = (): void => this.view.update();

  /** The speaker stops for good when its element leaves the page. */
  constructor(private readonly view: View) {
    const signal = (this.signal = view.signal as AbortSignal);
    signal.addEventListener('abort', () => this.stop());
    document.addEventListener('visibilitychange', () => document.hidden && this.stop(), { signal });
  }

  /**
   * Reads a screen's text if it is new, and draws the button that reads it again. Empty text stops the reading. With
   * `waitsForPress` only the button reads, so that a page does not talk as it loads.
   */
  render(
    session: Pick<BaseSession, 'id' | 'attempts'> | undefined,
    text: string,
    waitsForPress?: boolean,
  ): VNode | undefined {
    const { view } = this;
    const voice = text ? this.findVoice() : undefined;
    const reading = voice ? [session?.id, session?.attempts.length, text].join() : '';
    const say = (): void => this.say(text, voice as SpeechSynthesisVoice);
    if (reading !== this.lastRead) {
      this.stop();
      if (reading && !waitsForPress && !document.hidden && !this.signal.aborted) say();
    }
    this.lastRead = reading;
    if (!reading) return undefined;
    const { i18n } = view.extend({ hearAgain: enLabels.hearAgain }, css);
    const label = i18n.text('hearAgain');
    return button('speak', 'quiet speak', icon(SPEAKER), say, { 'aria-label': label, title: label });
  }

  /** Browsers load their voices asynchronously, so this redraws when the list changes. */
  private findVoice(): SpeechSynthesisVoice | undefined {
    const { view } = this;
    // In old Safari, `speechSynthesis` is not an `EventTarget`.
    (window.speechSynthesis as Partial<SpeechSynthesis> | undefined)?.addEventListener?.('voiceschanged', this.redraw, {
      signal: this.signal,
    });
    // The English texts name no region, but the page may.
    const wanted = pageLang(view.element.host);
    return deviceVoice(wanted.startsWith(view.i18n.lang) ? wanted : view.i18n.lang);
  }

  private say(text: string, voice: SpeechSynthesisVoice): void {
    // Whatever else is being read would hold the question up.
    speechSynthesis.cancel();
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
    utterance.onend = utterance.onerror = () => {
      if (this.utterance === utterance) this.utterance = undefined;
    };
    speechSynthesis.speak((this.utterance = utterance));
  }

  /** Stops only this game's own speech. */
  private stop(): void {
    if (this.utterance) speechSynthesis.cancel();
    this.utterance = undefined;
  }
}
