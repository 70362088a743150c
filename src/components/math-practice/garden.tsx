// The garden as one picture: a bed of a few topics in front, and every other plant on the hills behind.
import { h, type VNode } from '@stencil/core';
import { IN_FLOWER, type Garden } from '../../engine/practice/garden';
import { PATH_TOPICS } from '../../engine/practice/stages';
import type { TopicEntry } from '../../engine/topics/topic';
import { enDailyChild } from '../../locales/english/daily-child';
import { spoken, type Content } from '../../ui/frame/box';
import type { PracticeView } from './app';
import { plant } from './plant';

/** How many plants the bed has room for. */
export const BED_SIZE = 4;

/** Steps of these shares of the width and the depth spread any run of topics evenly (the R2 sequence). */
const [ACROSS, DOWN] = [0.754878, 0.56984];

/** Each topic has a spot of its own on the hills, in one of five rows. */
function spotOf(topic: TopicEntry): Record<string, string> {
  const place = PATH_TOPICS.indexOf(topic);
  return { '--_across': ((0.5 + place * ACROSS) % 1).toFixed(3), '--_row': `${Math.floor(5 * place * DOWN) % 5}` };
}

const backdrop = (): VNode[] => [
  <svg part="sun" class="sun" viewBox="-20 -20 40 40" aria-hidden="true">
    <circle r="10" />
    <circle class="rays" r="15.5" pathLength="48" />
  </svg>,
  <svg part="clouds" class="clouds" viewBox="0 0 200 30" aria-hidden="true">
    <path d="M12 26a7 7 0 0 1 1-14a11 11 0 0 1 21-2a8 8 0 1 1 3 16zM132 19a5 5 0 0 1 1-10a8 8 0 0 1 15-1a5.5 5.5 0 1 1 2 11z" />
  </svg>,
  <svg part="hills" class="hills" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 8Q22-8 52 7T100 4V100H0z" />
    <path d="M0 34Q25 42 55 28T100 30V100H0z" />
    <path d="M0 58Q30 48 60 58T100 56V100H0z" />
  </svg>,
];

const fence = (): VNode => (
  <svg part="fence" class="fence" viewBox="0 0 1200 20" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    <path d={`M0 10h1200v4H0zM4 20${'v-15l4-5 4 5v15zm16 0'.repeat(75)}`} />
  </svg>
);

/** The picture. `bed` holds an item for each topic of `inBed`. */
export function gardenScene(view: PracticeView, garden: Garden, inBed: readonly TopicEntry[], bed: Content): VNode {
  const grown = PATH_TOPICS.filter(({ id }) => garden[id] > 0);
  const flowers = grown.filter(({ id }) => garden[id] >= IN_FLOWER).length;
  return (
    <div part="garden" class="garden" key="garden">
      {backdrop()}
      {spoken(view.extend(enDailyChild).i18n.text('gardenSummary', { plants: grown.length, flowers }))}
      <div class="meadow">
        {grown.filter(topic => !inBed.includes(topic)).map(topic => plant(topic, garden[topic.id], spotOf(topic)))}
      </div>
      {fence()}
      <ul part="bed" class="bed">
        {bed}
      </ul>
    </div>
  );
}
