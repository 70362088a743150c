// The topics on a child's home screen.
import { h, type VNode } from '@stencil/core';
import { groupBy } from '../../engine/core/group-by';
import { stageAt } from '../../engine/practice/place';
import { PATH_TOPICS, pathTopicsNamed, STAGES } from '../../engine/practice/stages';
import { typedQuestion } from '../../engine/questions/question';
import { operatorOf } from '../../engine/topics/operator';
import { samplesOf } from '../../engine/topics/questions';
import type { TopicEntry } from '../../engine/topics/topic';
import { enDailyChild } from '../../locales/english/daily-child';
import { enFactMap } from '../../locales/english/fact-map';
import { enTopics } from '../../locales/english/topics';
import { schoolYear } from '../../locales/school-year';
import { topicName } from '../../locales/topic-name';
import { withGrowth } from '../../storage/progress/garden';
import { drawCounters } from '../../ui/equation/counters';
import type { Drawn } from '../../ui/equation/shown';
import typesetCss from '../../ui/equation/typeset.css';
import { button, MATHS, spoken, type Content } from '../../ui/frame/box';
import { show } from '../../ui/game/sums';
import type { App, ChildData, PracticeView } from './app';
import { childUnder } from './child-settings';
import { BED_SIZE, gardenScene } from './garden';
import { growthText, plant } from './plant';
import type { Practices } from './practices';

/** Signs for topics whose questions have words, or whose sample says too little or is too long. `#` is the number in the topic's id. */
const SIGNS: readonly (readonly [id: RegExp, sign: string])[] = [
  [/^times-\d+$/, '×\u00a0#'],
  [/^divide-\d+$/, '÷\u00a0#'],
  [/^bonds-\d+$/, '? + ? = #'],
  [/^doubles-10$/, '4 + 4'],
  [/^doubles-50$/, '35 + 35'],
  [/^halves-/, '½'],
  [/^one-more-less$/, '+1\u2003−1'],
  [/^add-three$/, '6+8+3'],
  [/^place-value$/, '600 + 80'],
  [/^round-whole$/, '56 ≈ 60'],
  [/^round-decimals$/, '5.6 ≈ 6'],
  [/^balance$/, '8+2 = ?+3'],
  [/^order-of-operations$/, '2 + 3×8'],
];

/** A topic for a child who cannot read: its sign, or one of its questions. */
function exampleOf(view: PracticeView, topic: TopicEntry): Drawn {
  const { maths, i18n } = view;
  const sign = SIGNS.find(([id]) => id.test(topic.id))?.[1];
  const text = (written: string): Drawn => ({ written, length: written.length });
  if (sign) {
    const withNumber = sign
      .replace('#', topic.id.split('-')[1])
      .replace(/[\d.]+/g, digits => i18n.number(Number(digits)));
    return text(withNumber.replace('×', maths.signs.multiply).replace('÷', maths.signs.divide));
  }
  const question = typedQuestion(samplesOf([topic])[0]);
  if (topic.id.startsWith('count-') && question.fact.operator === 'equation') {
    view.styles.add(typesetCss);
    return drawCounters(Number(question.fact.answer));
  }
  return question.fact.operator !== 'equation' && question.asked === 'result'
    ? text(maths.write(question.fact))
    : show(view, question);
}

/** A topic's sign or example, which says nothing to a screen reader. */
export function example(view: PracticeView, topic: TopicEntry): VNode {
  const { written, length } = exampleOf(view, topic);
  return (
    <span part="example" class="example" {...MATHS} aria-hidden="true" style={{ '--_length': `${length}` }}>
      {written}
    </span>
  );
}

/** A topic's plant over its sign, with its name and growth for screen readers. `isNamed` shows the name too. */
export function plantWithSign(
  view: PracticeView,
  topic: TopicEntry,
  growth: number,
  isNamed: boolean = false,
): VNode[] {
  const name = topicName(view.extend(enTopics).i18n, topic.id);
  return [
    plant(topic, growth),
    <span part="plant-label" class="plant-label" title={isNamed ? undefined : name} aria-hidden="true">
      {example(view, topic)}
    </span>,
    <span class={{ caption: true, spoken: !isNamed }}>{name}</span>,
    spoken(growthText(view, growth)),
  ];
}

/**
 * The topics that the page has set, or else those around the child's stage and the rest on request. The first few
 * stand in the garden's bed, where a plant that has sprouted comes before a seed.
 */
export function topicTiles(
  app: App,
  { child, memory }: ChildData,
  practices: Practices,
): { scene: VNode; others: Content } {
  const view = app.view.extend(enDailyChild).extend(enFactMap);
  const { i18n } = view;
  const { topics } = app.settings;
  const { garden = {} } = withGrowth(child, memory);
  const stage = stageAt(childUnder(app.settings, child));
  const near = topics
    ? pathTopicsNamed(topics)
    : [stage, stage + 1, stage - 1].flatMap(index => STAGES[index]?.topics ?? []);
  const first = [...near].sort((a, b) => Number(!garden[a.id]) - Number(!garden[b.id])).slice(0, BED_SIZE);
  const inBed = near.filter(topic => first.includes(topic));
  const tile = (topic: TopicEntry): VNode => {
    const isCurrent = !topics && STAGES[stage].topics.includes(topic);
    const label = plantWithSign(view, topic, garden[topic.id] ?? 0, !inBed.includes(topic));
    const part = isCurrent ? 'tile current' : 'tile';
    return (
      <li key={topic.id} data-operator={operatorOf(topic)}>
        {button(part, part, label, () => practices.start(topic.id), { 'aria-current': isCurrent && 'step' })}
      </li>
    );
  };
  const group = (heading: string, members: readonly TopicEntry[]): Content =>
    members.length > 0 && [
      <h3 part="section-title">{heading}</h3>,
      <ul class="tiles" key={heading}>
        {members.map(tile)}
      </ul>,
    ];
  const scene = gardenScene(view, garden, inBed, inBed.map(tile));
  const nearby = group(
    i18n.text('dailyTopics'),
    near.filter(topic => !inBed.includes(topic)),
  );
  if (topics) return { scene, others: nearby };
  const rest = groupBy(
    PATH_TOPICS.filter(topic => !near.includes(topic)),
    ({ year }) => year,
  );
  const toggle = (): void => {
    practices.showsAllTopics = !practices.showsAllTopics;
    view.update();
  };
  const others = [
    nearby,
    button('more-topics', 'more-topics', i18n.text('dailyMoreTopics'), toggle, {
      'aria-expanded': `${practices.showsAllTopics}`,
    }),
    practices.showsAllTopics &&
      [...rest].map(([year, members]) => group(i18n.text('mapAges', schoolYear(year)), members)),
  ];
  return { scene, others };
}
