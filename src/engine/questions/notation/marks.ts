// The decimal marks and thousands signs of languages.
import { plainText } from '../../core/plain-text';
import { numberSigns } from '../typed-number';

/** Whether a language writes decimals with a comma. */
export function hasDecimalComma(lang: string): boolean {
  return numberSigns(lang).decimal === ',';
}

/** Text with a point for a language's decimal comma, and without the commas that group its thousands. */
export function withPlainMarks(text: string, lang: string): string {
  const plain = plainText(text).replace(/\u066c/g, '');
  if (!plain.includes(',')) return plain;
  if (hasDecimalComma(lang)) return plain.replace(/(\d),(?=\d)/g, '$1.');
  return plain.replace(/[\d.,]+/g, number =>
    /^[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d*)?$/.test(number) ? number.replace(/,/g, '') : number,
  );
}
