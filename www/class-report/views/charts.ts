import { msg, str } from '@lit/localize';
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { writeShortDay } from '../report/days';
import type { Week } from '../report/levels';
import type { Progress } from '../report/progress';
import { DASH, wholePercent } from './common';

/** A week's value. */
export interface Point {
  readonly monday: number;
  readonly value: number;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Where each point stands in a box, from 0 at the bottom to `max` at the top. Weeks without play leave a gap. */
function positionsOf(
  points: readonly Point[],
  max: number,
  { left, right, top, bottom }: Box,
): [x: number, y: number][] {
  const first = points[0].monday;
  const span = points[points.length - 1].monday - first;
  const round = (value: number): number => Math.round(value * 10) / 10;
  return points.map(({ monday, value }) => [
    round(left + (right - left) * (span > 0 ? (monday - first) / span : 0.5)),
    round(bottom - ((bottom - top) * value) / max),
  ]);
}

const ARROWS = { rising: '▲', falling: '▼', steady: teacherI18n.dir === 'rtl' ? '◄' : '►' };
const SPARK_WEEKS = 12;

/** Which way a pupil is going, in words. */
export function trendText({ trend }: Progress): string {
  if (!trend) return DASH;
  const before = wholePercent(trend.before.share);
  const words = {
    rising: msg(str`Rising from ${before}`, { desc: 'A pupil’s trend. Holds the earlier percentage.' }),
    falling: msg(str`Falling from ${before}`, { desc: 'A pupil’s trend. Holds the earlier percentage.' }),
    steady: msg('Steady', { desc: 'A pupil’s trend.' }),
  };
  return `${ARROWS[trend.direction]} ${words[trend.direction]}`;
}

/** Where a trend ends, when it rests on only some of the recent answers. */
export function trendDetail({ trend, recent }: Progress): string {
  if (!trend || trend.after.answered === recent?.answered) return '';
  const after = wholePercent(trend.after.share);
  return trend.direction === 'steady'
    ? msg(str`at ${after} on the same facts`, { desc: 'Follows “Steady”. Holds a percentage.' })
    : msg(str`to ${after} on the same facts`, { desc: 'Follows “Rising from 40%” or “Falling from 90%”.' });
}

/** A tiny line of the share of right answers in the latest weeks. The words beside it say the same. */
export function sparkline(weeks: readonly Week[]): unknown {
  if (weeks.length < 2) return nothing;
  const points = weeks.slice(-SPARK_WEEKS).map(({ monday, share }) => ({ monday, value: share }));
  const positions = positionsOf(points, 1, { left: 2, right: 62, top: 2, bottom: 22 });
  return html`<svg class="spark" viewBox="0 0 64 24" aria-hidden="true"><polyline points=${positions.join(' ')} /></svg>`;
}

const PLOT: Box = { left: 62, right: 316, top: 20, bottom: 120 };

/** The minimum horizontal distance between two labels, and what each character of a longer date needs. */
const LABEL_SPACING = { least: 42, character: 6 };

/** A line of weekly values. As many points are labelled as fit, the last and the first among them. */
export function weekChart(
  title: string,
  points: readonly Point[],
  max: number,
  write: (value: number) => string,
): TemplateResult {
  const positions = positionsOf(points, max, PLOT);
  const longest = Math.max(...points.map(({ monday }) => writeShortDay(monday).length));
  const spacing = Math.max(LABEL_SPACING.least, longest * LABEL_SPACING.character);
  let labelledAt = Infinity;
  const labels = [...positions.entries()].reverse().map(([i, [x, y]]) => {
    if (i > 0 && (labelledAt - x < spacing || (x - PLOT.left < spacing && labelledAt < Infinity))) return nothing;
    labelledAt = x;
    return svg`<text class="value" x=${x} y=${y - 8}>${write(points[i].value)}</text><text x=${x} y=${PLOT.bottom + 16}>${writeShortDay(points[i].monday)}</text>`;
  });
  const rules = [0, 0.5, 1].map(share => {
    const y = PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
    return svg`<line x1="42" x2="336" y1=${y} y2=${y} /><text class="axis" x="37" y=${y + 4}>${write(max * share)}</text>`;
  });
  const spoken = points
    .map(({ monday, value }) => {
      const [day, figure] = [writeShortDay(monday), write(value)];
      return msg(str`week of ${day}: ${figure}`, { desc: 'A point of a chart, for a screen reader.' });
    })
    .join('; ');
  return html`
    <figure class="chart">
      <figcaption>${title}</figcaption>
      <svg viewBox="0 0 340 142" role="img" aria-label="${title}. ${spoken}">
        ${rules}<polyline points=${positions.join(' ')} />${positions.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3" />`)}${labels}
      </svg>
    </figure>
  `;
}
