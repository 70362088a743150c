import { h } from '@stencil/core';
import { currentRun, isNoticed, RUN_STEPS } from '../../engine/record/runs';
import type { BaseSession } from '../../engine/record/session';
import { enRun } from '../../locales/english/cheers';
import { MATHS, type Content } from '../frame/box';
import type { View } from '../frame/view';
import { marksAtOnce } from '../game/reaction';
import css from './cheers.css';
import type { Mood, Pose } from './pose';

/** The character's poses, beside the waiting one. */
export const POSES: Partial<Record<Mood, Pose>> = {
  cheering: { arms: 'M7 24q-5-1-5-8M42 24q5-1 4-8', eyes: 'M17 16v3M29 16v3', mouth: 'M17 25h12a6 6 0 0 1-12 0z' },
  thinking: { arms: 'M7 27q-4 2-4 7M42 26q7 6-3 9', eyes: 'M19 14v3M31 14v3', mouth: 'M21 28q3 1.5 6 0' },
  celebrating: {
    arms: 'M7 21q-5-3-5-11M42 21q5-3 4-11',
    eyes: 'M14 19q3-5 6 0M26 19q3-5 6 0',
    mouth: 'M16 24h14a7 7 0 0 1-14 0z',
  },
};

/** Adds the styles of the burst, of runs and of the character's movements. Call it while drawing. */
export function addCheers(view: View): void {
  view.styles.add(css);
}

/**
 * The length of a run of right answers, to follow the small character. At 3, 5 and each 10 the character says so. A
 * broken run just goes away.
 */
export function runBadge(view: View, session: BaseSession): Content {
  addCheers(view);
  const run = marksAtOnce(session) ? currentRun(session.attempts) : 0;
  const step = RUN_STEPS.filter(length => run >= length).length;
  const { text, number } = view.extend(enRun).i18n;
  return (
    step > 0 && (
      <div class="run" key="run" aria-hidden="true" style={{ '--_step': `${step}` }}>
        <b part="run" {...MATHS}>
          {number(run)}
        </b>
        {isNoticed(run) && <span part="run-notice">{text('run', { n: run })}</span>}
      </div>
    )
  );
}
