// One topic's plant. It is drawn upwards from the foot of its stem, at 0, 0.
import { h, type VNode } from '@stencil/core';
import { range } from '../../engine/core/numbers';
import { IN_FLOWER } from '../../engine/practice/garden';
import type { Operator } from '../../engine/questions/facts';
import { operatorOf } from '../../engine/topics/operator';
import type { TopicEntry } from '../../engine/topics/topic';
import { enDailyChild } from '../../locales/english/daily-child';
import type { PracticeView } from './app';

/** The growth at which a bud appears, and that at which the stem has all its leaves. */
const [IN_BUD, IN_LEAF] = [3, 7];

/** A number of petals around a centre. Each is a curve whose two control points are `out` from it, `spread` radians to a side. */
function petals(count: number, out: number, spread: number): string {
  const point = (angle: number, length: number): string =>
    `${(length * Math.sin(angle)).toFixed(1)} ${(-length * Math.cos(angle)).toFixed(1)}`;
  const step = (2 * Math.PI) / count;
  const curves = range(0, count - 1).map(
    i => `C${point(i * step - spread, out)} ${point(i * step + spread, out)} ${point((i + 0.5) * step, 8)}`,
  );
  return `M${point(-step / 2, 8)}${curves.join('')}z`;
}

/** Each operation has a flower of its own, so that colour is not all that tells them apart. */
const FLOWERS: Readonly<Record<Operator | 'other', string>> = {
  add: petals(4, 29, 0.72),
  subtract: 'M-15-17l9 7 6-9 6 9 9-7C20 4 12 14 0 14S-20 4-15-17z',
  multiply: petals(9, 24, 0.36),
  divide: petals(6, 24, 0.06),
  other: petals(5, 26, 0.6),
};

const LEAF = 'M0 0C1-10 12-14 21-11C20-1 10 4 0 0z';

const leaf = (y: number, side: number, size: number): VNode => (
  <path class="leaf" d={LEAF} transform={`translate(0 ${-y})scale(${side * size} ${size})`} />
);

function flower(shape: string, x: number, y: number, size: number): VNode {
  return (
    <g transform={`translate(${x} ${-y})scale(${size})`}>
      <g class="bloom">
        <path part="petals" class="petals" d={shape} />
        <circle class="heart" r="7.5" />
        <path class="face" d="M-2.6-2v.6M2.6-2v.6M-2.6 2.2q2.6 2.6 5.2 0" />
      </g>
    </g>
  );
}

const butterfly = (): VNode => (
  <g transform="translate(22 -83)rotate(25)">
    <path class="heart" d="M0 0C-9-13-12 1-3 1C-9 7-1 9 0 2C1 9 9 7 3 1C12 1 9-13 0 0z" />
    <path class="face" d="M0-3v7" />
  </g>
);

/** Each step makes the stem taller, and adds a leaf or swells the bud. After the flower come two more, and a butterfly. */
function shoot(growth: number, shape: string): VNode {
  const step = Math.min(growth, IN_FLOWER);
  const height = 19 + 4.7 * step;
  const extra = growth - IN_FLOWER;
  const branches = ['M0-26q-17-3-20-16', 'M0-20q17-2 20-14'].slice(0, Math.max(0, extra));
  return (
    <g class="shoot">
      <g part="leaves" class="leaves">
        <path class="stem" d={`M0 0V${-height}${branches.join('')}`} />
        {range(2, Math.min(step, IN_LEAF)).map(n => leaf(6 * n - 4, n % 2 ? 1 : -1, 1.14 - 0.05 * n))}
        {step < IN_LEAF - 1 && [leaf(height, -1, 0.75), leaf(height, 1, 0.75)]}
      </g>
      {step >= IN_BUD && step < IN_FLOWER && (
        <path
          part="petals"
          class="petals"
          d="M0 3C-10 2-8-10 0-15C8-10 10 2 0 3zQ3-5-3-12"
          transform={`translate(0 ${-height})scale(${0.55 + 0.11 * (step - IN_BUD)})`}
        />
      )}
      {extra > 0 && flower(shape, -19, 42, 0.55)}
      {extra > 1 && flower(shape, 19, 34, 0.55)}
      {extra >= 0 && flower(shape, 0, height, 1)}
      {extra > 2 && butterfly()}
    </g>
  );
}

const stageOf = (growth: number): string => (growth >= IN_FLOWER ? 'flowering' : growth > 0 ? 'growing' : 'seed');

/** A plant, which says nothing to a screen reader. `style` places it. */
export function plant(topic: TopicEntry, growth: number, style?: Record<string, string>): VNode {
  const operator = operatorOf(topic);
  return (
    <svg
      part={`plant ${stageOf(growth)}`}
      class="plant"
      key={`${topic.id} ${growth}`}
      viewBox="-31 -90 62 94"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
      data-operator={operator}
      data-topic={topic.id}
      data-growth={growth}
      style={style}
    >
      {growth > 0 ? (
        shoot(growth, FLOWERS[operator ?? 'other'])
      ) : (
        <g>
          <path part="petals" class="petals" d="M0-23C8-21 12-14 11-8S-11 3-11-8-8-21 0-23z" />
          <path class="face" d="M-4-14v1M4-14v1M-3-10q3 3 6 0" />
        </g>
      )}
      <path part="soil" class="soil" d="M-18 4Q-14-5 0-5T18 4z" />
    </svg>
  );
}

/** How far a plant has grown, in words. */
export function growthText(view: PracticeView, growth: number): string {
  const { text } = view.extend(enDailyChild).i18n;
  if (growth >= IN_FLOWER) return text('gardenFlower');
  return growth > 0 ? text('gardenGrowing', { n: growth, total: IN_FLOWER }) : text('gardenSeed');
}
