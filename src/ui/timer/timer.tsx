// What the timed games share: the dial, the countdown and the screens that wait for a press.
import { h, type VNode } from '@stencil/core';
import { urgencyOf, type Timer } from '../../engine/settings/time-limit';
import type { enTimed } from '../../locales/english/timed';
import { DEFERRED } from '../deferred/feature';
import type { AnyController } from '../game/game-frame';
import { mainButton, prompt, type Screen } from '../game/screen';
import type { View } from '../frame/view';

/** A view that has the texts of a timed game. */
export type TimedView = View<keyof typeof enTimed>;

/** A controller that has such a view. */
export type TimedController = Omit<AnyController, 'view'> & { readonly view: TimedView };

/** The timer with some of its time left, or null when there is no limit. */
export function timerFor(fullMs: number | null, msLeft: number): Timer | null {
  const seconds = Math.max(0, Math.ceil(msLeft / 1000));
  return fullMs === null ? null : { seconds, fullMs, urgency: urgencyOf(seconds, fullMs) };
}

/** The dial with the seconds left. */
export function dial(view: TimedView, { seconds, fullMs, urgency }: Timer): VNode {
  const { i18n } = view;
  return (
    <div
      part={`timer ${urgency}`}
      class={`timer ${urgency}`}
      key="timer"
      role="timer"
      aria-label={i18n.text('secondsLeft', { count: seconds })}
    >
      {DEFERRED.module?.timerRing(view, (seconds * 1000) / fullMs)}
      <span>{i18n.number(seconds)}</span>
    </div>
  );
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
  DEFERRED.module?.styleBreaks(controller.view);
  return {
    talk: prompt(message, message),
    say: message,
    controls: mainButton('start', label, () => controller.play({ type: 'resume' })),
  };
}
