import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TYPED_NUMBERS } from '../../../test/support/typed-numbers';
import { readTypedNumber } from './typed-number';

test.each(TYPED_NUMBERS)('in %s, %j reads as %s', (lang, typed, value) => {
  expect(readTypedNumber(typed, lang)).toBe(value);
});

test('reads what Intl writes, in every numbering system with decimal digits', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const written = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(1234567890);
    if (/^\p{Nd}+$/u.test(written)) expect(readTypedNumber(written), numberingSystem).toBe(1234567890);
  }
});

test('reads the grouping and the minus that each language writes', () => {
  const langs = [
    'en',
    'en-IN',
    'ar',
    'ar-EG',
    'de',
    'de-AT',
    'de-CH',
    'es',
    'fa',
    'fr',
    'hi',
    'it',
    'ja',
    'pl',
    'pt',
    'pt-PT',
    'sv',
    'uk',
    'zh',
  ];
  const property = fc.property(
    fc.constantFrom(...langs),
    fc.integer({ min: -1e12 + 1, max: 1e12 - 1 }),
    (lang, value) => {
      expect(readTypedNumber(value.toLocaleString(lang), lang)).toBe(value);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a language that is malformed or unknown reads as English', () => {
  expect([readTypedNumber('1,200', 'no such!'), readTypedNumber('1,200', 'qaa')]).toEqual([1200, 1200]);
});

test('any text gives a whole number or null', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(..."0123456789.,' +-e٣٫٬"), maxLength: 300 }),
  );
  const property = fc.property(text, fc.constantFrom('en', 'de', 'fr'), (typed, lang) => {
    const value = readTypedNumber(typed, lang);
    expect(value === null || Number.isSafeInteger(value)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(readTypedNumber('0'.repeat(1e6))).toBe(null);
});
