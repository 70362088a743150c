// What the builder says about how a teacher's list was read, and the fixes that it offers.
import type { BadEntry } from '../../src/engine/core/result';
import { MAX_LISTED } from '../../src/engine/questions/limits';
import { withPlainMarks } from '../../src/engine/questions/notation/marks';
import { answerText, questionText } from '../../src/engine/questions/question-text';
import type { ListedQuestion } from '../../src/engine/questions/notation/read-list';
import { readQuestion } from '../../src/engine/questions/notation/read-question';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { describeEntry } from '../../src/locales/errors';
import { counted, teacherI18n } from '../../src/locales/teacher/phrases';
import type { Note } from '../../src/locales/teacher/teacher-texts';
import type { Draft } from './draft';
import { hasThousandsPoints, readOwnList, type OwnList, type Place } from './own-list';
import { isOneLine, linesOf } from '../../src/engine/questions/notation/pasted-text';

/** In a list of one line, the engine counts entries. */
const nameOf = ({ text }: OwnList, line: number = 1): string =>
  `${isOneLine(text) && line > 1 ? 'Question' : 'Line'} ${line}`;

/** Why the list cannot be used, as a sentence. Empty when it can. */
export function describeRefusal(list: OwnList): string {
  const { text, stored, refused, questions } = list;
  if (stored || !text.trim()) return '';
  if (refused) {
    const advice = refused.fault === 'unreadable' ? ' Write it like 7 x 8, 3/4 of 24 or 3 + ? = 10.' : '';
    return `${nameOf(list, refused.line)}: ${describeEntry(teacherI18n, refused)}${advice}`;
  }
  if (questions.length > MAX_LISTED) {
    const cause = `the list has ${questions.length} questions, and can hold ${MAX_LISTED}.`;
    return `${nameOf(list, questions[MAX_LISTED].line)}: ${cause} Split it in two.`;
  }
  const longest = FACT_SETTINGS.facts.longest as number;
  return text.length > longest
    ? `The list is longer than ${counted(longest, 'character')}. Split it in two.`
    : 'The list has no questions. Write them like 7 x 8, 3/4 of 24 or 3 + ? = 10.';
}

/** The list's text with one entry changed. It stays the same when the entry is not found as it was quoted. */
function withEntry({ text }: OwnList, place: Omit<BadEntry, 'fault'>, change: (entry: string) => string): string {
  const quoted = place.text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/ /g, '\\s*');
  const entry = new RegExp(`(^|[^\\d.])(${quoted})(?= *([,;\\t]|$))`);
  const changeLine = (line: string, index: number): string =>
    isOneLine(text) || index + 1 === place.line
      ? line.replace(entry, (_, start, found) => start + change(found))
      : line;
  return linesOf(text).map(changeLine).join('\n');
}

function withRemainder(list: OwnList, place: Omit<BadEntry, 'fault'>): string {
  return withEntry(list, place, entry => {
    const asked = `${entry.replace(/\s*=.*/, '')} = ? r ?`;
    return readQuestion(asked, list.lang).ok ? asked : entry;
  });
}

const remainderLabel = (count: number): string =>
  count > 1 ? `Ask for remainders in all ${count}` : 'Ask for a remainder';

/** Only one refusal is known at a time, so this goes on through the list for as long as they are of the same kind. */
function endlessFixes(first: OwnList): Note['fixes'] {
  let [list, count] = [first, 0];
  while (list.refused?.fault === 'endless' && count < MAX_LISTED) {
    const text = withRemainder(list, list.refused);
    if (text === list.text) break;
    [list, count] = [readOwnList({ ...list, text }), count + 1];
  }
  return { [remainderLabel(count)]: { facts: list.text } };
}

/** An entry without commas. A leading zero keeps German 1,125 from being read as 1125 once it has a point. */
function asOneQuestion(entry: string, lang: string): string {
  return entry.replace(/\d+(,\d+)+/g, typed => {
    const number = withPlainMarks(typed, lang);
    return hasThousandsPoints(number, lang) ? `0${number}` : number;
  });
}

function refusalFixes(list: OwnList, refused: BadEntry): Note['fixes'] {
  if (refused.fault === 'endless') return endlessFixes(list);
  if (refused.fault === 'ambiguous') {
    return {
      'It is one question': { facts: withEntry(list, refused, entry => asOneQuestion(entry, list.lang)) },
      'It is two questions': { facts: withEntry(list, refused, entry => entry.replace(/,/g, ', ')) },
    };
  }
  // A line of words is most likely a heading that stands among the questions.
  if (refused.fault !== 'unreadable' || isOneLine(list.text) || !/\p{L}{3}/u.test(refused.text)) return {};
  const others = linesOf(list.text).filter((_, index) => index + 1 !== refused.line);
  return { [`Remove line ${refused.line}`]: { facts: others.join('\n') } };
}

const withoutIdle = ({ text }: OwnList, fixes: Note['fixes']): Note['fixes'] =>
  Object.fromEntries(Object.entries(fixes).filter(([, { facts }]) => facts !== text));

/** The changes that would get past the list's refusal, by the name on their button. */
export function fixesFor(list: OwnList): Note['fixes'] {
  return list.refused ? withoutIdle(list, refusalFixes(list, list.refused)) : {};
}

/** Whether a question divides whole numbers to a decimal over 1, where the teacher may have meant a remainder. */
function mayMeanRemainder({ question }: ListedQuestion): boolean {
  return /^\d+ ÷ \d+ = \?$/.test(questionText(question)) && /^[1-9]\d*\./.test(answerText(question));
}

function divisionNote(list: OwnList): Note | false {
  const divisions = list.questions.filter(mayMeanRemainder);
  if (divisions.length === 0) return false;
  const [{ line, question }] = divisions;
  const division = questionText(question).replace(' = ?', '');
  const others =
    divisions.length > 1
      ? `, and ${counted(divisions.length - 1, 'more division has', 'more divisions have')} a decimal answer`
      : '';
  const facts = divisions.reduce((text, place) => withRemainder({ ...list, text }, place), list.text);
  return {
    text: `${nameOf(list, line)}: ${division} is ${answerText(question)}${others}. To ask for a remainder, write it like ${division} = ? r ?`,
    fixes: withoutIdle(list, { [remainderLabel(divisions.length)]: { facts } }),
  };
}

function headingNote({ text, line }: Place): Note {
  return { text: `Line ${line}, “${text}”, was skipped as a heading.`, fixes: {} };
}

function thousandsNote({ thousands: [first] }: OwnList): Note | false {
  if (!first) return false;
  const text = `Line ${first.line}: ${first.text} is read as ${first.text.replace(/\./g, '')}. For a decimal, write a comma.`;
  return { text, fixes: {} };
}

/** What a teacher should know about a list that can be used. */
export function notesOn(list: OwnList): Note[] {
  if (!list.stored) return [];
  return [...list.headings.map(headingNote), thousandsNote(list), divisionNote(list)].filter(note => note !== false);
}

/** Says that a change of language had the list written again, and offers to read it as it was typed. */
export function rewritingNotes({ list, listAsTyped }: Draft): Note[] {
  if (!listAsTyped) return [];
  const language = new Intl.DisplayNames('en', { type: 'language' }).of(list.lang);
  const isReadable = readOwnList({ ...list, text: listAsTyped }).stored !== null;
  return [
    {
      text: `Your list was written again, so that it means the same in ${language}.`,
      fixes: isReadable ? { [`Read it as typed, in ${language}`]: { facts: listAsTyped } } : {},
    },
  ];
}
