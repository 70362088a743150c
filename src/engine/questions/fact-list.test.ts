import { expect, test } from 'vitest';
import { quizGame, readSettings } from '..';
import { range } from '../core/numbers';

const read = facts => readSettings(quizGame.settings, { facts });

test.each([
  '7x8, 56/8, 9+6, 9-6',
  '"7x8","56/8"\n"9+6","9-6"',
  '7 X 8;56 : 8;9 + 6;9 – 6;',
  '7*8\t56÷8\t9+6\t9−6',
  '\ufeff7 × 8 = 56\r\n56 ÷ 8 = 7\r\n\r\n9 + 6 = 15\r\n9 — 6 = 3\r\n',
  '7·8 = ?, 56/8=?, 9+6 =, 9-6 = ___',
  '7x8= 56/8= 9+6=15 9-6=3.',
  '1.\t7\u00a0×\u00a08\n2) 56/8\n• 9+6\n4. 9-6',
  '７×８、５６÷８，９＋６；９－６',
  '٧×٨، ٥٦÷٨؛ ٩+٦، ٩-٦',
  '7x8, 56/8, 07x8, 9+6, 9-6, 9+6',
  '7x8\t56\r\n56/8 =\t7\r\n9+6\t15\t9-6\t3',
  ['7x8', '56 / 8', '9+6', '9-6'],
])('%j is read as four facts', typed => {
  expect(read(typed).value.facts).toBe('7x8,56/8,9+6,9-6');
});

test.each([
  ['7 × 8 = 54', 'wrong'],
  ['56/8=0', 'wrong'],
  ['3 – 9', 'not-whole'],
  ['3-9=-6', 'unreadable'],
  ['7/2', 'not-whole'],
  ['7/0', 'not-whole'],
  ['0/0', 'not-whole'],
  ['seven eights', 'unreadable'],
  ['7x', 'unreadable'],
  ['56', 'unreadable'],
  ['2+3+4', 'unreadable'],
  ['-3+9', 'unreadable'],
  ['2.5x4', 'unreadable'],
  ['2x4.5', 'unreadable'],
  ['7x8=56.5', 'unreadable'],
  ['3+?=10', 'unreadable'],
  ['3²x2', 'unreadable'],
  ['100000+1', 'unreadable'],
  ['1+100000', 'unreadable'],
])('“%s” is refused as %s, and quoted', (text, fault) => {
  expect(read(`6x7, ${text} ,9+6`).error).toMatchObject({ setting: 'facts', entry: { text, fault } });
});

test('a list has 1 to 100 entries, however widely they are written', () => {
  const list = count =>
    range(1, count)
      .map(n => `${90_000 + n} × 99999 = ${(90_000 + n) * 99_999}`)
      .join('\r\n');
  expect(read(list(100)).value.facts.split(',')).toHaveLength(100);
  for (const refused of [list(101), list(5000), ',;', {}]) {
    expect(read(refused).error).toEqual({ code: 'setting', setting: 'facts', accepts: { kind: 'facts', max: 100 } });
  }
  expect(read('x'.repeat(3000)).error.entry.text).toHaveLength(40);
});
