import { expect, test } from 'vitest';
import { begin } from '../../../../test/support/records';
import { answering } from '../../../../test/support/topic-play';
import { joinMemories } from '../../../browser/memory-slot';
import { EMPTY_MEMORY, memoriseAnswer, quizGame, scoreOf } from '../../../engine';
import { joinDeviceMemories } from '../../../storage/progress/join-memories';
import { readSuspend, SUSPEND_LIMIT, writeSuspend } from './suspend';

const NOW = 492_000 * 36e5;

test.each([
  ['year-5', 20],
  ['year-1', 150],
  ['year-1 year-2 year-3 year-4 year-5 year-6', 150],
])('an adaptive quiz of %s keeps its score and every remembered topic after %i answers', (topics, count) => {
  let answers = 0;
  const game = answering(
    begin(quizGame, { topics, adaptive: true, questions: 200 }),
    count,
    () => answers++ % 5 > 0,
  ).session;
  const memory = game.attempts.reduce((next, attempt) => memoriseAnswer(next, game, attempt, NOW), EMPTY_MEMORY);
  const data = writeSuspend({ best: null, done: false, game, memory });
  expect(data).toMatch(/^mge1\.[\w.~-]+$/);
  expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
  const read = readSuspend(data).value;
  expect([scoreOf(read.game), read.game.settings, read.memory]).toEqual([scoreOf(game), game.settings, memory]);
});

test.each([joinMemories, joinDeviceMemories])('two copies of a memory keep the topics of both', join => {
  const [a, b] = ['negatives', 'balance'].map(id => ({ ...EMPTY_MEMORY, topics: { [id]: [2, NOW] } }));
  expect(join(a, b).topics).toEqual({ ...a.topics, ...b.topics });
});
