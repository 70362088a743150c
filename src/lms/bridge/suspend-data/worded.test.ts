import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AWKWARD_WORDS, wordedQuizOf } from '../../../../test/support/worded';
import { packRecord, readPackedRecord } from '../../../storage/packed-record';
import { withList } from './hashed-list';
import { readSuspend, SUSPEND_LIMIT, writeSuspend } from './suspend';

const fixture = name => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

function reopened(game) {
  const data = writeSuspend({ best: null, done: false, game });
  expect(data).toMatch(/^mge1\.[\w.~-]+$/);
  expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
  return readSuspend(data).value.game;
}

test('a short quiz is kept whole, in suspend data and in the site’s stores', () => {
  const game = wordedQuizOf('Ada', '+-_++', { lines: AWKWARD_WORDS });
  expect([reopened(game), readPackedRecord(packRecord(game)).value]).toEqual([game, game]);
});

test('a hundred long questions keep every answer, and take their words from the page', () => {
  const lines = Array.from({ length: 100 }, (_, i) => [`${i}${'卵'.repeat(56)}`, `${i + 2}`, '1']);
  const game = wordedQuizOf('Ada', '+-_'.repeat(33), { lines });
  const saved = reopened(reopened(game));
  expect(withList(saved, game.settings.facts)).toEqual(game);
  expect(withList(saved, game.settings.facts.replace('卵', '鶏'))).toBeNull();
});

test('the samples open', () => {
  const [{ rows, suspend, hashedSuspend }, record] = ['packed-worded', 'session-v1-worded'].map(fixture);
  expect(readPackedRecord({ head: { ...record, attempts: [] }, rows }).value.attempts).toEqual(record.attempts);
  for (const data of [suspend, hashedSuspend])
    expect(withList(readSuspend(data).value.game, record.settings.facts).attempts).toEqual(record.attempts.slice(0, 5));
});
