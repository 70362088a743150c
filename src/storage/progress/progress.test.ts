import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { practiceAt } from '../../../test/support/practice-history';
import { recordOf } from '../../../test/support/records';
import { bondGame } from '../../engine';
import { joinDeviceMemories } from './join-memories';
import { answersIn } from './join-results';
import { asChange, NO_PROGRESS, withChange } from './progress';
import { removalOf } from './removals';
import { packResult, readResult, unpackResult } from './result';

const RUNS = { seed: 24, numRuns: 300 };
const BEGAN = Date.UTC(2026, 2, 2, 9);

const join = (...copies) => copies.map(asChange).reduce(withChange, NO_PROGRESS);
const answersOf = ({ results }) => [...results.values()].flatMap(answersIn).sort();

const BEGUN = [0, 1].map(day => unpackResult(practiceAt(BEGAN + day * 864e5, '+', { end: false })));

/** What one of three devices does. `ms` is different for every answer, which tells them apart. */
const MOVES = {
  answer(own, { practice }, ms) {
    const { id, attempts: first } = BEGUN[practice].session;
    const before = own.results.has(id) ? unpackResult(own.results.get(id)) : null;
    if (before?.session.outcome === 'ended') return {};
    const attempts = [...(before?.session.attempts ?? []), { ...first[0], ms }];
    const session = { ...BEGUN[practice].session, attempts, position: { index: attempts.length, ms: 0 } };
    const result = packResult({ ...BEGUN[practice], session });
    return { results: [result], log: [[practice, attempts.length, 0, 0, ms]], made: answersIn(result).at(-1) };
  },
  handIn: own => ({
    results: [...own.results.values()]
      .map(unpackResult)
      .map(result => packResult({ ...result, session: { ...result.session, outcome: 'ended' }, handedIn: true })),
  }),
  open: (_, { from }, __, devices) => asChange(devices[from]),
  erase(own, { practice }) {
    const result = [...own.results.values()].at(practice ? -1 : 0);
    return result ? { removals: [removalOf(result)], erased: answersIn(result) } : {};
  },
};

/** Three devices after some moves, and every answer that was given on them and erased on none. */
function playedDevices() {
  const kinds = ['answer', 'answer', 'answer', 'answer', 'answer', 'open', 'open', 'handIn', 'erase'];
  const index = max => fc.integer({ min: 0, max });
  const move = fc.record({
    kind: fc.constantFrom(...kinds),
    on: index(2),
    from: index(2),
    practice: index(1),
    ms: index(9),
  });
  return fc.array(move, { maxLength: 40, size: 'max' }).map(moves => {
    const [devices, given, erased] = [[NO_PROGRESS, NO_PROGRESS, NO_PROGRESS], [], []];
    for (const [turn, each] of moves.entries()) {
      const { made, ...change } = MOVES[each.kind](devices[each.on], each, 1000 + 100 * each.ms + turn, devices);
      devices[each.on] = withChange(devices[each.on], change);
      if (made) given.push(made);
      erased.push(...(change.erased ?? []));
    }
    return { devices, remaining: given.filter(answer => !erased.includes(answer)) };
  });
}

describe('joining progress', () => {
  test('keeps every answer exactly once, unless someone erased it', () => {
    fc.assert(
      fc.property(playedDevices(), ({ devices, remaining }) => {
        expect(answersOf(join(...devices))).toEqual(remaining.sort());
      }),
      RUNS,
    );
  });

  test('gives the same in any order, and any number of times', () => {
    const plain = progress =>
      JSON.parse(
        JSON.stringify(progress, (__, value) =>
          value instanceof Map || value instanceof Set ? Object.fromEntries(value.entries()) : value,
        ),
      );
    fc.assert(
      fc.property(playedDevices(), ({ devices: [a, b, c] }) => {
        const all = join(a, b, c);
        const others = [join(c, b, a), join(b, a, c), join(a, join(c, b)), join(all, a, all, b, c, c)];
        for (const other of others) expect(plain(other)).toEqual(plain(all));
      }),
      RUNS,
    );
  });

  test('gives only results that can be read again', () => {
    fc.assert(
      fc.property(playedDevices(), ({ devices }) => {
        for (const result of join(...devices).results.values())
          expect(readResult(JSON.stringify(result))).not.toBeNull();
      }),
      { ...RUNS, numRuns: 50 },
    );
  });

  test('keeps a removal, but not against answers that the remover never saw', () => {
    const [short, long] = ['++', '+++'].map(marks => practiceAt(BEGAN, marks, { end: false }));
    const erased = withChange(NO_PROGRESS, { results: [short], removals: [removalOf(short)] });
    expect(withChange(erased, { results: [short] }).results.size).toBe(0);
    expect(answersOf(withChange(erased, { results: [long] }))).toEqual(answersIn(long).slice(2));
  });

  test('keeps both endings of a marked game whole', () => {
    const about = { activity: '', title: null, drill: null, handedIn: false, savedAt: BEGAN };
    const results = ['++-+', '+++'].map(marks => packResult({ ...about, session: recordOf(bondGame, {}, marks) }));
    const joined = [...withChange(NO_PROGRESS, { results }).results.values()];
    expect(joined.map(answersIn).sort()).toEqual(results.map(answersIn).sort());
  });
});

test('joining fact memories is the same in any order, and any number of times', () => {
  const trace = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 0, max: 3 }));
  const memory = fc.dictionary(fc.constantFrom('add_1_2', 'add_2_2', 'add_2_3'), trace).map(facts => ({ facts }));
  fc.assert(
    fc.property(memory, memory, memory, (a, b, c) => {
      const all = [a, b, c].reduce(joinDeviceMemories);
      expect([c, a, b, all, a].reduce(joinDeviceMemories)).toEqual(all);
      expect(Object.keys(all.facts).sort()).toEqual(Object.keys({ ...a.facts, ...b.facts, ...c.facts }).sort());
    }),
    RUNS,
  );
});
