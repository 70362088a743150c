import { expect, test } from 'vitest';
import { writeResultCode } from '../../../src/engine';
import { interactionId } from '../../../src/engine/questions/interaction-id';
import { activityFor } from '../../../src/locales/teacher/practice-activity';
import { readClassResult, writeClassFile } from '../../../src/storage/class/class-file';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf } from '../../../test/support/class-records';
import { asText, moodleRows } from '../../../test/support/moodle-exports';
import { asOds, asXlsx } from '../../../test/support/office-files';
import { AWKWARD_WORDS, questionOf, WORD_PROBLEMS, wordedQuizOf } from '../../../test/support/worded';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { hasWords, questionsOf } from './questions';
import { reportOf } from './report';
import { csvPieces, DIALECTS } from './spreadsheet';
import { answersOf, givenText } from './tries';

const [lines, MARKS] = [[...AWKWARD_WORDS, ...WORD_PROBLEMS], '+-+-+-+-+-+'];
const quiz = wordedQuizOf('Ada', MARKS, { lines });
const typed = lines.map((line, i) => line[MARKS[i] === '+' ? 1 : 2]);

const answers = lines.map((line, i) => `${interactionId(questionOf(line))} ${typed[i].replace('−', '-')}`).join(', ');
const exported = ticked =>
  moodleRows({ attempts: [{ name: 'Ada', email: '', attempt: 1, at: '9:05 AM', mark: 54.55, answers }], ticked });

const SOURCES = {
  'a code': writeResultCode([quiz]),
  'a file': JSON.stringify(quiz),
  'Moodle’s text': asText(exported()),
  'Moodle’s XLSX': asXlsx(exported()),
  'Moodle’s ODS': asOds(exported()),
  'Moodle’s questions and responses alone': asText(exported(['Question', 'Response'])),
};

test.each(Object.entries(SOURCES))(
  '%s gives each question and answer, and a class file keeps them',
  async (_, content) => {
    const added = await addInTurn(givenFile(content));
    const stored = JSON.parse(writeClassFile(added.book)).results.map(result => readClassResult(result).value);
    for (const { tries, activities } of [added, reportOf(bookOf(stored))]) {
      const read = answersOf(tries[0]).map(answer => [answer.question, givenText(answer), answer.correct]);
      expect(read).toEqual(lines.map((line, i) => [questionOf(line), typed[i], MARKS[i] === '+']));
      expect([hasWords(activities[0]), questionsOf(activities[0]).length]).toEqual([true, lines.length]);
    }
  },
);

test('a code, a file and an export of one play have the same questions, and only the sum is practised', async () => {
  const { tries, pupils, needs } = await addInTurn(...Object.values(SOURCES).map(content => givenFile(content)));
  expect([tries.length, pupils.length, pupils[0].factCounts.size]).toEqual([2, 1, lines.length]);
  expect(needs.map(({ skill }) => skill.id)).toEqual(['multiply_4_6']);
  expect(activityFor([...pupils[0].factCounts.values()], 'seed').facts).toBe('4x6');
});

test('the CSV files have the words as text, which no spreadsheet runs', async () => {
  const report = await addInTurn(givenFile(SOURCES['a code']));
  const [header, ...rows] = rowsByAnswer(report);
  const column = name => rows.map(row => row[header.indexOf(name)]);
  expect(column('Question')).toEqual(lines.map(([words]) => words.replace('4 × 6', '4 times 6')));
  expect(column('Right answer').slice(-5)).toEqual([24, '7 r 1', -5, '3 fifths', 0.7]);
  expect(column('Slow after').filter(Boolean)).toHaveLength(1);
  const pieces = [rowsByAnswer, rowsByPupil].flatMap(rowsOf => [...csvPieces(rowsOf(report), DIALECTS.comma, 'en')]);
  const text = pieces.map(piece => piece.text).join('');
  expect(text).toContain(",'=SUM(A1:A3) gives what?,");
  expect(text).not.toMatch(/@24@|,=/);
});
