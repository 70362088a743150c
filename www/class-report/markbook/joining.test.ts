import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bondGame, readResultCode, writeResultCode } from '../../../src/engine';
import { fingerprintOf } from '../../../src/storage/class/changes';
import { writeClassFile } from '../../../src/storage/class/class-file';
import { classListOf } from '../../../src/storage/class/class-list';
import { playedResult } from '../../../src/storage/class/class-result';
import { branchesOf } from '../../../src/storage/class/join-results';
import { decision, entriesOf, withEntries } from '../../../src/storage/class/markbook';
import { unpackRecord } from '../../../src/storage/packed-record';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf, withList } from '../../../test/support/class-records';
import { asText, moodleRows } from '../../../test/support/moodle-exports';
import { recordOf } from '../../../test/support/records';
import { describeJoin } from '../reading/describe-join';
import { withLocalIds, renamedIn } from '../reading/intake';
import { loadFiles } from '../reading/load-files';
import { reportOf } from '../report/report';

const join = (...books) => books.reduce((all, book) => withEntries(all, entriesOf(book)));
const game = (marks, more = {}) => recordOf(bondGame, { id: 'one', player: 'Ada', ...more }, marks, { end: false });
const scores = book => reportOf(book).tries.map(({ correct, answered }) => `${correct}/${answered}`);
const fileOf = session => givenFile(JSON.stringify(session));

/** The markbook of a version 1 class file with a list. */
async function oldClass(list, at) {
  const decisions = [{ key: 'list', value: list.join('\n'), at }];
  const file = { format: 'math-game-class', version: 1, id: 'class', results: [], decisions };
  return withEntries(bookOf([]), (await loadFiles([fileOf(file)])).classes[0]);
}

describe('three devices with any clocks, which edit a class and now and then join another’s copy', () => {
  const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
  const any = fc.constantFrom;
  const played = fc
    .tuple(
      any('one', 'two'),
      any('+', '++', '+-', '++-', '+++', '+--+'),
      any('Ada', 'Bo'),
      fc.nat(1),
      fc.record({ fromCode: fc.boolean(), account: any(undefined, 'Ada Q', 'Bo L') }),
      any(undefined, 'Week 3'),
    )
    .map(([id, marks, player, pauses, origin, title]) => {
      const session = game(marks, { id, player });
      return playedResult({ ...session, revision: session.revision + pauses, title }, origin);
    });
  const moodle = fc.record({
    kind: any('moodle'),
    id: any('moodle 1'),
    account: any('Cy', 'cy'),
    activity: any('moodle 0', 'moodle 1'),
    title: any('Sevens', 'export'),
    isTitled: fc.boolean(),
    startedAt: any('2026-03-02T09:05'),
    lastAt: any('', '2026-03-02T09:05', '2026-03-02T10:00', '2026-03-03T08:00'),
    mark: any(null, 40, 80),
    answers: any([], [['', 56, true]], [['multiply_7_8', 56, true]], [['multiply_7_8', 54, false]]),
  });
  const action = fc.oneof(
    fc.record({ result: fc.oneof(played, played, moodle) }),
    fc.record({ list: fc.shuffledSubarray(NAMES) }),
    fc.record({ key: any('class-name', 'name:ada', 'move:one', 'remove:two'), value: any('', 'Bo', 'Eli') }),
    fc.record({ from: fc.nat(2) }),
  );
  const history = fc.array(fc.tuple(fc.nat(2), any(0, 5000, 5000, 9e12), action), {
    minLength: 8,
    maxLength: 30,
    size: 'max',
  });

  /** Every state that a device has been in, the results that were added, and who has an addition that nobody undid. */
  function play(steps) {
    const start = bookOf([], { list: 'Ada\nBo' });
    const books = [start, start, start];
    const first = [{ name: 'Ada' }, { name: 'Bo' }];
    const seen = books.map(() => [...first]);
    const [copies, results] = [[start], []];
    for (const [device, now, { result, list, key, value, from }] of steps) {
      const book = books[device];
      if (result) results.push(result);
      if (list) {
        const before = classListOf(book);
        for (const addition of seen[device])
          addition.isUndone ||= before.includes(addition.name) && !list.includes(addition.name);
        seen[device].push(...list.filter(name => !before.includes(name)).map(name => ({ name })));
        books[device] = withList(book, list, now);
        expect(classListOf(books[device])).toEqual(list);
      } else if (from !== undefined) {
        seen[device] = [...new Set([...seen[device], ...seen[from]])];
        books[device] = join(book, books[from]);
      } else
        books[device] = withEntries(
          book,
          result ? { results: [result] } : { decisions: [decision(book, key, value, now)] },
        );
      copies.push(books[device]);
    }
    const listed = NAMES.filter(name => seen.flat().some(addition => addition.name === name && !addition.isUndone));
    return { copies, results, listed };
  }

  test('come to one markbook, in any order and any number of times', () => {
    const property = fc.property(history, fc.infiniteStream(fc.nat()), (steps, numbers) => {
      const { copies } = play(steps);
      const all = join(...copies);
      const shuffled = [...copies, ...copies]
        .map(copy => [numbers.next().value, copy])
        .sort(([a], [b]) => a - b)
        .map(([, copy]) => copy);
      const again = join(join(...shuffled.slice(0, 5)), join(...shuffled.slice(5)));
      expect([again, classListOf(again), scores(again)]).toEqual([all, classListOf(all), scores(all)]);
      for (const copy of copies) expect(join(all, copy)).toBe(all);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('lose no answer and no pupil, and undo no removal', () => {
    const givens = copy =>
      unpackRecord(copy)
        .attempts.map(({ given }) => `${given};`)
        .join('');
    const property = fc.property(history, steps => {
      const { copies, results, listed } = play(steps);
      const all = join(...copies);
      expect(classListOf(all).sort()).toEqual(listed);
      for (const result of results.filter(({ kind }) => kind === 'played'))
        expect(branchesOf(all.results.get(result.id)).some(copy => givens(copy).startsWith(givens(result)))).toBe(true);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});

describe('the class list', () => {
  const start = withList(bookOf([]), ['Cy', 'Ada', 'Fay']);

  test('has a pupil from each device, where each was typed', () => {
    const [here, there] = [
      withList(start, ['Cy', 'Bo', 'Ada', 'Fay'], 2000),
      withList(start, ['Cy', 'Ada', 'Fay', 'Di'], 3000),
    ];
    expect(classListOf(join(here, there))).toEqual(['Cy', 'Bo', 'Ada', 'Fay', 'Di']);
  });

  test('takes the order and the spelling that were typed last', () => {
    expect(classListOf(join(start, withList(start, ['ADA', 'Cy', 'Fay'])))).toEqual(['ADA', 'Cy', 'Fay']);
  });

  test('has everyone from two version 1 files, and then counts as changed', async () => {
    const [here, there] = [await oldClass(['Zed', 'Ada', 'Bo'], 1), await oldClass(['Zed', 'Ada', 'Cy'], 2)];
    for (const both of [join(here, there), join(there, here)])
      expect(classListOf(both)).toEqual(['Zed', 'Ada', 'Bo', 'Cy']);
    expect(fingerprintOf(join(there, here))).not.toBe(fingerprintOf(there));
  });

  test.each([1, 9e12])(
    'leaves a removed pupil out of a version 1 file from time %i, until they are put back',
    async at => {
      const old = await oldClass(['bo', 'Ada'], at);
      const removed = join(withList(withList(bookOf([]), ['Ada', 'Bo']), ['Ada']), old);
      expect(classListOf(removed)).toEqual(['Ada']);
      expect(classListOf(join(withList(removed, ['Ada', 'Bo'], 0), removed, old))).toEqual(['Ada', 'Bo']);
    },
  );
});

describe('two records with one id', () => {
  test('that went on differently are two tries, in the class file too, and are removed together', async () => {
    const { book, messages, summary } = await addInTurn(fileOf(game('++---')), fileOf(game('++++')));
    expect([scores(book).sort(), summary]).toEqual([['2/5', '4/4'], '']);
    expect(messages).toMatchObject([{ text: expect.stringContaining('carried on in two places'), isAdvice: true }]);
    const [saved] = (await loadFiles([givenFile(writeClassFile(book))])).classes;
    expect(withEntries(bookOf([]), saved)).toEqual(book);
    expect(scores(withEntries(book, { decisions: [decision(book, 'remove:one', 'removed', 1)] }))).toEqual([]);
  });

  test('are one try when one has dropped its oldest answers, or is a code with rounded times', () => {
    const long = game('+-+-++');
    const shortened = { ...long, attempts: long.attempts.slice(3), earlier: { answered: 3, correct: 2 } };
    const [coded] = readResultCode(writeResultCode([game('+-+-+')])).value;
    expect(scores(bookOf([game('+-'), shortened, game('+-+-'), coded]))).toEqual(['4/6']);
  });

  test('under two names stay with the first pupil, whatever the names', async () => {
    for (const names of [
      ['Ada', 'Zed'],
      ['Zed', 'Ada'],
    ]) {
      const { pupils } = await addInTurn(...names.map(player => fileOf(game('++', { player }))));
      expect(pupils).toMatchObject([{ name: names[0] }]);
    }
  });

  test('under two names in two copies of the class are named', () => {
    const saved = { file: 'a.json', ...entriesOf(bookOf([game('++', { player: 'Zed' })])) };
    expect(renamedIn(bookOf([game('++')]), saved)).toEqual([
      { file: 'a.json', text: expect.stringContaining('two names') },
    ]);
  });
});

test('an older copy of a Moodle row does not lower its mark, when the two have one time or none', async () => {
  const [row] = (await addInTurn(givenFile(asText(moodleRows())))).book.results.values();
  for (const lastAt of [row.lastAt, '']) {
    const [older, newer] = [40, 80].map(mark => bookOf([{ ...row, lastAt, mark }]));
    expect(join(newer, older).results.get(row.id).mark).toBe(80);
  }
});

test('two Moodle activities that began in one minute, one on each device, are both there after joining back and forth', async () => {
  const classWith = async title => (await addInTurn(givenFile(asText(moodleRows({ title }))))).book;
  const joinFile = (book, other) => withEntries(book, withLocalIds(book, entriesOf(other)));
  const [sevens, nines] = [await classWith('Sevens'), await classWith('Nines')];
  const here = joinFile(sevens, nines);
  const there = joinFile(nines, here);
  for (const { tries, activities } of [here, there, joinFile(here, there)].map(book => reportOf(book)))
    expect([tries.length, activities.map(({ title }) => title).sort()]).toEqual([6, ['Nines', 'Sevens']]);
});

test('a join says what it added and what it took off the list, or that it added nothing', () => {
  const here = withList(bookOf([game('+')], { 'class-name': '4B' }), ['Ada', 'Bo']);
  const more = bookOf([game('++'), game('+', { id: 'two' })], { 'name:addie': 'Ada', 'class-name': '5B', saved: '1' });
  const there = withList(join(here, more), ['Ada', 'Cy', 'Di']);
  expect(describeJoin('page', here, join(here, there)).replace(/[\u2068\u2069]/g, '')).toBe(
    'That added 1 result, more of 1 earlier result, 2 pupils on the class list, and 1 correction. It took Bo off the class list. The class is now called “5B”.',
  );
  expect(describeJoin('page', there, join(there, here))).toBe('That added nothing new.');
});
