import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { treeOf } from '../../src/engine/questions/notation/question-tree';
import { en } from '../../src/locales/english';
import { writeExpression } from '../../src/locales/equations';
import { registerLocale } from '../../src/locales/loaded-languages';
import { mathsFor } from '../../src/locales/maths';
import { translatorFor } from '../../src/locales/translator';
import { inLanguage, openedList, readOwnList } from './own-list';
import { describeRefusal, fixesFor, notesOn } from './own-list-notes';

for (const lang of LANGUAGES) registerLocale(lang, (await import(`../../src/locales/languages/${lang}.ts`)).default);

const read = (text, lang = 'en') => readOwnList({ text, lang, plainLines: [] });

const STORED = [
  '3.4x10,34:100,3-8,-4+6,2+3x4,(2+3)x4,7^2,3/4 of 24,25% of 80,12.5% of 80,half of 70,half of 0.7,double 35',
  '1/5+2/5,1 1/2 of 8,3/4=?/12,3+?=10,?x8=56,8+4=?+5,57:8=? r ?,57:8=7 r ?,4698 nearest 100,3.46 nearest 0.1',
  '250000+50000,3.125x8,10-3/4 of 8,?% of 80=20,double ?=70,half of (6+8),3/4 of half of 80,56/8,7x8,8x7',
].join();

describe.each(['en', ...LANGUAGES])('in %s', lang => {
  const opened = openedList(STORED, lang);

  test('a link’s list keeps its meaning, also in each other language', () => {
    expect([opened.stored, opened.text.split('\n').length]).toEqual([STORED, STORED.split(',').length]);
    for (const other of LANGUAGES)
      expect(inLanguage(opened, other)).toMatchObject({ stored: STORED, text: opened.text });
  });

  test('each question is read as pupils see it', () => {
    const i18n = translatorFor(en, lang);
    const wording = { i18n, lang, maths: mathsFor(i18n) };
    const seen = opened.questions.map(({ question }) => writeExpression(wording, treeOf(question)));
    expect(seen.map(line => read(line, lang).stored ?? line)).toEqual(STORED.split(','));
  });
});

test.each([
  ['fr', 'Moitié de 70\n¾ de 24 = ....\n4 698 arrondi à 100', 'half of 70,3/4 of 24,4698 nearest 100'],
  ['fr', '1\t3/4\tde\t24\t18\n2\tle double de 3,5\t7', '3/4 of 24,double 3.5'],
  ['fr', '57 : 8 = 7 reste 1; 25 % de 80', '57:8=? r ?,25% of 80'],
  ['fr', '250.000 + 50.000\n3.125 x 8', '250000+50000,3.125x8'],
  ['de', '250.000 + 50.000\n1.250,5 + 1\n0.125 · 8\n3.4 · 10', '250000+50000,1250.5+1,0.125x8,3.4x10'],
  ['pt-BR', '1.000.000 - 1', '1000000-1'],
  ['es-MX', '1.250 x 4', '1.250x4'],
  ['en', '250,000 + 50,000\n7x8,6x7', '250000+50000,7x8,6x7'],
  ['zh', '7x8,24 的 3/4', '7x8,3/4 of 24'],
])('in %s, %j is %s', (lang, text, stored) => expect(read(text, lang).stored).toBe(stored));

test.each([
  ['en', '\n7 x 8\n\n0 x ? = 0', 'Line 4: “0 x ? = 0” has more than one answer.'],
  ['en', '7x8, 5 ÷ 0', 'Question 2: “5 ÷ 0” divides by 0.'],
  ['fr', '7 x 8\nla moitié de 70 = 36', 'Line 2: “la moitié de 70 = 36” has a wrong answer.'],
  ['en', '1+1\n'.repeat(102), 'Line 101: the list has 102 questions, and can hold 100.'],
  ['en', 'Question\nAnswer', 'The list has no questions.'],
  ['en', '1+1\n'.repeat(2001), 'longer than 8,000 characters'],
])('refusal %# names its line and cause', (lang, text, message) => {
  expect(describeRefusal(read(text, lang))).toContain(message);
});

test.each([
  ['en', '210/3, 10/3', 'Ask for a remainder', '210/3,10:3=? r ?'],
  ['en', 'a) 10 ÷ 3 = ....\n7 x 8\n\uf0b7\t20/7', 'Ask for remainders in all 2', '10:3=? r ?,7x8,20:7=? r ?'],
  ['en', '1\t10\t÷\t3\t=\n2\t7\tx\t8\t=', 'Ask for a remainder', '10:3=? r ?,7x8'],
  ['en', '17/5\n34/100\n9 : 2 =', 'Ask for remainders in all 2', '17:5=? r ?,34:100,9:2=? r ?'],
  ['fr', '3x1,5+2', 'It is one question', '3x1.5+2'],
  ['fr', '3x1,5+2', 'It is two questions', '3x1,5+2'],
  ['de', '3x1,125+2', 'It is one question', '3x1.125+2'],
  ['fr', '7 x 8\nPartie 2\n6 x 7', 'Remove line 2', '7x8,6x7'],
])('in %s, %j is mended by “%s”', (lang, text, label, stored) => {
  const list = read(text, lang);
  const fixes = Object.assign(fixesFor(list), ...notesOn(list).map(note => note.fixes));
  expect(read(fixes[label].facts, lang).stored).toBe(stored);
});

test('every line that is skipped is named, also a title with a number in it', () => {
  expect(notesOn(read('Calcul mental CM2\n\nRévision\n7 x 8', 'fr')).map(({ text }) => text)).toEqual([
    'Line 1, “Calcul mental CM2”, was skipped as a heading.',
    'Line 3, “Révision”, was skipped as a heading.',
  ]);
});

test('no remainder is offered where there can be none', () => {
  expect(fixesFor(read('0.1 ÷ 3'))).toEqual({});
});
