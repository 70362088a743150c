// What a table's headings say about where its names are. The lists in languages other than English are model-written.
// A heading that is also a child's name, such as Ime, Nimi or Adı, is in none of them.
import { msg, str } from '@lit/localize';
import { nameWords } from '../../../src/engine/core/names';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { isEastAsian } from './first-names';
import { tidyName } from './names';

export { isEastAsian };

/** The cells of one row of a table. */
export type Row = readonly string[];

/** The column indexes of the first name or whole name, of the surname, and of a second surname. Only the first is needed. */
export type NameColumns = readonly (number | undefined)[];

/** A heading's words, without capitals or accents. "氏 名" is one word. */
export function headingWords(text: string): string[] {
  const spaced = text.replace(/(\p{sc=Han})\s+(?=\p{sc=Han})/gu, '$1').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return nameWords(spaced.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
}

/** The words of a list, as {@link headingWords} gives them. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/).flatMap(headingWords));

const FIRST = wordSet(`firstname forename forenames givenname vorname vornamen rufname prénom prénoms imię imiona
  名 名字 voornaam roepnaam förnamn fornavn etunimi keresztnév prenume`);
const LAST = wordSet(`surname surnames lastname familyname nachname familienname zuname apellido apellidos cognome
  sobrenome apelido apelidos nazwisko прізвище фамилия اللقب النسب الكنية उपनाम कुलनाम सरनेम 姓 姓氏 氏 苗字 achternaam
  efternamn efternavn etternavn sukunimi příjmení priezvisko prezime priimek soyad soyadı vezetéknév επώνυμο cyfenw 성`);
const NAME = wordSet(`name names fullname namen nom noms nombre nombres nome nomes nominativo ім'я піб имя фио اسم الاسم
  الإسم الأسماء नाम 氏名 名前 姓名 生徒名 児童名 生徒氏名 児童氏名 学生姓名 naam namn navn jméno név nume όνομα ονοματεπώνυμο enw 이름 성명`);
const PUPIL = wordSet(`pupil pupils student students child children learner learners schüler schülerin schülername
  élève élèves alumno alumna alumnos alumnado estudiante alunno alunna alunni studente aluno aluna alunos estudante
  uczeń ucznia учень учня الطالب الطالبة التلميذ التلميذة الطلاب الطالبات الطلبة التلاميذ التلميذات
  छात्र छात्रा छात्रों विद्यार्थी विद्यार्थियों 生徒 児童 学生 leerling`);

/** These make "name" a first name or a surname. */
const SAYS_FIRST = wordSet('first given christian primeiro próprio الأول الاول الشخصي पहला प्रथम');
const SAYS_LAST = wordSet('last family famille último família العائلة العائلي الأخير الاخير अंतिम');
const FILLERS = wordSet(`full legal preferred chosen of and s in innen und vollständiger de du des l et complet usage
  y del a o completo primer segundo paterno materno 1 2 e do da i та повне الكامل
  أسماء الثلاثي الرباعي ثلاثي رباعي واللقب والنسب والاسم ة का के पूरा`);

type Kind = 'first' | 'last' | 'name' | 'pupil';

/** Which part of a name a heading labels. Null for others, such as "Parent's name" and "Student ID". */
export function headingKind(heading: string): Kind | null {
  const words = headingWords(heading.replace(/^(l|d)['’]|(\s)(l|d)['’]/gi, '$2').replace(/^П\. ?І\. ?Б/i, 'ПІБ'));
  const has = (set: ReadonlySet<string>): boolean => words.some(word => set.has(word));
  const isKnown = (word: string): boolean =>
    [FIRST, LAST, NAME, PUPIL, SAYS_FIRST, SAYS_LAST, FILLERS].some(
      set => set.has(word) || (set.has(word.slice(0, -1)) && word.endsWith('s')),
    );
  if (!words.every(isKnown)) return null;
  const isFirst = has(FIRST) || (has(SAYS_FIRST) && (has(NAME) || /^first$/i.test(heading.trim())));
  const isLast = has(LAST) || (has(SAYS_LAST) && (has(NAME) || /^last$/i.test(heading.trim())));
  if (isFirst !== isLast) return isFirst ? 'first' : 'last';
  if (isFirst || has(NAME)) return 'name';
  // "Pupil 1" and "Student A" are children, but "Alumno/a" is not.
  return has(PUPIL) && !/\s[\p{L}\d]\P{L}*$/u.test(heading) ? 'pupil' : null;
}

/** Whether more than half of some things pass a test. */
export function majority<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Narrows a choice by each test in turn. A test that nothing passes is skipped. */
export function narrowDown<T>(items: readonly T[], ...tests: ((item: T) => unknown)[]): T[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), [...items]);
}

/** What to call a column: its heading, or else its number. */
export function columnName(headings: Row, at: number): string {
  return headings[at]?.trim() || msg(str`Column ${teacherI18n.number(at + 1)}`);
}

/** The filled cells of a column. */
export const cellsAt = (rows: readonly Row[], at: number): string[] => rows.flatMap(row => row[at]?.trim() || []);

/** The name columns that some headings point to, or none. */
export function columnsByHeading(headings: Row, rows: readonly Row[]): number[] {
  const holdsWords = (at: number): boolean =>
    majority(cellsAt(rows, at), cell => /^[^@\d]*\p{L}[^@]*$/u.test(cell) && !/^\S*\d/.test(cell));
  const [[first], lasts, [name], [pupil]] = (['first', 'last', 'name', 'pupil'] as const).map(kind =>
    headings.flatMap((heading, at) => (headingKind(heading) === kind && holdsWords(at) ? at : [])),
  );
  const repeats = (whole: number, part: number): boolean =>
    majority(rows, row => (row[whole] ?? '').includes(row[part]?.trim() ?? ''));
  const surnames = lasts.filter((at, i) => i === 0 || !repeats(lasts[0], at)).slice(0, 2);
  const [part, whole] = [first ?? lasts[0], name ?? pupil];
  if (part === undefined) return whole === undefined ? [] : [whole];
  if (first !== undefined && lasts.length > 0) return [first, ...surnames];
  if (whole === undefined) return [part];
  if (repeats(whole, part)) return [whole];
  // "Name" is the surname beside "Vorname", and "Nombre" is the first name beside "Apellidos".
  return first === undefined ? [whole, ...surnames] : [first, whole];
}

/** A first name and any surnames as one name. */
export function joinName([first = '', ...surnames]: readonly string[]): string {
  const parts = isEastAsian(first + surnames.join('')) ? [...surnames, first] : [first, ...surnames];
  return tidyName(parts.join(' '));
}
