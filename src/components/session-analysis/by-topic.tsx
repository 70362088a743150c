// The analysis of records that have topics. It is a feature, since it needs every topic's rule and name.
import { h, type VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import { questionId, type Question } from '../../engine/questions/question';
import { stateOfCount, type Tally } from '../../engine/questions/tally';
import { NEXT_TO_PRACTISE, weakestFirst } from '../../engine/reports/analysis';
import { skillsIn, wholeTopicOf, type SkillCount } from '../../engine/reports/skills';
import { byTopic, layoutOf, type TopicCount } from '../../engine/reports/topic-layout';
import { enTopics } from '../../locales/english/topics';
import { topicName } from '../../locales/topic-name';
import { swatch } from '../../ui/fact-grid/legend';
import { spoken } from '../../ui/frame/box';
import { solved } from '../../ui/game/sums';
import css from './by-topic.css';
import { chip } from './chip';
import type { GameAnalysis } from './game-analysis';
import { nameOfState, type AnalysisView, type Details } from './view';

function nameOf(view: AnalysisView, id: string): string {
  view.useTexts('topics');
  return topicName(view.extend(enTopics, css).i18n, id);
}

function topicLine(view: AnalysisView, count: TopicCount): VNode {
  const { text } = view.i18n;
  const { topic, correct, answered, misses } = count;
  const fluency = stateOfCount(count);
  const missed = new Map(misses.map(({ question }) => [questionId(question), question as Question<Sum>]));
  return (
    <li part="topic" key={topic.id}>
      {swatch(fluency)}
      <span part="topic-name" class="topic-name">
        {nameOf(view, topic.id)}
      </span>
      <span part="topic-score" class="topic-score">
        {text('score', { correct, answered })}
      </span>
      {spoken(nameOfState(view, fluency))}
      {missed.size > 0 && (
        <ul part="topic-misses" class="topic-misses" aria-label={text('missed')}>
          {[...missed.values()].map(question => (
            <li>{solved(view, question, true)}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

function topicList(view: AnalysisView, counts: readonly SkillCount[]): VNode {
  return (
    <div part="section topics-section" class="by-topic" key="topics">
      <h3 part="subheading">{view.i18n.text('byTopic')}</h3>
      <ul part="topics" class="topics">
        {byTopic(counts).map(count => topicLine(view, count))}
      </ul>
    </div>
  );
}

function skillChip(view: AnalysisView, count: SkillCount): VNode {
  const topic = wholeTopicOf(count);
  return topic ? (
    <li part="chip" class="named">
      {nameOf(view, topic.id)}
    </li>
  ) : (
    chip(view, count.question)
  );
}

/** A line for each topic, with its missed questions, and grids for the facts that fill them. */
export function detailsByTopic(view: AnalysisView, { sessions, slowAfter, tally }: GameAnalysis): Details {
  const counts = [...skillsIn(sessions, slowAfter).values()];
  const { listsTopics, grids } = layoutOf(counts, sessions);
  const tallyOf = (some: readonly SkillCount[]): Tally => ({
    ...tally,
    facts: new Map(some.map(count => [count.id, count])),
  });
  return {
    grids,
    inGrids: tallyOf(counts),
    inSummary: listsTopics ? tallyOf(counts.filter(({ topic }) => !topic)) : tally,
    topics: listsTopics && topicList(view, counts),
    toPractise: weakestFirst(counts)
      .slice(0, NEXT_TO_PRACTISE)
      .map(count => skillChip(view, count)),
  };
}
