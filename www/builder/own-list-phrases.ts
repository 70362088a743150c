// Turns a language's own phrases, such as `la moitié de 70`, into those that the engine reads.
import { westernDigits } from '../../src/engine/core/plain-text';
import { PLAIN_FORMS } from '../../src/engine/questions/notation/expression';
import { hasDecimalComma } from '../../src/engine/questions/notation/marks';
import { enEquations } from '../../src/locales/english/equations';
import { WRITTEN } from '../../src/locales/equations';
import { translatorFor } from '../../src/locales/translator';

/** Tightest first, since one phrase may be a part of the next. Japanese `35 の 2ばい` also begins like its "of". */
const FORMS = ['half', 'double', 'of', 'round', 'remainder'] as const;

/** A pattern for a number, a blank or a bracket, with any "half of" or "double" before it. */
function operandIn(lang: string): string {
  const digits = String.raw`[\p{Nd}¼-¾⅐-⅞?؟_…□☐]+`;
  const comma = hasDecimalComma(lang) ? ',' : String.raw`,(?=\p{Nd}{3})`;
  const space = String.raw`[^\S\t](?=\p{Nd}{3}|\p{Nd}+/)`;
  const number = String.raw`${digits}(?:(?:[./٫]|${comma}|${space})${digits})*(?:\s?[%٪％²³])?`;
  return String.raw`(?:half of |double )*(?:${number}|\.{2,}|\([^()]*\))`;
}

function wordsIn(text: string): string[] {
  const words = westernDigits(text).match(/\S+/g) ?? [];
  return words.map(word => String.raw`\s*${word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);
}

/** A pattern for a translation such as `{a} arrondi à {b} près`. People leave out an article, and words that only round off a phrase. */
function patternOf(template: string, operand: string): RegExp {
  const pieces = template.split(/\{([ab])\}/);
  const parts = pieces.map((piece, i) => {
    // A hyphen before the first number may be a subtraction or a bullet, and is no part of the phrase.
    if (i % 2 === 1) return i === 1 && !pieces[0] ? `(?<${piece}>${operand})` : `\\s*(?<${piece}>[-−]?${operand})`;
    const words = wordsIn(piece);
    if (i === 0 && words.length > 2) return `(?:${words[0]})?${words.slice(1).join('')}`;
    return i === 4 ? `(?:${words.join('')})?` : words.join('');
  });
  // The spaces before a phrase may be a spreadsheet's tab, so they stay.
  return new RegExp(String.raw`(?!\s)${parts.join('')}`, 'giu');
}

/** Gives the function that puts one line's phrases into English. It changes nothing until the language's file has loaded. */
export function phraseReader(lang: string): (line: string) => string {
  const { text } = translatorFor(enEquations, lang);
  const operand = operandIn(lang);
  const phrases = FORMS.filter(form => text(WRITTEN[form]) !== PLAIN_FORMS[form]).map(
    form => [patternOf(text(WRITTEN[form]), operand), PLAIN_FORMS[form].replace(/\{([ab])\}/g, '$$<$1>')] as const,
  );
  return line => phrases.reduce((read, [pattern, plain]) => read.replace(pattern, plain), line.normalize('NFC'));
}
