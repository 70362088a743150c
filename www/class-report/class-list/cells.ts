// What one cell of a class list holds, judged by its text. The lists in languages other than English are model-written.
import { range } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import {
  headingKind,
  headingWords,
  isEastAsian,
  joinName,
  wordSet,
  type NameColumns,
  type Row,
} from '../markbook/name-columns';
import { tidyName } from '../markbook/names';

/** A date in numbers, or with its month in words. */
export const DATE =
  /\p{Nd}{1,4} ?[-/.年] ?\p{Nd}{1,2} ?[-/.月] ?\p{Nd}{1,4}日?|\p{Nd}{1,2}(?:\.|st|nd|rd|th| de)?[- ][\p{L}\p{M}]{3,}\.?(?: de)?[- ](?:19|20)\d\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d{1,2}, \d{4}/u;

/** An email address or a login with an @, with its brackets. */
export const EMAIL_ADDRESS = /[<([]?[^\s<>()[\]@,;]{0,64}@[^\s<>()[\],;]*[>)\]]?/g;

/** A bullet or a number in front of a name: "•", "12.", "٤ ـ", "①" or "3番". */
const LIST_MARK = /^(?:[\s.),•·*–ـ①-⑳㉑-㉟㊱-㊿-]|\p{Nd}+[\s.)、．）番-]+(?=\p{L}))+/u;

/** What follows a comma in "Kit Reyes, Jr". */
export const SUFFIX = /,\s*(?:[JS]n?r\.?|II|III|IV)(?=\s*(?:,|\(|$))/;

const GENDERS = wordSet(`m f w d k h g b x ч ж male female boy girl männlich weiblich masculin féminin garçon fille
  masculino femenino feminino hombre mujer maschio femmina chłopiec dziewczynka ذكر أنثى पुरुष महिला 男 女 男子 女子`);

const TITLE_WORDS = wordSet(`class classes year grade form group register roster list school primary elementary academy
  term teacher total totals average count page printed date points possible pupils students children boys girls
  klasse klassenliste schule grundschule schuljahr gesamt summe anzahl durchschnitt seite punkte lehrkraft schüler
  classe liste école élèves effectif moyenne année scolaire enseignant enseignante ce1 ce2 cm1 cm2
  clase primaria curso grupo lista colegio escuela alumnos promedio puntos página
  elenco scuola totale alunni turma escola alunos klasa szkoła razem uczniów клас класу список школа всього разом учнів
  الصف قائمة مدرسة المجموع العدد كشف بأسماء الطلاب التلاميذ الابتدائية الابتدائي الأول الثاني الثالث الرابع الخامس السادس
  कक्षा सूची विद्यालय कुल 合計 平均 合计 总计`);

/** Chinese and Japanese have no spaces to find a word by. */
const EAST_ASIAN_TITLE =
  /名簿|氏名|姓名|名单|名册|学校|小学|\d\)?[年組班]|年级|[一二三四五六]年[一二三四五六]|^(合計|合计|总计|共|計)\s?:?\s?\d/;

/** The indexes of a table's columns. */
export const columnIndexes = (rows: readonly Row[]): number[] =>
  range(0, Math.max(0, ...rows.map(row => row.length)) - 1);

/** A row's cells that are not blank. */
export const filledCells = (row: Row): string[] => row.map(cell => cell.trim()).filter(Boolean);

/** The kinds of thing that a register's cells hold. */
export type CellKind = 'empty' | 'email' | 'date' | 'id' | 'number' | 'gender' | 'words';

/** What a cell holds. An `id` is a long number, or a code such as 4B. */
export function cellKindOf(cell: string = ''): CellKind {
  const text = plainText(cell);
  if (!/[\p{L}\p{N}]/u.test(text)) return 'empty';
  if (!/\p{L}/u.test(text.replace(EMAIL_ADDRESS, '')) && text.includes('@')) return 'email';
  if (DATE.test(text) && text.replace(DATE, '').length < 12) return 'date';
  if (/^\d{1,3}([.,]\d+)?( ?%| ?\/ ?\d+|[.)])?$/.test(text)) return 'number';
  if (/^\S*\d\S*$|^[^\p{L}]+$/u.test(text)) return 'id';
  return GENDERS.has(headingWords(text).join(' ')) ? 'gender' : 'words';
}

/** Whether some text has a word that is typical of titles and totals. A few of those are surnames too. */
export const hasTitleWord = (text: string): boolean => headingWords(text).some(word => TITLE_WORDS.has(word));

/** Whether some text is certainly not a child's name: a heading, a title, a total or a paragraph. */
export function isNotAName(cell: string): boolean {
  const text = plainText(cell).replace(/ \(\d\)$/, '');
  if (headingKind(text) || EAST_ASIAN_TITLE.test(text) || /:$|^.{100}|^(test student|student, test)$/i.test(text))
    return true;
  const words = headingWords(text).filter(word => !/^\d/.test(word));
  const titleWords = words.filter(word => TITLE_WORDS.has(word));
  if (titleWords.length === 0) return false;
  const opensAsTitle = TITLE_WORDS.has(words[0]) && /[\d:]/.test(text);
  return opensAsTitle || titleWords.length > 1 || /\d{4}|'s |^(totale?|average)$/i.test(text);
}

/** Whether some text looks like a first name and a surname together. */
export function isFullName(text: string): boolean {
  return isEastAsian(text) ? text.length > 2 : /^\P{Ll}\S*\s(.*\s)?[^\p{Ll}\d]\S*$/u.test(text);
}

/** The name in a cell, without a bullet, an email address or a date. "Quill, Ada" gives "Ada Quill". */
export function nameIn(cell: string = ''): string {
  const text = tidyName(
    cell
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(EMAIL_ADDRESS, ' ')
      .split(DATE)
      .join(' ')
      .replace(/["“”;]|\(\s*\)/g, ' '),
  )
    .replace(LIST_MARK, '')
    .replace(/[\s,:–-]+$/, '')
    .replace(/^'(.*)'$/, '$1');
  const [suffix = ''] = SUFFIX.exec(text) ?? [];
  const [surname, first, ...more] = text.replace(suffix, '').split(/[,，،]/);
  return first && more.length === 0 && !/[\d(]/.test(text) ? joinName([first, surname]) + suffix : text;
}

/** The name in some columns of a row. A row of one cell, such as a name typed under a pasted table, is in no column. */
export function nameInRow(row: Row, columns: NameColumns): string {
  const filled = filledCells(row);
  return filled.length === 1 ? nameIn(filled[0]) : joinName(columns.map(at => nameIn(row[at ?? -1])));
}
