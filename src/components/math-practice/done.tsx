// The screen that ends a practice.
import { h, type VNode } from '@stencil/core';
import { grownBetween } from '../../engine/practice/garden';
import { countOf } from '../../engine/practice/knowledge';
import { answersOf } from '../../engine/practice/state';
import { operatorOf } from '../../engine/topics/operator';
import type { TopicEntry } from '../../engine/topics/topic';
import { enDailyChild } from '../../locales/english/daily-child';
import { enTopics } from '../../locales/english/topics';
import { withGrowth } from '../../storage/progress/garden';
import { character } from '../../ui/character/character';
import { confetti } from '../../ui/character/confetti';
import { countUp } from '../../ui/character/count-up';
import { MATHS } from '../../ui/frame/box';
import { NEXT } from '../../ui/frame/arrows';
import { headline, mainButton } from '../../ui/game/screen';
import type { App, ChildData, Page } from './app';
import { nameWithBadge } from './badge';
import { BED_SIZE, gardenScene } from './garden';
import type { Run } from './run';
import { plantWithSign } from './topic-tiles';

/** The score, and the plants that grew most. Where none grew, it shows those that were practised. */
export function donePage(app: App, { child, memory }: ChildData, { state, knownAtStart, gardenAtStart }: Run): Page {
  const view = app.view.extend(enDailyChild).extend(enTopics);
  const { text, number } = view.i18n;
  const attempts = [...state.carried, ...state.session.attempts];
  const correct = attempts.filter(attempt => attempt.correct).length;
  const score = (count: number): string => text('score', { correct: count, answered: attempts.length });
  const { garden = {} } = withGrowth(child, memory);
  const grown = grownBetween(gardenAtStart, garden);
  const practised = new Set(answersOf(attempts).map(({ item }) => item.topic));
  const shown = (grown.length > 0 ? grown : [...practised]).slice(0, BED_SIZE);
  const news = text(grown.length > 0 ? 'gardenGrew' : 'gardenWatered');
  const known = countOf(memory, 'known');
  const isWhole = state.session.outcome === 'finished';
  const item = (topic: TopicEntry, place: number): VNode => {
    const growth = garden[topic.id] ?? 0;
    const part = grown.includes(topic) ? 'plot grown' : 'plot';
    const style = {
      '--_turn': `${place}`,
      '--_from': `${Math.min(0.8, (gardenAtStart[topic.id] ?? 0) / growth || 0)}`,
    };
    return (
      <li part={part} class={part} key={topic.id} data-operator={operatorOf(topic)} style={style}>
        {plantWithSign(view, topic, growth)}
      </li>
    );
  };
  return {
    title: nameWithBadge(child),
    takesFocus: true,
    states: isWhole ? 'over won' : 'over',
    say: [text('finished'), score(correct), news].join('\n'),
    body: (
      <div class="finish">
        <div class="hero">
          <div>
            {isWhole && confetti(view)}
            {character(isWhole ? 'celebrating' : 'cheering')}
          </div>
          <div role="status">
            {headline(text('finished'), countUp(view, correct, score))}
            {known > knownAtStart && (
              <p part="text" class="known">
                <span>{text('memoryKnown', { n: known })}</span>{' '}
                <span part="gained" class="count" {...MATHS}>
                  +{number(known - knownAtStart)}
                </span>
              </p>
            )}
          </div>
        </div>
        <h3 part="section-title">{news}</h3>
        {gardenScene(view, garden, shown, shown.map(item))}
        <slot name="result" />
        {mainButton('action main', text('next'), () => app.back(), NEXT)}
      </div>
    ),
  };
}
