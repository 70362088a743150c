// Reads the box that holds a teacher's own list, in the activity's language.
import type { BadEntry } from '../../src/engine/core/result';
import { MAX_LISTED } from '../../src/engine/questions/limits';
import { hasDecimalComma } from '../../src/engine/questions/notation/marks';
import { isOneLine, linesOf } from '../../src/engine/questions/notation/pasted-text';
import { readList, type ListedQuestion } from '../../src/engine/questions/notation/read-list';
import { writeList } from '../../src/engine/questions/question-text';
import { quote } from '../../src/engine/questions/notation/read-question';
import { numberSigns } from '../../src/engine/questions/typed-number';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { shortText } from '../../src/locales/teacher/lists';
import { phraseReader } from './own-list-phrases';

/** The text in the box, and how to read it. */
export interface TypedList {
  readonly text: string;
  readonly lang: string;
  /** The lines that the builder itself wrote. They are in the plain form, and mean the same in any language. */
  readonly plainLines: readonly string[];
}

/** A part of a line, with that line's number from 1. */
export type Place = Required<Pick<BadEntry, 'text' | 'line'>>;

/** The text in the box, and what it was read as. */
export interface OwnList extends TypedList {
  /** The list as a link holds it. Null when it is empty or refused. */
  readonly stored: string | null;
  /** Empty when an entry is refused. There may be more than a list can hold. */
  readonly questions: readonly ListedQuestion[];
  readonly refused: BadEntry | null;
  /** The lines that were skipped as headings. */
  readonly headings: readonly Place[];
  /** The numbers whose points were read as thousands signs. */
  readonly thousands: readonly Place[];
}

/** Whether the points in a number group its thousands. Some who write a decimal comma use a point in place of the usual space. */
export function hasThousandsPoints(number: string, lang: string): boolean {
  if (!/^[1-9]\d{0,2}(\.\d{3})+$/.test(number)) return false;
  return numberSigns(lang).group === '.' || (hasDecimalComma(lang) && /\.000|\..*\./.test(number));
}

/** Reads the box. */
export function readOwnList({ text, lang, plainLines }: TypedList): OwnList {
  const unread = { text, lang, plainLines, stored: null, questions: [], refused: null, headings: [], thousands: [] };
  if (!text.trim() || text.length > (FACT_SETTINGS.facts.longest as number)) return unread;
  const typed = linesOf(text);
  const readPhrases = phraseReader(lang);
  const thousands: Place[] = [];
  const lines = typed.map((line, index) => {
    if (plainLines.includes(line.trim())) return line;
    return readPhrases(line).replace(/\d+(\.\d+)+/g, number => {
      if (!hasThousandsPoints(number, lang)) return number;
      thousands.push({ text: number, line: index + 1 });
      return number.replace(/\./g, '');
    });
  });
  const read = readList(lines.join('\n'), lang);
  if (!Array.isArray(read)) {
    // A message quotes what the teacher typed, and not its translation.
    const index = isOneLine(text) ? typed.findIndex(line => line.trim()) : (read.line as number) - 1;
    const isTranslated = lines[index] !== typed[index] && !typed[index].includes(read.text);
    return { ...unread, refused: isTranslated ? { ...read, text: quote(typed[index]) } : read };
  }
  const headings = typed
    .slice(0, isOneLine(text) ? 0 : (read[0]?.line ?? Infinity) - 1)
    .flatMap((line, index) => (line.trim() ? { text: quote(line), line: index + 1 } : []));
  const stored = read.length > MAX_LISTED ? '' : writeList(read.map(({ question }) => question));
  return { ...unread, stored: stored || null, questions: read, headings, thousands };
}

/** Some questions as the box shows them when it is not the teacher who typed them: one on each line, in the plain form. */
export function plainList(questions: readonly ListedQuestion[], lang: string): OwnList {
  const plainLines = questions.map(({ question }) => shortText(question));
  return readOwnList({ text: plainLines.join('\n'), lang, plainLines });
}

/** The box for the `facts` of a link, where a comma always separates. A list that is refused stays as it is. */
export function openedList(facts: string, lang: string): OwnList {
  const read = readList(facts);
  return Array.isArray(read) && read.length > 0
    ? plainList(read, lang)
    : readOwnList({ text: facts, lang, plainLines: [] });
}

/**
 * The box after a change of language. A list that could be read keeps its meaning, and is written again if it has to be.
 * One that has two meanings in the new language is left for the teacher to settle.
 */
export function inLanguage(list: OwnList, lang: string): OwnList {
  const read = readOwnList({ ...list, lang });
  const isChanged = list.stored !== null && read.stored !== list.stored && read.refused?.fault !== 'ambiguous';
  return isChanged ? plainList(list.questions, lang) : read;
}
