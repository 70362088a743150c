// What the builder says about how a teacher's list was read, and the fixes that it offers.
import { msg, str } from '@lit/localize';
import type { BadEntry } from '../../src/engine/core/result';
import { MAX_LISTED } from '../../src/engine/questions/limits';
import { withPlainMarks } from '../../src/engine/questions/notation/marks';
import { answerText, questionText } from '../../src/engine/questions/question-text';
import type { ListedQuestion } from '../../src/engine/questions/notation/read-list';
import { readQuestion } from '../../src/engine/questions/notation/read-question';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { describeEntry } from '../../src/locales/errors';
import { plural, teacherLanguage } from '../../src/locales/teacher/language';
import { sumInSentence } from '../../src/locales/teacher/sums';
import { leftToRight, sentences, teacherI18n } from '../../src/locales/teacher/phrases';
import type { Note } from '../../src/locales/teacher/teacher-texts';
import type { Draft } from './draft';
import { hasThousandsPoints, readOwnList, type OwnList, type Place } from './own-list';
import { isOneLine, linesOf } from '../../src/engine/questions/notation/pasted-text';

/** A sentence about a line. In a list of one line, the engine counts entries. */
function atLine({ text }: OwnList, line: number, sentence: string): string {
  return isOneLine(text) && line > 1
    ? msg(str`Question ${line}: ${sentence}`, { desc: 'A number, then a whole sentence.' })
    : msg(str`Line ${line}: ${sentence}`, { id: 'list-line', desc: 'A number, then a whole sentence.' });
}

/** Three ways to write a question, as the list's language reads them. */
function examplesFor({ lang }: OwnList): string[] {
  return [leftToRight('7 x 8'), sumInSentence('3/4 of 24', lang), leftToRight('3 + ? = 10')];
}

/** Why the list cannot be used, as a sentence. Empty when it can. */
export function describeRefusal(list: OwnList): string {
  const { text, stored, refused, questions } = list;
  if (stored || !text.trim()) return '';
  const [a, b, c] = examplesFor(list);
  if (refused) {
    const advice = refused.fault === 'unreadable' && msg(str`Write it like ${a}, ${b} or ${c}.`);
    return atLine(list, refused.line ?? 1, sentences(describeEntry(teacherI18n, refused), advice));
  }
  if (questions.length > MAX_LISTED) {
    const cause = msg(
      'the list has {count, plural, one {# question} other {# questions}}, and can hold {most}. Split it in two.',
      { desc: 'Follows “Line 101:”.' },
    );
    return atLine(list, questions[MAX_LISTED].line, plural(cause, { count: questions.length, most: MAX_LISTED }));
  }
  const longest = FACT_SETTINGS.facts.longest as number;
  return text.length > longest
    ? plural(msg('The list is longer than {count, plural, one {# character} other {# characters}}. Split it in two.'), {
        count: longest,
      })
    : msg(str`The list has no questions. Write them like ${a}, ${b} or ${c}.`);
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
  count > 1
    ? msg(str`Ask for remainders in all ${count}`, { desc: 'A number of divisions.' })
    : msg('Ask for a remainder');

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
      [msg('It is one question')]: { facts: withEntry(list, refused, entry => asOneQuestion(entry, list.lang)) },
      [msg('It is two questions')]: { facts: withEntry(list, refused, entry => entry.replace(/,/g, ', ')) },
    };
  }
  // A line of words is most likely a heading that stands among the questions.
  if (refused.fault !== 'unreadable' || isOneLine(list.text) || !/\p{L}{3}/u.test(refused.text)) return {};
  const others = linesOf(list.text).filter((_, index) => index + 1 !== refused.line);
  return { [msg(str`Remove line ${refused.line}`)]: { facts: others.join('\n') } };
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
  const [asked, answer] = [division, answerText(question)].map(plain => sumInSentence(plain));
  const found = msg(
    '{count, plural, =0 {{asked} is {answer}.} one {{asked} is {answer}, and # more division has a decimal answer.} other {{asked} is {answer}, and # more divisions have a decimal answer.}}',
    { desc: 'As in “17 ÷ 5 is 3.4.”' },
  );
  const advice = msg(str`To ask for a remainder, write it like ${leftToRight(`${division} = ? r ?`)}`);
  const facts = divisions.reduce((text, place) => withRemainder({ ...list, text }, place), list.text);
  return {
    text: atLine(list, line, sentences(plural(found, { count: divisions.length - 1, asked, answer }), advice)),
    fixes: withoutIdle(list, { [remainderLabel(divisions.length)]: { facts } }),
  };
}

function headingNote({ text, line }: Place): Note {
  return { text: msg(str`Line ${line}, “${text}”, was skipped as a heading.`), fixes: {} };
}

function thousandsNote({ thousands: [first] }: OwnList): Note | false {
  if (!first) return false;
  const whole = first.text.replace(/\./g, '');
  const text = msg(str`Line ${first.line}: ${first.text} is read as ${whole}. For a decimal, write a comma.`);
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
  const language = new Intl.DisplayNames(teacherLanguage(), { type: 'language' }).of(list.lang);
  const isReadable = readOwnList({ ...list, text: listAsTyped }).stored !== null;
  return [
    {
      text: msg(str`Your list was written again, so that it means the same in ${language}.`, {
        desc: 'The name of a language, not inflected. Put it in brackets if need be.',
      }),
      fixes: isReadable
        ? {
            [msg(str`Read it as typed, in ${language}`, {
              desc: 'The name of a language, not inflected. Put it in brackets if need be.',
            })]: { facts: listAsTyped },
          }
        : {},
    },
  ];
}
