// Sums as the teacher's pages write them.
import { parse } from '../../engine/questions/notation/parse';
import { orFault } from '../../engine/questions/notation/refusal';
import { enBasics } from '../english/basics';
import { enEquations } from '../english/equations';
import { writeExpression } from '../equations';
import { mathsFor } from '../maths';
import { translatorFor } from '../translator';
import { teacherLanguage } from './language';
import { leftToRight } from './phrases';

/** A sum in the plain form, in a language's signs, numbers and words. Counters, and text that is no sum, stay as they are. */
export function localSum(plain: string, lang: string = teacherLanguage()): string {
  if (lang === 'en' || plain.startsWith('count ')) return plain;
  const i18n = translatorFor({ ...enBasics, ...enEquations }, lang);
  const written = orFault(() => [writeExpression({ i18n, lang, maths: mathsFor(i18n) }, parse(plain))]);
  return typeof written === 'string' ? plain : written[0];
}

/** The same, to go in a sentence. A sum with words in it runs in their direction. */
export function sumInSentence(plain: string, lang?: string): string {
  const written = localSum(plain, lang);
  return /\p{sc=Arabic}/u.test(written) ? written : leftToRight(written);
}
