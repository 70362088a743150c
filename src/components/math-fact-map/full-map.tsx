// The map with its numbers and names.
import { h, type VNode } from '@stencil/core';
import { groupBy } from '../../engine/core/group-by';
import { factId, type Fact, type Operator } from '../../engine/questions/facts';
import { tableOf, type FactGrid } from '../../engine/reports/fact-grid';
import { FACT_STATES, type FactState, type MapTopic } from '../../engine/reports/fact-map';
import { operatorOf } from '../../engine/topics/operator';
import { schoolYear } from '../../locales/school-year';
import { topicName } from '../../locales/topic-name';
import { factGrid, type Shading } from '../../ui/fact-grid/fact-grid';
import { legend, swatch } from '../../ui/fact-grid/legend';
import { MATHS, spoken, type Content } from '../../ui/frame/box';
import type { AnyMap } from './map-source';
import { stateName, type MapView } from './view';

/** A grid is begun once this share of it has been asked. Any child meets a few easy facts. */
const BEGUN_SHARE = 0.1;

/** Twelve columns of three digits do not fit on a phone, so a table is two halves that can stand one above the other. */
function halves(view: MapView, grid: FactGrid, shading: Shading): VNode {
  const { rows, columns } = grid.axes as NonNullable<FactGrid['axes']>;
  const middle = columns.length / 2;
  return (
    <div class="halves" key={grid.operator}>
      {[columns.slice(0, middle), columns.slice(middle)].map(half =>
        factGrid(view, tableOf(grid.operator as Operator, { rows, columns: half }), shading, `${half}`),
      )}
    </div>
  );
}

function topicLine(view: MapView, { topic, state, score, facts }: MapTopic): VNode {
  const { text, number } = view.i18n;
  return (
    <li part="topic" data-topic={topic.id} data-operator={operatorOf(topic)} key={topic.id}>
      {swatch(state)}
      <span part="topic-name" class="topic-name">
        {topicName(view.i18n, topic.id)}
      </span>
      {spoken(stateName(view, state))}
      {(score || (facts && state === 'learning')) && (
        <span part="topic-score" class="topic-score" {...(facts && MATHS)}>
          {facts ? `${number(facts.known)}/${number(facts.total)}` : text('score', { ...score })}
        </span>
      )}
    </li>
  );
}

function ageGroup(view: MapView, year: number, topics: readonly MapTopic[]): VNode {
  return (
    <div part="section topics-section" key={year}>
      <h3 part="subheading">{view.i18n.text('mapAges', schoolYear(year))}</h3>
      <ul part="topics">{topics.map(topic => topicLine(view, topic))}</ul>
    </div>
  );
}

/** A memory's legend has its totals. Any other lists the states that are on show. */
function legendOf(view: MapView, { totals, grids, topics }: AnyMap, { stateOf, nameOf }: Shading): VNode {
  if (totals) {
    const states = Object.keys(totals) as (keyof typeof totals)[];
    return legend(states, state => [<span>{nameOf(state)}</span>, <b>{view.i18n.number(totals[state])}</b>]);
  }
  const shown = new Set<FactState>([
    ...grids.flatMap(({ cells }) => cells.flat().map(fact => stateOf(factId(fact)))),
    ...topics.map(({ state }) => state),
  ]);
  return legend(
    FACT_STATES.filter(state => shown.has(state)),
    nameOf,
  );
}

function sections(view: MapView, map: AnyMap, shading: Shading, key: string): Content {
  const numbered = { ...shading, hasNumbers: !!map.totals };
  const table = (grid: FactGrid): VNode =>
    map.totals && grid.cells[0].length > 10 ? halves(view, grid, numbered) : factGrid(view, grid, numbered);
  const ages = [...groupBy(map.topics, ({ topic }) => topic.year)];
  return [
    map.grids.length > 0 && (
      <div
        class={{ grids: true, numbered: !!map.totals, several: !!map.totals || map.grids.length > 1 }}
        key={`${key} grids`}
      >
        {map.grids.map(table)}
      </div>
    ),
    ages.length > 0 && (
      <div class="ages" key={`${key} ages`}>
        {ages.map(([year, some]) => ageGroup(view, year, some))}
      </div>
    ),
  ];
}

/** The grids and ages of a map that are begun, or else those that are not. */
function partOf(map: AnyMap, isBegun: boolean): AnyMap {
  const years = new Set(map.topics.flatMap(({ topic, state }) => (state === 'unasked' ? [] : topic.year)));
  const isAsked = (facts: readonly Fact[]): boolean =>
    facts.filter(fact => map.states.has(factId(fact))).length >= BEGUN_SHARE * facts.length;
  return {
    ...map,
    grids: map.grids.filter(({ cells }) => isAsked(cells.flat()) === isBegun),
    topics: map.topics.filter(({ topic }) => years.has(topic.year) === isBegun),
  };
}

/** The legend, the grids and the topics by age. What a memory has not begun comes last, so an older child does not open on empty grids. */
export function fullMap(view: MapView, map: AnyMap): Content {
  const { states, others = [] } = map;
  const shading: Shading = { stateOf: id => states.get(id) ?? 'unasked', nameOf: state => stateName(view, state) };
  return [
    legendOf(view, map, shading),
    sections(view, map.totals ? partOf(map, true) : map, shading, 'begun'),
    others.length > 0 && (
      <div part="section others-section" key="others">
        <h3 part="subheading">{view.i18n.text('mapOthers')}</h3>
        <div class="grids several">{others.map(grid => factGrid(view, grid, shading))}</div>
      </div>
    ),
    map.totals && sections(view, partOf(map, false), shading, 'ahead'),
  ];
}
