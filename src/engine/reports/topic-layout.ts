// Which answers are shown by topic, and which in a grid or a list.
import { groupBy } from '../core/group-by';
import type { Session } from '../games/names';
import { isProblem, type Fact } from '../questions/facts';
import type { Tally } from '../questions/tally';
import { gridsOf, type FactGrid } from './fact-grid';
import { addTo, wholeTopicOf, type Skill, type SkillCount } from './skills';
import { topicsSetIn } from './topic-finder';

/** Beside a list of topics, a grid of fewer facts than this adds nothing. */
const MIN_GRID_FACTS = 10;

/** All answers in one topic, whether it is learnt as a whole or fact by fact. */
export type TopicCount<Count extends SkillCount = SkillCount> = Count & Required<Pick<Skill, 'topic'>>;

/** How some answers are shown. */
export interface Layout {
  /** Whether each topic gets a line. It does not where the grids say it all, as for one times table. */
  readonly listsTopics: boolean;
  readonly grids: readonly FactGrid[];
}

/** The times tables that the topics of some records multiply or divide by. */
function tablesSetIn(sessions: readonly Session[]): number[] {
  return sessions.flatMap(topicsSetIn).flatMap(({ id }) => Number(/^(?:times|divide)-(\d+)$/.exec(id)?.[1]) || []);
}

/** A grid for each operation in the tally of `sessions`. Equations, and facts that would leave a grid mostly empty, are listed. */
export function factGrids(tally: Tally, sessions: readonly Session[]): FactGrid[] {
  const facts = [...tally.facts.values()].map(({ fact }) => fact);
  return gridsOf(facts, sessions, tablesSetIn(sessions));
}

/** Adds up the counts of each topic, the weakest first. Those without a topic are left out. */
export function byTopic<Count extends SkillCount>(
  counts: Iterable<Count>,
  add: (count: Count, more: Count) => Count = addTo,
): TopicCount<Count>[] {
  const grouped = [...counts].filter((count): count is TopicCount<Count> => !!count.topic);
  return [...groupBy(grouped, ({ topic }) => topic.id).values()]
    .map(([first, ...others]) => others.reduce((sum, count) => add(sum, count) as TopicCount<Count>, { ...first }))
    .sort((a, b) => a.correct / a.answered - b.correct / b.answered || b.answered - a.answered);
}

/** A number bond such as `35 + ? = 100` has no place in a grid: it would stretch the facts to 20 beyond use. */
const suitsGrid = (skill: Skill): boolean =>
  !skill.topic || (!wholeTopicOf(skill) && isProblem(skill.fact) && skill.question.asked === 'result');

/** Lays out the skills that `sessions` asked. Each is in a grid, in a list of facts, or in the line of its topic. */
export function layoutOf(skills: readonly Skill[], sessions: readonly Session[]): Layout {
  const factsOf = (some: readonly Skill[]): Fact[] => some.map(({ fact }) => fact);
  const tables = tablesSetIn(sessions);
  const suited = skills.filter(suitsGrid);
  const grids = gridsOf(factsOf(suited), sessions, tables);
  const withAxes = grids.filter(({ axes }) => axes);
  const isIn = (some: readonly FactGrid[], { fact }: Skill): boolean =>
    some.some(({ operator }) => operator === fact.operator);
  if (skills.every(skill => !skill.topic || (suitsGrid(skill) && isIn(withAxes, skill))))
    return { listsTopics: false, grids };
  const full = withAxes.filter(grid => suited.filter(skill => isIn([grid], skill)).length >= MIN_GRID_FACTS);
  const others = skills.filter(skill => !skill.topic && !isIn(full, skill));
  return { listsTopics: true, grids: [...full, ...gridsOf(factsOf(others), sessions, tables)] };
}
