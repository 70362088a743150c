// How a timer shows and says the time that is left, beside its seconds. It loads during the countdown.
import { h, type VNode } from '@stencil/core';
import type { Timer } from '../../engine/settings/time-limit';
import { spoken, type Content } from '../frame/box';
import type { View } from '../frame/view';
import css from './timer-ring.css';
import waitingCss from './waiting.css';

/** Adds the styles of the screens on which a game pauses, or is between two questions. */
export function styleBreaks(view: View): void {
  view.styles.add(waitingCss);
}

/** The ring around a timer's seconds, with a share of its time left. */
export function timerRing(view: View, share: number): VNode {
  view.styles.add(css);
  styleBreaks(view);
  return (
    <svg viewBox="0 0 36 36" aria-hidden="true">
      <circle part="timer-track" cx="18" cy="18" r="16" />
      <circle
        part="timer-ring"
        cx="18"
        cy="18"
        r="16"
        pathLength="1"
        style={{ strokeDashoffset: String(Math.max(0, 1 - share)) }}
      />
    </svg>
  );
}

/** The timer's announcement for screen readers: the seconds left when its current third began. */
export function timerAnnouncement({ i18n }: View<'secondsLeft'>, timer: Timer | null): Content {
  if (!timer || timer.urgency === 'calm') return null;
  const third = timer.fullMs / 3000;
  const count = timer.urgency === 'urgent' ? Math.floor(third) : Math.ceil(2 * third) - 1;
  // After a resume, that third may have begun long ago. Its opening seconds are then not announced.
  return count - timer.seconds < 2 && spoken(i18n.text('secondsLeft', { count }), { key: timer.urgency });
}
