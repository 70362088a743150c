import { writeNumber } from '../../../locales/equations';
import type { enExplanations } from '../../../locales/english/explanations';
import type { EquationKey } from '../../../locales/english/equations';
import type { SharedKey } from '../../../locales/english/shared';
import type { Maths } from '../../../locales/maths';
import type { Translator } from '../../../locales/translator';
import type { Content } from '../../frame/box';

/** What stands for a number that an unsolved picture hides. */
export const HIDDEN = '?';

/** The texts that any lesson can use, and those named by `Key`. */
export type LessonTexts<Key extends string = never> = Translator<
  SharedKey | EquationKey | keyof typeof enExplanations | Key
>;

/** What a picture writes with. `Key` names any further texts that it needs. */
export interface Pen<Key extends string = never> {
  readonly i18n: LessonTexts<Key>;
  readonly maths: Maths;
  /** Whether the picture stands with an open question. It must then show neither the answer nor what amounts to it. */
  readonly isUnsolved: boolean;
  /** A number in the language's digits and decimal mark, without the noise of floating point. */
  readonly number: (value: number) => string;
  /** The same, but `?` in an unsolved picture, unless `isSecret` is false. */
  readonly secret: (value: number, isSecret?: boolean) => string;
}

/** A picture's text alternative, in which `?` is read as "what", and its shapes. */
export type Drawing = [description: string, shapes: Content];

/** A number in plain digits. 0.1 + 0.2 gives `0.3`. */
export function plainNumber(value: number): string {
  return `${Number.isInteger(value) ? value : Number(value.toFixed(6))}`;
}

/** A pen for the page's language, `lang`. */
export function penFor(i18n: LessonTexts, maths: Maths, lang: string, isUnsolved: boolean): Pen {
  const number = (value: number): string => writeNumber({ i18n, maths, lang }, plainNumber(value).replace('-', '−'));
  const secret: Pen['secret'] = (value, isSecret = true) => (isUnsolved && isSecret ? HIDDEN : number(value));
  return { i18n, maths, isUnsolved, number, secret };
}
