import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { readSetting } from '../engine/settings/read-settings';
import { SYMBOLS } from '../engine/settings/shared';
import { en } from './english';
import { enLms } from './english/lms';
import { enPlayer } from './english/player';
import { enPracticePage } from './english/practice-page';
import { enWeekPage } from './english/week-page';

const ENGLISH = { ...en, ...enLms, ...enPlayer, ...enPracticePage, ...enWeekPage };
const TABLES = await Promise.all(
  LANGUAGES.map(async lang => {
    const { default: table } = await import(`./languages/${lang}.ts`);
    const { player, practicePage, weekPage } = await import(`./pages/${lang}.ts`);
    return [lang, { ...table, ...player, ...practicePage, ...weekPage }];
  }),
);

/** What a teacher must type just so. */
const LITERALS = {
  acceptsFacts: ['7x8, 56/8, 9+6'],
  acceptsNumbers: ['2, 5, 7-9'],
  acceptsRange: ['10-20'],
  acceptsSize: ['auto', 'fill', '500', '640x480'],
  acceptsSymbols: ['· :'],
  acceptsTopics: ['doubles-50, year-4'],
  lmsBadPassMark: ['data-pass-mark'],
};

const placeholders = text => (text.match(/\{[^}]*\}?/g) ?? []).sort();
const formsOf = message => (typeof message === 'string' ? { other: message } : message);
const textsOf = table => Object.values(table).flatMap(message => Object.values(formsOf(message)));

test('the eleven languages beside English are there', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining('ar de es fr hi it ja pl pt uk zh'.split(' ')));
});

test('no two English tables share a key', () => {
  expect(Object.keys(ENGLISH)).toEqual([en, enLms, enPlayer, enPracticePage, enWeekPage].flatMap(Object.keys));
});

describe.each([['en', ENGLISH], ...TABLES])('%s', (lang, table) => {
  const rules = new Intl.PluralRules(lang);

  test('has the keys of English, and no empty text', () => {
    expect(Object.keys(table).sort()).toEqual(Object.keys(ENGLISH).sort());
    expect(textsOf(table).filter(text => text === '' || text !== text.trim())).toEqual([]);
  });

  test('has the placeholders of English', () => {
    // A form that only one number takes may say it in a word, as the Arabic dual does.
    const numbers = Array.from({ length: 1001 }, (_, count) => rules.select(count));
    const namesItsCount = category => numbers.filter(each => each === category).length === 1;
    for (const [key, message] of Object.entries(table)) {
      const wanted = placeholders(formsOf(ENGLISH[key]).other);
      for (const [category, text] of Object.entries(formsOf(message))) {
        const implied = namesItsCount(category) && !text.includes('{count}') ? '{count}' : '';
        expect(placeholders(text + implied), `${key}.${category}`).toEqual(wanted);
      }
    }
  });

  test('has every plural form of the language wherever English counts', () => {
    const categories = [...rules.resolvedOptions().pluralCategories].sort();
    for (const key of Object.keys(ENGLISH).filter(name => typeof ENGLISH[name] !== 'string')) {
      expect(Object.keys(table[key]).sort(), key).toEqual(categories);
    }
  });

  test('has readable school signs, and its direction', () => {
    const signs = { de: '·:', it: '×:', pl: '·:', uk: '·:' }[lang] ?? '×÷';
    expect(readSetting(SYMBOLS, table.signs)).toEqual([...signs]);
    expect(table.direction).toBe(lang === 'ar' ? 'rtl' : 'ltr');
  });

  test('leaves alone what a teacher must type', () => {
    for (const [key, literals] of Object.entries(LITERALS)) {
      for (const literal of literals) expect(table[key]).toContain(literal);
    }
  });

  test('tells apart the choices that stand side by side', () => {
    const sets = ['easy medium hard', 'fluent slow missed unasked', 'next back cancel', 'submit erase', 'wins losses'];
    for (const keys of sets.map(set => set.split(' '))) {
      expect(new Set(keys.map(key => table[key])).size, keys.join()).toBe(keys.length);
    }
  });
});

test.each(TABLES.filter(([, table]) => table.direction === 'rtl'))(
  '%s keeps ranges and lists left to right, and closes each isolate',
  (_, table) => {
    const outside = text => text.replace(/[\u2066\u2068][^\u2066-\u2069]*\u2069/g, '');
    expect(textsOf(table).filter(text => /[\d}][-x,] ?[\d{]|[\u2066-\u2069]/.test(outside(text)))).toEqual([]);
    for (const key of ['lineCorrect', 'lineWrong']) expect(table[key]).toContain('\u2066\u202d{list}\u202c\u2069');
  },
);
