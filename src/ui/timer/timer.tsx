// What the timed games share: the dial, the countdown and the screens that wait for a press.
import { h, type VNode } from '@stencil/core';
import { urgencyOf, type Urgency } from '../../engine/settings/time-limit';
import type { enTimed } from '../../locales/english/timed';
import { spoken, type Content } from '../frame/box';
import type { AnyController } from '../game/game-frame';
import { mainButton, prompt, type Screen } from '../game/screen';
import type { View } from '../frame/view';

/** A view that has the texts of a timed game. */
export type TimedView = View<keyof typeof enTimed>;

/** A controller that has such a view. */
export type TimedController = Omit<AnyController, 'view'> & { readonly view: TimedView };

/** What the timer shows. */
export interface Timer {
  readonly seconds: number;
  readonly fullMs: number;
  readonly urgency: Urgency;
}

/** The timer with some of its time left, or null when there is no limit. */
export function timerFor(fullMs: number | null, msLeft: number): Timer | null {
  const seconds = Math.max(0, Math.ceil(msLeft / 1000));
  return fullMs === null ? null : { seconds, fullMs, urgency: urgencyOf(seconds, fullMs) };
}

/** The dial with the seconds left. */
export function dial({ i18n }: TimedView, { seconds, fullMs, urgency }: Timer): VNode {
  return (
    <div
      part={`timer ${urgency}`}
      class={`timer ${urgency}`}
      key="timer"
      role="timer"
      aria-label={i18n.text('secondsLeft', { count: seconds })}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle part="timer-track" cx="18" cy="18" r="16" />
        <circle
          part="timer-ring"
          cx="18"
          cy="18"
          r="16"
          pathLength="1"
          style={{ strokeDashoffset: String(Math.max(0, 1 - (seconds * 1000) / fullMs)) }}
        />
      </svg>
      <span>{i18n.number(seconds)}</span>
    </div>
  );
}

/** The timer's announcement for screen readers: the seconds left when its current third began. */
export function timerAnnouncement({ i18n }: TimedView, timer: Timer | null): Content {
  if (!timer || timer.urgency === 'calm') return null;
  const third = timer.fullMs / 3000;
  const count = timer.urgency === 'urgent' ? Math.floor(third) : Math.ceil(2 * third) - 1;
  // After a resume, that third may have begun long ago. Its opening seconds are then not announced.
  return count - timer.seconds < 2 && spoken(i18n.text('secondsLeft', { count }), { key: timer.urgency });
}

/** "Get ready!", over the seconds that are left until a time. */
export function countdownScreen({ i18n }: TimedView, until: number): Omit<Screen, 'name'> {
  const countdown = (
    <p part="countdown" class="count" aria-hidden="true" key="count">
      {i18n.number(Math.max(1, Math.ceil((until - performance.now()) / 1000)))}
    </p>
  );
  const say = i18n.text('getReady');
  return { focusTalk: true, talk: [prompt(say, 'countdown'), countdown], say };
}

/** A message, and the button that resumes the game. */
export function waitingScreen(controller: TimedController, message: string, label: string): Omit<Screen, 'name'> {
  return {
    talk: prompt(message, message),
    say: message,
    controls: mainButton('start', label, () => controller.play({ type: 'resume' })),
  };
}
