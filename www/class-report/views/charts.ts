import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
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

const TRENDS = { rising: '▲ Rising', falling: '▼ Falling', steady: '► Steady' };
const SPARK_WEEKS = 12;

/** Which way a pupil is going, in words. */
export function trendText({ trend }: Progress): string {
  if (!trend) return DASH;
  return TRENDS[trend.direction] + (trend.direction === 'steady' ? '' : ` from ${wholePercent(trend.before.share)}`);
}

/** Where a trend ends, when it rests on only some of the recent answers. */
export function trendDetail({ trend, recent }: Progress): string {
  if (!trend || trend.after.answered === recent?.answered) return '';
  return `${trend.direction === 'steady' ? 'at' : 'to'} ${wholePercent(trend.after.share)} on the same facts`;
}

/** A tiny line of the share of right answers in the latest weeks. The words beside it say the same. */
export function sparkline(weeks: readonly Week[]): unknown {
  if (weeks.length < 2) return nothing;
  const points = weeks.slice(-SPARK_WEEKS).map(({ monday, share }) => ({ monday, value: share }));
  const positions = positionsOf(points, 1, { left: 2, right: 62, top: 2, bottom: 22 });
  return html`<svg class="spark" viewBox="0 0 64 24" aria-hidden="true"><polyline points=${positions.join(' ')} /></svg>`;
}

const PLOT: Box = { left: 62, right: 316, top: 20, bottom: 120 };

/** The minimum horizontal distance between two labels. */
const LABEL_SPACING = 42;

/** A line of weekly values. As many points are labelled as fit, the last and the first among them. */
export function weekChart(
  title: string,
  points: readonly Point[],
  max: number,
  write: (value: number) => string,
): TemplateResult {
  const positions = positionsOf(points, max, PLOT);
  let labelledAt = Infinity;
  const labels = [...positions.entries()].reverse().map(([i, [x, y]]) => {
    if (i > 0 && (labelledAt - x < LABEL_SPACING || (x - PLOT.left < LABEL_SPACING && labelledAt < Infinity)))
      return nothing;
    labelledAt = x;
    return svg`<text class="value" x=${x} y=${y - 8}>${write(points[i].value)}</text><text x=${x} y=${PLOT.bottom + 16}>${writeShortDay(points[i].monday)}</text>`;
  });
  const rules = [0, 0.5, 1].map(share => {
    const y = PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
    return svg`<line x1="42" x2="336" y1=${y} y2=${y} /><text class="axis" x="37" y=${y + 4}>${write(max * share)}</text>`;
  });
  const spoken = points.map(({ monday, value }) => `week of ${writeShortDay(monday)}: ${write(value)}`).join('; ');
  return html`
    <figure class="chart">
      <figcaption>${title}</figcaption>
      <svg viewBox="0 0 340 142" role="img" aria-label="${title}. ${spoken}">
        ${rules}<polyline points=${positions.join(' ')} />${positions.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3" />`)}${labels}
      </svg>
    </figure>
  `;
}
