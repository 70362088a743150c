import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drillOf, raceOf, trickOf } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import {
  bondGame,
  findResultCodes,
  fluencyOf,
  raceGame,
  readResultCode,
  readSession,
  tallyOf,
  writeResultCode,
  writeResultCodeParts,
} from '..';
import { GAME_NAMES } from '../games/all-names';
import { summaryFor } from '../games/summaries';
import { markAnswer } from '../record/sum-attempt';
import { resultOf } from '../reports/marks';
import { numberToBase32, toBase32 } from './base32';
import { BitReader } from './bit-reader';
import { BitWriter } from './bit-writer';
import { checksumOf, writeParts } from './parts';
import { bitsOf } from './record-bits';

const fixture = name => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const ID = '5f1c0b9e77a04d21c3b8e6f0';
const race = {
  ...recordOf(raceGame, { id: ID, player: 'Zoë', tables: '7, 8', timeFactor: 1.5 }, '++-+'),
  title: 'Week 3',
};
const code = writeResultCode([race]);
const DAMAGED = { ok: false, error: { code: 'field', field: 'checksum' } };

/** What a code must give back: the record with its times rounded up, at any position. */
const asCoded = session => ({
  ...session,
  position: expect.anything(),
  attempts: session.attempts.map(attempt => ({ ...attempt, ms: Math.ceil(attempt.ms / 100) * 100 })),
});
const roundTrip = (...sessions) => readResultCode(writeResultCode(sessions)).value;
const framed = bits => writeParts(toBase32(bits), Infinity)[0];

describe('a code gives back', () => {
  const [{ steps }] = trickOf({}).attempts;
  const missing = { fact: { operator: 'divide', operands: [56, 8] }, asked: 'second' };
  const withdrawn = {
    difficulty: 'hard',
    steps,
    given: -999_999_999_999,
    revealed: null,
    correct: false,
    ms: 1,
    thought: 6,
  };
  test.each([
    ...GAME_NAMES.map(game => [game, readSession(fixture(`session-v1-${game}`)).value]),
    ['adaptive play', readSession(fixture('session-v1-adaptive')).value],
    ['a title, pauses and dropped answers', { ...race, pauses: 3, earlier: { answered: 40, correct: 0 } }],
    ['its pupil and its piece of work', { ...race, player: '#7', pupilId: 'k3x9a0', workId: 'w41' }],
    ['its sender and its topics', { ...race, sender: '0c9f3e', assignedTopics: 'times-7,divide-7' }],
    ['a drill', drillOf(race)],
    ['a game with no answers and no name', recordOf(bondGame, {}, '')],
    ['a withdrawn reveal', { ...trickOf({}), attempts: [withdrawn, ...trickOf({}).attempts] }],
    [
      'blanks, -1 and missing operands',
      { ...race, attempts: [8, null, -1, 2 ** 53 - 1].map(given => markAnswer(missing, given, 3000.5)) },
    ],
    ['any text', { ...race, player: 'ليلى 🙂', seed: '00ff', id: '\ud800', title: '第3周 "x"' }],
  ])('%s', (_, session) => {
    const [read] = roundTrip(session);
    expect(read).toEqual(asCoded(session));
    const summary = record => summaryFor(record.game)([record], tallyOf([record]));
    expect([resultOf(read).mark, summary(read)]).toEqual([resultOf(session).mark, summary(session)]);
  });

  test('several results, in order', () => {
    const sessions = [race, recordOf(bondGame, { id: 'b', player: 'Zoë' }, '+~-'), trickOf({ id: 't' })];
    expect(roundTrip(...sessions)).toEqual(sessions.map(asCoded));
  });

  test('a slow answer as slow, and a quick one as quick', () => {
    const fluency = ms =>
      fluencyOf([...tallyOf(roundTrip({ ...race, attempts: [markAnswer(missing, 8, ms)] })).facts.values()][0]);
    expect([8901, 9000, 9001].map(fluency)).toEqual(['fluent', 'fluent', 'slow']);
  });

  test('no title where the record has something else under that name', () => {
    expect(roundTrip({ ...race, title: { of: 'another program' } })[0]).not.toHaveProperty('title');
  });

  test('any numbers, texts and tables', () => {
    const number = fc.oneof(fc.nat(20), fc.maxSafeInteger());
    const property = fc.property(
      fc.array(fc.array(number, { maxLength: 6 })),
      fc.string({ unit: 'binary' }),
      number,
      (rows, text, signed) => {
        const writer = new BitWriter();
        writer.table(rows);
        writer.text(text);
        writer.signed(signed);
        const reader = new BitReader(writer.bits);
        expect([reader.table(99), reader.text(), reader.signed()]).toEqual([rows, text, signed]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a code is short', () => {
  const uneven = session => ({
    ...session,
    title: 'Week 3',
    attempts: session.attempts.map((attempt, i) => ({ ...attempt, ms: 900 + ((i * 7919) % 5200) })),
  });
  const played = answers =>
    uneven(raceOf({ id: ID, player: 'Zoë', tables: '2-12', target: 500 }, (_, n) => n % 7 > 0, answers));

  test('of capitals and digits, which a QR code packs tightly', () => expect(code).toMatch(/^MGCODE2-[\dA-Z]+$/));
  test('60 answers fit QR version 13, and 200 fit version 22', () => {
    expect(writeResultCode([played(60)]).length).toBeLessThanOrEqual(483);
    expect(writeResultCode([played(200)]).length).toBeLessThanOrEqual(1134);
  });
});

describe('a code is found', () => {
  const wrapped = (width, lineStart) =>
    `Zoë wrote: ${code} Thanks`.replace(new RegExp(`.{${width}}`, 'g'), `$&\r\n${lineStart}`);
  test.each([
    ['in lower case', code.toLowerCase()],
    ['in a CSV', `Time,Answer,Name\n9:15,"Zoë · 3 of 4\n${code}",Zoë`],
    ['with invisible breaks and another dash', code.replace(/.{9}/g, '$&\u200b\u00ad').replace('-', '‑')],
    ['with O for 0 and l for 1', code.slice(0, 8) + code.slice(8).replaceAll('0', 'O').replaceAll('1', 'l')],
    ['twice', `${code}\n${code}`],
    ['after a preview that was cut short', `${code.slice(0, 60)}… Show more\n${code}`],
    ...[12, 14, 17, 18, 72].map(width => [`wrapped at ${width} and quoted`, wrapped(width, '> > ')]),
  ])('%s', (_, text) => {
    expect(findResultCodes(text).map(({ sessions }) => sessions.value)).toEqual([[asCoded(race)]]);
  });

  test('beside a damaged one, which is named by its place', () => {
    const other = writeResultCode([{ ...race, id: 'other' }]);
    expect(findResultCodes(`Bo: ${other.slice(0, -9)}${code}`)).toMatchObject([
      { at: 4, sessions: DAMAGED },
      { sessions: { ok: true } },
    ]);
  });
});

describe('a code in parts', () => {
  const parts = writeResultCodeParts([race], 90);

  test('keeps to the length, and joins in any order', () => {
    expect(parts.length).toBeGreaterThan(2);
    expect(Math.max(...parts.map(part => part.length))).toBeLessThanOrEqual(90);
    expect(readResultCode([parts[1], ...[...parts].reverse()].join(' ')).value).toEqual([asCoded(race)]);
  });

  test('says how many are there, unless the whole code is too', () => {
    const found = { sessions: { error: { field: 'parts' } }, parts: { found: 1, count: parts.length } };
    expect(findResultCodes(parts[1] + parts[1])).toMatchObject([found]);
    expect(readResultCode(parts[1] + code).ok).toBe(true);
  });

  test('cannot be shorter than its frame', () => expect(() => writeResultCodeParts([race], 20)).toThrow(RangeError));
});

describe('the reader refuses', () => {
  test('text with no code', () =>
    expect(readResultCode('Result 1 - MG code')).toEqual({ ok: false, error: { code: 'not-record' } }));
  test('a newer version by name', () =>
    expect(readResultCode(code.replace('E2-', 'E12-')).error).toEqual({ code: 'newer', version: 12 }));

  test('a change to any one character, and a cut at any place', () => {
    for (let at = 8; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === 'X' ? 'Y' : 'X') + code.slice(at + 1);
      expect([readResultCode(changed), readResultCode(code.slice(0, at))]).toEqual([DAMAGED, DAMAGED]);
    }
  });

  test('a valid part whose data is not that of its code', () => {
    const body = `000000${numberToBase32(1, 4)}${numberToBase32(2, 4)}AB`;
    expect(readResultCode(`MGCODE2-${body}${checksumOf(body)}`)).toEqual(DAMAGED);
  });

  test('a game that it does not know, and a record that is at odds with itself', () => {
    const writer = new BitWriter();
    writer.count(1);
    for (let i = 0; i < 8; i++) writer.text('later-game');
    for (let i = 0; i < 9; i++) writer.count(0);
    expect(readResultCode(framed(writer.bits)).error).toEqual({ code: 'newer', version: 2 });
    expect(readResultCode(writeResultCode([{ ...race, earlier: { answered: 1, correct: 2 } }])).error.field).toBe(
      'earlier',
    );
  });

  test('any text, and any bits under a right checksum, without throwing or passing a bad record', () => {
    const bits = bitsOf([race, trickOf({ id: 't' }), recordOf(bondGame, { id: 'b' }, '+-')]);
    const noise = fc.string({ unit: fc.constantFrom('0', '1'), maxLength: 60 });
    const mutated = fc
      .tuple(fc.nat(bits.length), fc.nat(60), noise)
      .map(([at, cut, put]) => framed(`${bits.slice(0, at)}${put}0${bits.slice(at + cut)}`));
    const spliced = fc
      .tuple(fc.nat(code.length), fc.string({ unit: 'binary' }))
      .map(([at, text]) => code.slice(0, at) + text + code.slice(at));
    const property = fc.property(fc.oneof(mutated, mutated, spliced), text => {
      const read = readResultCode(text);
      expect(read.ok ? read.value.every(session => readSession(session).ok) : Boolean(read.error.code)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe('a field from a later release', () => {
  /** Two records, of which the first ends in a field with this number. Its text is the second one's name. */
  function codeWithField(number) {
    const writer = new BitWriter();
    const count = writer.count.bind(writer);
    const table = writer.table.bind(writer);
    writer.table = rows => {
      table(rows);
      writer.table = table;
      // The next count is that of the record's fields.
      writer.count = () => {
        writer.count = count;
        [1, number, 2].forEach(count);
        ['3/4 of 24', 'Bo'].forEach(text => writer.text(text));
        table([[3, 4, 24], [-1]]);
      };
    };
    return framed(bitsOf([race, { ...race, id: 'b', player: 'Bo' }], writer));
  }

  test('is passed over when its number is even', () =>
    expect(readResultCode(codeWithField(40)).value).toEqual([race, { ...race, id: 'b', player: 'Bo' }].map(asCoded)));
  test('asks for that release when its number is odd', () =>
    expect(readResultCode(codeWithField(41)).error).toEqual({ code: 'newer', version: 2 }));
});

test.each([1, 2].flatMap(version => fixture(`result-codes-v${version}`).map(sample => ({ version, ...sample }))))(
  'the version $version sample of $name opens whole',
  ({ code: sample, sessions }) => expect(readResultCode(sample).value).toMatchObject(sessions),
);
