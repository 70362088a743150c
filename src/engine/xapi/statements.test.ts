import { describe, expect, test } from 'vitest';
import { drillOf, listQuizOf, raceOf, trickOf } from '../../../test/support/class-records';
import { begin, recordOf } from '../../../test/support/records';
import { AWKWARD_WORDS, wordedQuizOf } from '../../../test/support/worded';
import { bondGame, mysteryGame, quizGame, readResultCode, resultOf, writeResultCode, xapiStatements } from '..';
import { applySteps } from '../games/mystery/chain';

const actor = { name: 'Ada', mbox: 'mailto:ada@example.org' };
const activity = 'https://example.org/lesson-1';

const statementsOf = (session, more) => xapiStatements(session, { actor, activity, ...more });
const verbOf = ({ verb }) => verb.id.replace('http://adlnet.gov/expapi/verbs/', '');
const idsOf = statements => statements.map(({ id }) => id);

const quiz = wordedQuizOf('Ada', '+-++-');
const race = raceOf({ id: 'race', tables: '7', target: 5 }, (_, n) => n % 3 > 0);
const RECORDS = {
  quiz,
  race,
  drill: drillOf(race),
  trick: trickOf({ id: 'trick' }),
  bonds: recordOf(bondGame, { id: 'bonds' }, '+-+'),
  equations: listQuizOf('Bo', '-+--+-~+-++-+-+'),
  words: wordedQuizOf('Cy', '+-_++-', { lines: AWKWARD_WORDS }),
};

test('an answer and a result have this form, and these ids in every release', () => {
  const common = { actor: { objectType: 'Agent', ...actor } };
  const [whole, registration] = [{ objectType: 'Activity', id: activity }, '5bcf42cc-3af5-420d-84b4-97d4c1c50756'];
  expect(statementsOf(recordOf(quizGame, { facts: '7x8', questions: 1 }, '+'), { passMark: 80 })).toStrictEqual([
    {
      ...common,
      id: '542994bd-6f29-4118-86c7-5482b2f97a1b',
      verb: { id: 'http://adlnet.gov/expapi/verbs/answered' },
      object: {
        objectType: 'Activity',
        id: `${activity}/multiply_7_8`,
        definition: {
          type: 'http://adlnet.gov/expapi/activities/cmi.interaction',
          description: { und: '7 × 8 = ?' },
          interactionType: 'numeric',
          correctResponsesPattern: ['56[:]56'],
        },
      },
      result: { response: '56', success: true, duration: 'PT1.5S' },
      context: { registration, contextActivities: { parent: [whole] } },
      timestamp: '2026-03-02T09:15:00.001Z',
    },
    {
      ...common,
      id: '0b7b5fe7-7d4a-4e90-888a-a07d61812c1a',
      verb: { id: 'http://adlnet.gov/expapi/verbs/passed' },
      object: whole,
      result: { score: { scaled: 1, raw: 100, min: 0, max: 100 }, success: true, completion: true, duration: 'PT1.5S' },
      context: { registration },
      timestamp: '2026-03-02T09:15:01.500Z',
    },
  ]);
});

test.each(Object.entries(RECORDS))('the statements of the %s follow the specification', (_, session) => {
  const statements = statementsOf(session, { passMark: 50 });
  // It allows no null, and no empty object.
  expect(JSON.stringify(statements)).not.toMatch(/null|\{\}/);
  expect(JSON.parse(JSON.stringify(statements))).toStrictEqual(statements);
  for (const { id, object, result, context } of statements) {
    for (const uuid of [id, context.registration])
      expect(uuid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    expect(object.id).toMatch(/^https:\/\/example\.org\/lesson-1(\/\w+)?$/);
    expect(result.duration).toMatch(/^PT\d+(\.\d)?S$/);
  }
  const times = statements.map(({ timestamp }) => timestamp);
  expect([...new Set(times)].sort()).toEqual(times);
  expect(statements.filter(each => verbOf(each) === 'answered')).toHaveLength(session.attempts.length);
});

describe('an answer', () => {
  test.each([
    ['3-8', '−5', ['numeric', '-5[:]-5', '-5', true]],
    ['0.3+0.4', '0.70', ['numeric', '0.7[:]0.7', '0.70', true]],
    ['1+0.25', '1 1/4', ['numeric', '1.25[:]1.25', '1.25', true]],
    ['1/5-4/5', '−6/10', ['fill-in', '-3/5', '-6/10', true]],
    ['57/8 = ? r ?', '7 r 2', ['fill-in', '7 r 1', '7 r 2', false]],
    ['3 + ? = 10', '-7', ['numeric', '7[:]7', '-7', false]],
  ])('to %s of %s', (question, typed, expected) => {
    const [{ object, result }] = statementsOf(listQuizOf('Ada', '+', { lines: [[question, typed]] }));
    const { interactionType, correctResponsesPattern } = object.definition;
    expect([interactionType, ...correctResponsesPattern, result.response, result.success]).toEqual(expected);
  });

  test('that is blank has no response, and a worded question has its words', () => {
    const { object, result } = statementsOf(RECORDS.words)[2];
    expect([object.definition.description, result]).toEqual([
      { und: AWKWARD_WORDS[2][0] },
      { success: false, duration: 'PT3S' },
    ]);
  });

  test('in <math-game> is the total of its picks', () => {
    const [{ expected, given }, { object, result }] = [RECORDS.bonds.attempts[1], statementsOf(RECORDS.bonds)[1]];
    expect([object.id, object.definition.correctResponsesPattern, result.response]).toEqual([
      `${activity}/bond_${expected}`,
      [`${expected}[:]${expected}`],
      `${given}`,
    ]);
  });

  test('in a drill says so', () => {
    const [{ context }] = statementsOf(RECORDS.drill, { activity: `${activity}/` });
    expect(context.contextActivities.other).toEqual([{ objectType: 'Activity', id: `${activity}/drill` }]);
  });
});

describe('the result', () => {
  const stopped = recordOf(quizGame, { questions: 4 }, '+++');

  test.each([
    ['a complete game', quiz, undefined, 'completed', undefined],
    ['a pass', quiz, 60, 'passed', true],
    ['a pass mark of 0', wordedQuizOf('Ada', '-----'), 0, 'passed', true],
    ['a fail', quiz, 60.01, 'failed', false],
    ['a stopped game', stopped, null, 'exited', undefined],
    ['a stopped game above its pass mark', stopped, 50, 'exited', false],
    ['a game with no answers', recordOf(quizGame, {}, ''), 50, 'exited', undefined],
    ['a game without a mark', RECORDS.trick, 50, 'completed', undefined],
  ])('of %s', (_, session, passMark, verb, success) => {
    const last = statementsOf(session, { passMark }).at(-1);
    const { mark, complete } = resultOf(session, { passMark });
    const { score, completion } = last.result;
    expect([verbOf(last), last.result.success]).toEqual([verb, success]);
    expect([score?.raw ?? null, completion]).toEqual([mark, complete]);
  });

  test('is scaled without a rounding error', () => {
    expect(statementsOf(recordOf(quizGame, { questions: 7 }, '+------')).at(-1).result.score.scaled).toBe(0.1429);
  });

  test.each([
    ['a running game', wordedQuizOf('Ada', '++')],
    ...['finished', 'ended'].map(outcome => [`a drill that is ${outcome}`, { ...RECORDS.drill, outcome }]),
  ])('is missing from %s', (_, session) => {
    expect(new Set(statementsOf(session, { passMark: 0 }).map(verbOf))).toEqual(new Set(['answered']));
  });
});

describe('a statement', () => {
  const timed = marks => wordedQuizOf('Ada', marks, { ms: 2345 });
  const whole = statementsOf(timed('+-++-'));

  test('is the same in the middle of its game, from a code, and after earlier answers were dropped', () => {
    const session = timed('+-++-');
    const cut = { ...session, earlier: { answered: 2, correct: 1 }, attempts: session.attempts.slice(2) };
    expect(statementsOf(timed('+-'), { passMark: 90 })).toEqual(whole.slice(0, 2));
    expect(statementsOf(readResultCode(writeResultCode([session])).value[0])).toEqual(whole);
    expect(statementsOf(cut)).toEqual(whole.slice(2));
  });

  test('is the same after a trick is disputed', () => {
    const opened = begin(mysteryGame, { difficulty: 'easy' });
    const play = (state, moves) => moves.reduce((next, move) => mysteryGame.move(next, move, 9000), state);
    const revealed = play(opened, [
      ...Array(opened.steps.length + 1).fill({ type: 'next' }),
      { type: 'answer', given: applySteps(opened.steps, 7) },
    ]);
    const disputed = play(revealed, [{ type: 'dispute' }, { type: 'answer', given: 6 }]);
    expect([revealed, disputed].map(({ session }) => session.attempts[0].correct)).toEqual([true, false]);
    expect(statementsOf(disputed.session)).toEqual(statementsOf(revealed.session));
  });

  test('has another id for another actor, activity, game, answer or verb', () => {
    const repeated = recordOf(quizGame, { facts: '7x8', questions: 200 }, '+'.repeat(200));
    const ids = idsOf([
      ...[quiz, { ...quiz, id: 'other' }, repeated].flatMap(session => statementsOf(session)),
      ...statementsOf(quiz, { actor: { ...actor, mbox: 'mailto:bo@example.org' } }),
      ...statementsOf(quiz, { actor: { ...actor, name: 'Ada L' } }),
      ...statementsOf(quiz, { activity: `${activity}0` }),
      ...[50, 90].map(passMark => statementsOf(quiz, { passMark }).at(-1)),
      statementsOf(wordedQuizOf('Ada', '-'))[0],
    ]);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describe('the options', () => {
  test.each([
    { account: { homePage: 'https://example.org', name: '42' } },
    { openid: 'https://example.org/ada' },
    { mbox_sha1sum: 'ab'.repeat(20) },
  ])('take the actor %j, without null or foreign fields', given => {
    const [statement] = statementsOf(quiz, { actor: { mbox: null, name: null, role: 'pupil', ...given } });
    expect(statement.actor).toStrictEqual({ objectType: 'Agent', ...given });
  });

  test.each([
    undefined,
    'ada@example.org',
    { name: 'Ada' },
    { mbox: 'ada@example.org' },
    { mbox: ['mailto:ada@example.org'] },
    { ...actor, openid: 'https://example.org/ada' },
    { ...actor, name: 7 },
    { ...actor, objectType: 'Group' },
    { mbox_sha1sum: 'abc' },
    { account: { homePage: 'example.org', name: '42' } },
    { account: { homePage: 'https://example.org', name: 42 } },
  ])('refuse the actor %j', given => {
    expect(() => statementsOf(quiz, { actor: given })).toThrow(/^actor must be an xAPI Agent/);
  });

  test('are needed', () => expect(() => xapiStatements(quiz)).toThrow(/^actor must be/));

  test.each(['urn:example:quiz', 'https://例え.jp/算数?x=1#quiz', 'http://[::1]:8080/a%20b'])(
    'take the activity %s',
    id => expect(statementsOf(quiz, { activity: id }).at(-1).object.id).toBe(id),
  );

  test('take an Activity, whose definition changes no id', () => {
    const given = { id: activity, definition: { name: { en: 'Lesson 1' } } };
    const statements = statementsOf(quiz, { activity: given });
    expect(statements.at(-1).object).toEqual({ objectType: 'Activity', ...given });
    expect(idsOf(statements)).toEqual(idsOf(statementsOf(quiz)));
  });

  test.each([
    ...[undefined, '', 'lesson-1', '/lesson-1', 'https://example.org/a b', 'https://example.org/100%', 'a:b#c#d'],
    ...[{ id: 'lesson-1' }, { id: activity, objectType: 'Agent' }, { id: activity, definition: 'Lesson 1' }],
  ])('refuse the activity %j', given => {
    expect(() => statementsOf(quiz, { activity: given })).toThrow(/^activity must be an absolute IRI/);
  });
});
