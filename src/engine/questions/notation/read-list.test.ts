import { expect, test } from 'vitest';
import { quizGame, readSettings } from '../..';
import { range } from '../../core/numbers';
import { readList } from './read-list';
import { writeList } from '../question-text';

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
  '\uf0b7\t7 x 8\n\uf0b7\t56 ÷ 8\n\uf0a7 9 + 6\no\t9 - 6',
  'a) 7x8\nb)\t56/8\n(c) 9+6\niv. 9-6',
  '(1) 7x8\n(2)56/8\nQ3: 9+6\n4a) 9-6',
  '- 7 x 8\n-\t56/8\n– 9+6\n* 9-6',
  '1\t7x8\n2\t56/8\n3\t9+6\t15\n4\t9-6\t\t',
  '1\t7x8\t2\t56/8\n3.\t9+6\t4.\t9-6',
  '7\tx\t8\n56\t/\t8\t=\t7\n3\t9\t+\t6\t=\t\n9\t-\t6\t3',
  'Year 6 arithmetic\n\nNo.\tQuestion\tAnswer\n7x8\n56/8\n9+6\n9-6',
  '7 x 8 = ....\n56 ÷ 8 = ……\n9 + 6 = ☐\n9 - 6 =\t____',
  '7x8 =\t56/8 =\t9+6\t___\t9-6',
  ['7x8', '56 / 8', '9+6', '9-6'],
])('%j is read as four facts', typed => {
  expect(read(typed).value.facts).toBe('7x8,56/8,9+6,9-6');
});

test.each([
  ['3.4x10 0.3+0.7 half of 70', '3.4x10,0.3+0.7,half of 70'],
  [['3/4 of 24', '-4+6', '1 1/2 + 1'], '3/4 of 24,-4+6,1 1/2+1'],
  ['-4+6\n− 4 + 7\n- 4 + 8\n(1) -4+9', '-4+6,-4+7,4+8,-4+9'],
  ['1\t3\t+\t\t=\t10\n2\t\tx\t8\t=\t56\n?\t+\t1\t=\t2', '3+?=10,?x8=56,?+1=2'],
  ['3/4\tof\t24\t18\nhalf of\t70\n3\t-\t8\t-5\n3 + ? = 10\t7', '3/4 of 24,half of 70,3-8,3+?=10'],
  [
    '1/5+2/5\t3/5\n1/2+1/4 =\t3/4\n57/8\t7 r 1\n9/2 = ? r ?\t4r1\n1/2=?%\t50%',
    '1/5+2/5,1/2+1/4,57:8=? r ?,9:2=? r ?,1/2=?%',
  ],
  ['3x1,5+2', '3x1,5+2'],
])('%j is stored as %s', (typed, stored) => {
  expect([read(typed).value.facts, read(stored).value.facts]).toEqual([stored, stored]);
});

test.each([
  ['6x7, 7 × 8 = 54 ,9+6', 2, '7 × 8 = 54', 'wrong'],
  ['6x7 9+6, 5 ÷ 0', 3, '5 ÷ 0', 'zero-divisor'],
  ['Sums\n6x7, 9+6\n\n3. 0 x ? = 0', 4, '3. 0 x ? = 0', 'many-answers'],
  ['6x7\n7x8\t54', 2, '7x8 54', 'wrong'],
  ['6x7\nseven eights', 2, 'seven eights', 'unreadable'],
  ['Triple 5\n6x7', 1, 'Triple 5', 'unreadable'],
  ['seven eights, 6x7', 1, 'seven eights', 'unreadable'],
  ['0,3+0,7', 1, '0', 'unreadable'],
  ['10/3', 1, '10/3', 'endless'],
])('%j is refused at line %d', (typed, line, text, fault) => {
  expect(read(typed).error).toMatchObject({ setting: 'facts', entry: { line, text, fault } });
});

test.each([
  ['0,3+0,7\n3,4x10, 7x8;2 x 1,05+1', 'fr', '0.3+0.7,3.4x10,7x8,2x1.05+1'],
  ['1\t2,5 x 3\t7,5', 'de', '2.5x3'],
  ['250,000+50,000\n7x8,9+6\n5x1,000+2', 'en', '250000+50000,7x8,9+6,5x1000+2'],
  ['Calcul mental CM2\nSemaine 3\ndouble 35\n7x8', 'fr', 'double 35,7x8'],
  ['Triple 5 = ?\n7x8', 'en', 'unreadable'],
  ['Question 1\t7x8\n1) 3.4 x 10    2) 0.5 of 8', 'en', '7x8,3.4x10,0.5 of 8'],
  ['3x1,5+2', 'fr', 'ambiguous'],
  ['7x8,100+5', 'en', 'ambiguous'],
  ['1,5 ÷ 0', 'fr', 'zero-divisor'],
])('%j in the language %s gives %s', (typed, lang, wanted) => {
  const list = readList(typed, lang);
  expect(list.fault ?? writeList(list.map(({ question }) => question))).toBe(wanted);
});

test('a list is refused at the line that takes it over 2,000 characters', () => {
  const lines = range(1, 100).map(n => `${1000 + n} + 2000 + 3000 + 4000 + 5000`);
  expect(read(lines.slice(0, 80)).value.facts).toHaveLength(1999);
  expect(read(lines).error.entry).toMatchObject({ line: 81, fault: 'list-full' });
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
