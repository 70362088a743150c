import type { VNode } from '@stencil/core';
import { playTune, unlockAudio, type Tune } from '../../browser/tones';
import type { BaseSession } from '../../engine/record/session';
import { readSetting } from '../../engine/settings/read-settings';
import { SOUND } from '../../engine/settings/shared';
import { enSound } from '../../locales/english/cheers';
import { isMuted, setMuted, watchMuted } from '../../storage/muted';
import { button } from '../frame/box';
import { icon, type Icon } from '../frame/icons';
import type { View } from '../frame/view';
import { isShortcut } from '../game/keys';
import { marksAtOnce } from '../game/reaction';
import css from './sound-player.css';

const NOTE = 'M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1 0-.1M20 16a2.5 2.5 0 1 1 0-.1';
const SOUND_ON: Icon = ['sound-on', NOTE];
const SOUND_OFF: Icon = ['sound-off', `${NOTE}M2 2l20 20`];

/** The seconds between the last answer's sound and the finish. */
const FINISH_DELAY = 0.3;

/** Plays the sounds of one element, and draws its mute button. */
export class SoundPlayer {
  /** Whether the device remembers the mute button. An element that must store nothing turns this off. */
  storesMute = true;
  private unstoredMute = false;
  private isOn = false;
  private last?: { readonly session: BaseSession; readonly isOver: boolean };

  /** It stops for good when the element leaves the page. `isStillOn` is for an element that stops drawing it. */
  constructor(
    private readonly view: View,
    private readonly isStillOn: () => boolean = () => true,
  ) {
    const { signal, element } = view;
    const root = element.host.shadowRoot as ShadowRoot;
    for (const type of ['click', 'keydown']) root.addEventListener(type, this.onPress, { capture: true, signal });
    watchMuted(() => view.update(), signal);
  }

  /** Plays what has happened since the last drawing, and gives the mute button. `isOver` says that the result is on screen. */
  render(isOn: boolean, session?: BaseSession | null, isOver: boolean = false): VNode | false {
    const { last, view } = this;
    this.isOn = isOn;
    this.last = session ? { session, isOver } : undefined;
    // A restored game makes no sound for what happened earlier.
    if (session && last?.session.id === session.id) this.playChange(last.session, session, isOver && !last.isOver);
    if (!isOn) return false;
    const muted = this.isMuted;
    const label = view.extend(enSound, css).i18n.text('mute');
    const attributes = { key: 'mute', 'aria-label': label, title: label, 'aria-pressed': String(muted) };
    const toggle = (): void => {
      if (muted) unlockAudio();
      if (this.storesMute) return setMuted(!muted);
      this.unstoredMute = !muted;
      view.update();
    };
    return button(muted ? 'mute muted' : 'mute', 'quiet mute', icon(muted ? SOUND_OFF : SOUND_ON), toggle, attributes);
  }

  /** Plays a sound, unless the sounds are off or muted. */
  play(tune: Tune, delay?: number): void {
    if (this.isOn && !this.isMuted && !document.hidden) playTune(tune, delay);
  }

  private get isMuted(): boolean {
    return this.storesMute ? isMuted() : this.unstoredMute;
  }

  private playChange(before: BaseSession, session: BaseSession, hasJustEnded: boolean): void {
    const answer = session.attempts[before.attempts.length] as BaseSession['attempts'][number] | undefined;
    if (answer && marksAtOnce(session)) this.play(answer.correct ? 'right' : 'miss');
    if (hasJustEnded && session.attempts.length > 0) this.play('finish', answer ? FINISH_DELAY : 0);
  }

  private readonly onPress = (event: Event): void => {
    if (!this.isOn || !this.isStillOn() || this.isMuted) return;
    unlockAudio();
    const isKey =
      event instanceof KeyboardEvent
        ? /^(\p{Nd}|Backspace)$/u.test(event.key) && !event.repeat && !isShortcut(event)
        : (event.target as Element).closest('.key');
    if (isKey) this.play('key');
  };
}

/** Each game's player, for as long as the game stays on the page. */
const players = new WeakMap<AbortSignal, SoundPlayer>();

/** Plays a game's sounds while its `sound` is on, and gives the mute button. */
export function gameSounds(view: View, session: BaseSession | undefined, isOver: boolean): VNode | false {
  const signal = view.signal as AbortSignal;
  const isOn = (): boolean => !!readSetting(SOUND, (view.element as { sound?: unknown }).sound);
  const player = players.get(signal) ?? new SoundPlayer(view, isOn);
  players.set(signal, player);
  return player.render(isOn(), session, isOver);
}
