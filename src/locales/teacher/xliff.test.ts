import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../scripts/project.js';
import { range } from '../../engine/core/numbers';

/** The source and the target of each message that has been translated into a language, as XML. */
function translationsIn(lang) {
  const units = readFileSync(`src/locales/xliff/${lang}.xlf`, 'utf8').split('<trans-unit ').slice(1);
  const textOf = (unit, tag) => new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, 's').exec(unit)?.[1];
  return units
    .map(unit => ({ source: textOf(unit, 'source'), target: textOf(unit, 'target') }))
    .filter(({ target }) => target !== undefined);
}

const PLACEHOLDER = /<x [^>]*?id="(\d+)"(?:\s+[\w-]+="[^"]*")*\s*\/>/g;

const placeholdersIn = text => [...text.matchAll(PLACEHOLDER)].map(([, id]) => id).sort();

/** `plural` fills these in. Their braces are outside any placeholder. */
const isIcu = text => /\{\w+[,}]/.test(text.replace(PLACEHOLDER, ''));

const withChildren = nodes =>
  nodes.flatMap(node => [node, ...Object.values(node.options ?? {}).flatMap(({ value }) => withChildren(value))]);

/** Every argument of an ICU message, at any depth. The parser gives type 0 to plain text, and 7 to `#`. */
const argumentsIn = (text, lang) =>
  withChildren(new IntlMessageFormat(text, lang, undefined, { ignoreTag: true }).getAst()).filter(
    ({ type }) => type !== 0 && type !== 7,
  );

const namesOf = nodes => [...new Set(nodes.map(({ value }) => value))].sort();

/** The plural forms that a whole number would need, and that an argument lacks. */
function missingForms({ options, pluralType }, lang) {
  if (!pluralType) return [];
  const rules = new Intl.PluralRules(lang, { type: pluralType });
  const needed = range(0, 200).flatMap(count => (options[`=${count}`] ? [] : rules.select(count)));
  return [...new Set(needed)].filter(form => !options[form]);
}

function faultsOf({ source, target }, lang) {
  if (!target.trim()) return ['is empty'];
  if (`${placeholdersIn(target)}` !== `${placeholdersIn(source)}`) return ['has other placeholders'];
  if (!isIcu(source)) return isIcu(target) ? ['has ICU syntax, which would show as it is'] : [];
  try {
    const found = argumentsIn(target, lang);
    if (`${namesOf(found)}` !== `${namesOf(argumentsIn(source, 'en'))}`) return ['has other arguments'];
    return found.flatMap(node => missingForms(node, lang)).map(form => `lacks the form "${form}"`);
  } catch {
    return ['is not valid ICU'];
  }
}

test.each(LANGUAGES)('each translation in %s.xlf fits its source', lang => {
  const faults = translationsIn(lang).flatMap(unit => faultsOf(unit, lang).map(fault => `${unit.target} ${fault}`));
  expect(faults).toEqual([]);
});

describe('that check', () => {
  const source = '{count, plural, one {# file} other {# files}} from {name}';
  test.each([
    ['pl', '{count, plural, one {# plik} few {# pliki} many {# plików} other {# pliku}} od {name}', []],
    ['pl', '{count, plural, one {# plik} few {# pliki} other {# pliku}} od {name}', ['lacks the form "many"']],
    ['fr', "{count, plural, one {# fichier} other {# fichiers}} d'{name}", ['has other arguments']],
    ['fr', '{count, plural, one {# fichier}} de {name}', ['is not valid ICU']],
    ['fr', '<x id="0" equiv-text="${name}"/>', ['has other placeholders']],
  ])('in %s, of %s, gives %j', (lang, target, faults) => {
    expect(faultsOf({ source, target }, lang)).toEqual(faults);
  });
});
