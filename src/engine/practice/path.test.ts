import { describe, expect, test } from 'vitest';
import { beginPractice, DAY, memoryWith, MONDAY, playPractice } from '../../../test/support/path';
import { EMPTY_MEMORY, questionText, readQuestion, TOPICS } from '..';
import { range } from '../core/numbers';
import { randomAt } from '../core/random';
import { flatten } from '../questions/question';
import { isTrivial } from '../topics/questions';
import { topicOf } from '../topics/topics';
import { givesAway } from './give-away';
import { pathItems } from './items';
import { countOf, shareKnown } from './knowledge';
import { movedBy, placeInYear, stageAt } from './place';
import { PATH_TOPICS, pathTopicsNamed, stageOf, STAGES } from './stages';

const SEEDS = ['a', 'b', 'c'];
const idsOf = turns => turns.map(({ item }) => item.id);
const topicsOf = turns => turns.map(({ item }) => item.topic.id);
const upTo = topic => item => item.stage <= stageOf(topic);

describe('the path', () => {
  test('has every topic once, year by year', () => {
    expect(PATH_TOPICS.map(({ id }) => id).sort()).toEqual(TOPICS.map(({ id }) => id).sort());
    const years = STAGES.flatMap(({ year, topics }) => topics.flatMap(topic => [year, topic.year]));
    expect(years).toEqual([...years].sort());
  });

  test.for([
    'count-10 add-10 subtract-10 add-20 subtract-20 add-three add-2digit add-2digit-crossing add-subtract-3digit large-numbers',
    'bonds-10 bonds-20 next-ten bonds-100-fives bonds-100 bonds-1000 decimal-bonds add-subtract-decimals',
    'doubles-10 halves-20 times-2 times-4 times-8 divide-8 doubles-50 halves-100',
    'times-3 divide-3 unit-fractions-of fractions-of equivalent-fractions equivalents percentages-of',
    'divide-4 scaled-facts times-9 divide-9 times-2digit divide-2digit remainders order-of-operations',
    'place-value times-divide-10-100 round-whole decimals-10-100-1000 round-decimals times-decimals',
    'times-12 squares-cubes',
    'add-subtract-fractions equivalent-fractions unlike-fractions',
  ])('puts these in order: %s', chain => {
    const ids = chain.split(' ');
    expect(pathTopicsNamed(ids).map(({ id }) => id)).toEqual(ids);
  });
});

describe('placement', () => {
  test.for([3000, 15_000])('takes an able child who slips twice past sums to 20, at %i ms an answer', ms => {
    for (const seed of SEEDS) {
      const { end, turns } = playPractice({ seed }, (_, index) => index > 1, ms);
      expect(turns.slice(0, 12).some(({ item }) => item.stage > stageOf('subtract-20'))).toBe(true);
      expect(stageAt(end.place)).toBeGreaterThan(stageOf('divide-5'));
    }
  });

  test.for(range(0, STAGES.length - 1))('finds a child who knows all before stage %i', stage => {
    const { end } = playPractice({ seed: `${stage}` }, item => item.stage < stage);
    expect(Math.abs(stageAt(end.place) - stage)).toBeLessThanOrEqual(1);
  });

  test('asks a child who is set to Year 1 nothing later, however well and long they play', () => {
    const { end, turns } = playPractice({ place: placeInYear(1), minutes: 20 }, () => true, 1000);
    expect([turns.length, new Set(turns.map(({ item }) => item.topic.year))]).toEqual([200, new Set([1])]);
    expect(end.place).toEqual({ year: 1, level: 'add-20', isPinned: false });
  });

  test('lets that child into Year 2 once Year 1 is known', () => {
    const { turns } = playPractice({ place: { year: 1, level: 'add-20' }, memory: memoryWith(upTo('add-20')) });
    expect(topicsOf(turns)).toContain('bonds-20');
  });

  test.for([
    [placeInYear(4), EMPTY_MEMORY, 'times-6'],
    [{ start: 'times-3' }, EMPTY_MEMORY, 'times-3'],
    [{ start: 'bonds-10' }, memoryWith(upTo('times-11')), 'balance'],
    [{ level: 'of-a-later-release' }, EMPTY_MEMORY, 'add-10'],
  ])('begins from %j, and what is known', ([place, memory, topic]) => {
    expect(beginPractice({ place, memory }).item.stage).toBe(stageOf(topic));
  });

  test('recovers on a later day, upwards and downwards', () => {
    expect(stageAt(playPractice({ place: { level: 'count-10' } }).end.place)).toBeGreaterThan(stageOf('add-20'));
    const { end } = playPractice({ place: { level: 'squares-cubes' } }, upTo('times-2'));
    expect(stageAt(end.place)).toBeLessThan(stageOf('times-6'));
  });
});

describe('a child whom a grown-up has moved', () => {
  const memory = memoryWith(upTo('add-2digit'));

  test('stays within the path', () => {
    expect(movedBy({ level: 'count-10' }, -1)).toEqual({ year: null, level: 'count-10', isPinned: true });
    expect(movedBy({ year: 6, level: 'equivalents' }, 1)).toEqual({ year: 6, level: 'equivalents', isPinned: true });
  });

  test('works there for a whole practice, and then rises a stage at a time until there is something to learn', () => {
    const first = playPractice({ place: movedBy({ level: 'times-3' }, -2), memory });
    expect(Math.max(...first.turns.map(({ item }) => item.stage))).toBe(stageOf('times-2'));
    expect(first.end.place).toMatchObject({ level: 'add-2digit', isPinned: true });
    expect(playPractice({ place: first.end.place, memory }).end.place).toMatchObject({
      level: 'times-3',
      isPinned: false,
    });
  });

  test('is not moved back by misses', () => {
    const place = movedBy({ level: 'add-2digit' }, 1);
    expect(playPractice({ place, memory }, (_, index) => index % 2 > 0).end.place).toEqual(place);
  });
});

describe('a ten-year-old who keeps missing 84 ÷ 12', () => {
  const known = memoryWith(upTo('times-11'));
  const memory = { ...known, facts: { ...known.facts, divide_84_12: [0, MONDAY - DAY] } };
  const isRight = ({ id }) => id !== 'divide_84_12';
  const plan = { memory, place: { year: 4, level: 'times-11' } };

  test.for(SEEDS)('gets at most one question in ten from two years below, and that fact three times: seed %s', seed => {
    const { end, turns } = playPractice({ ...plan, seed }, isRight, 3000);
    expect(turns.filter(({ item }) => item.topic.year <= 2).length).toBeLessThanOrEqual(turns.length / 10);
    expect(idsOf(turns).filter(id => id === 'divide_84_12')).toHaveLength(3);
    const later = { memory: end.memory, place: end.place, seed };
    const again = playPractice({ ...later, date: MONDAY + 36e5, earlier: end.session.attempts }, isRight);
    expect(idsOf(again.turns)).not.toContain('divide_84_12');
    expect(idsOf(playPractice({ ...later, date: MONDAY + DAY }, isRight).turns)).toContain('divide_84_12');
  });
});

describe('chosen topics', () => {
  test('each keep their own form', () => {
    const { turns } = playPractice({ topics: ['bonds-10', 'times-2'] });
    const forms = turns.map(({ item, question }) => `${item.topic.id} ${questionText(question).replace(/\d+/g, 'n')}`);
    expect(new Set(forms)).toEqual(new Set(['bonds-10 n + ? = n', 'times-2 n × n = ?']));
  });

  test.for(PATH_TOPICS.map(({ id }) => id))(
    '%s asks only itself, gives nothing away and leaves the place alone',
    id => {
      const { end, turns } = playPractice({ topics: [id], minutes: 2 }, (_, index) => index % 5 > 0);
      const topics = pathTopicsNamed([id]);
      expect(turns.filter(({ question }) => !topicOf(question, topics))).toEqual([]);
      expect(turns.slice(1).filter((turn, i) => givesAway(flatten(turns[i].question), flatten(turn.question)))).toEqual(
        [],
      );
      expect([end.place, end.session.settings.topics]).toEqual([{}, [id]]);
      expect(countOf(end.memory, 'unasked')).toBeLessThan(pathItems().size);
    },
  );

  test('all come, facts and whole topics mixed', () => {
    const topics = ['remainders', 'times-7', 'divide-7', 'fractions-of'];
    expect(new Set(topicsOf(playPractice({ topics }).turns.slice(0, 20)))).toEqual(new Set(topics));
  });

  test('end early when their facts are resting, but a whole topic does not rest', () => {
    const { end, turns } = playPractice({ topics: ['bonds-10'], minutes: 20 }, () => false);
    expect([end.session.outcome, turns.length]).toEqual(['finished', 10]);
    const again = playPractice({ topics: ['bonds-10'], earlier: end.session.attempts }, () => false);
    expect(again.turns).toHaveLength(10);
    expect(playPractice({ topics: ['remainders'], minutes: 20 }, () => false).turns).toHaveLength(21);
  });
});

test.for([
  ['7x8', '56/7', true],
  ['3+?=10', '7+?=10', true],
  ['double 7', 'half of 14', true],
  ['7x7', '7²', true],
  ['7x8', '70x8', true],
  ['0.7x8', '56/8', true],
  ['3x8', '4x6', true],
  ['7x8', '7x9', false],
  ['56/7', '49/7', false],
  ['3x10', '10x10', false],
])('after %s, %s is given away: %s', ([first, next, isGiven]) => {
  expect(givesAway(...[first, next].map(text => flatten(readQuestion(text).value)))).toBe(isGiven);
});

test.for([1, 4, 8, 12, 15])('two weeks at stage %i are 75% to 90% right, and keep every rule', stage => {
  const random = randomAt('child', stage);
  const isRight = item => random(0, 99) < 97 / (1 + Math.exp(item.stage + 1.5 * item.extraDifficulty - stage - 0.5));
  let plan = { memory: EMPTY_MEMORY, place: {} };
  const days = range(0, 9).map(day => {
    const played = playPractice({ ...plan, seed: `${day}`, date: MONDAY + day * DAY }, isRight);
    plan = { memory: played.end.memory, place: played.end.place };
    return played;
  });
  const attempts = days.flatMap(({ end }) => end.session.attempts);
  expect(attempts.filter(({ correct }) => correct).length / attempts.length).toSatisfy(
    share => share >= 0.75 && share <= 0.9,
  );
  for (const { turns, end } of days.slice(1)) {
    const asked = end.session.attempts;
    const isFar = ({ item, place }) => item.topic.year <= STAGES[stageAt(place)].year - 2;
    expect(turns.filter(isFar).length).toBeLessThanOrEqual(turns.length / 10);
    expect(asked.filter(isTrivial).length).toBeLessThanOrEqual(turns.length / 10);
    expect(asked.slice(1).filter((question, i) => givesAway(asked[i], question))).toEqual([]);
    if (stage > 3) expect(new Set(turns.map(({ item }) => !item.topic.byHeart)).size).toBe(2);
  }
});

test('a fact is known after right answers on two days, and a whole topic after four in a row', () => {
  const topics = ['times-7', 'remainders'];
  const [table, whole] = pathTopicsNamed(topics);
  const { end, turns } = playPractice({ topics });
  expect([shareKnown(end.memory, table), shareKnown(end.memory, whole)]).toEqual([0, 1]);
  expect([...new Set(turns.map(({ memory }) => shareKnown(memory, whole)))]).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(shareKnown(playPractice({ topics, memory: end.memory, date: MONDAY + DAY }).end.memory, table)).toBe(1);
});
