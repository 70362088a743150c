// Made-up reports in the layout of Moodle 4.5's SCORM reports, as text, XLSX and ODS.
import { strToU8, zipSync } from 'fflate';
import { answerValue } from '../../src/engine/questions/answer-value';
import { answerTo } from '../../src/engine/questions/question';
import { questionFromId } from '../../src/engine/questions/notation/question-from-id';

/** Two pupils' attempts, and a teacher who never started. Each answer is an interaction's id and the response. */
export const ATTEMPTS = [
  { name: 'Tam Teacher', email: 'tam@example.invalid' },
  {
    name: "Noé D'Arcy",
    email: 'noe@example.invalid',
    attempt: 1,
    at: '9:05 AM',
    mark: 75,
    answers: 'multiply_7_8 56, multiply_8_6 42, multiply_7_3 21, multiply_9_7 63',
  },
  {
    name: 'Kit Reyes, Jr',
    email: 'kit@example.invalid',
    attempt: 1,
    at: '12:10 PM',
    mark: 33.33,
    answers: 'multiply_7_8 54, multiply_8_8 63, multiply_7_2 14',
  },
  {
    name: 'Kit Reyes, Jr',
    email: 'kit@example.invalid',
    attempt: 2,
    at: '1:20 PM',
    mark: 100,
    answers: 'multiply_8_7 56, multiply_8_8 64',
  },
];

const asCell = text => (Number.isNaN(Number(text)) ? text : Number(text));

function rightAnswerTo(id) {
  const question = questionFromId(id);
  return asCell(question.fact.answer?.replace('−', '-') ?? answerTo(question));
}

const valueOf = cell => (typeof cell === 'string' && !cell.includes('r') ? answerValue(cell) : cell);

const CELLS = {
  Question: id => id,
  Response: (_, given) => given,
  'Right answer': rightAnswerTo,
  Result: (id, given) => (valueOf(given) === valueOf(rightAnswerTo(id)) ? 'correct' : 'wrong'),
};

/** A report's rows. `ticked` names the columns of each answer; with no `title` it is the Basic report. */
export function moodleRows({
  attempts = ATTEMPTS,
  ticked = Object.keys(CELLS),
  title = 'Sevens and eights',
  day = '2 March 2026',
} = {}) {
  const answersOf = ({ answers }) => (answers ? answers.split(', ').map(answer => answer.split(/ (.*)/)) : []);
  const places = [...Array(title ? Math.max(1, ...attempts.map(each => answersOf(each).length)) : 0).keys()];
  const header = [
    'Name',
    'Email address',
    'Attempt',
    'Started on',
    'Last accessed on',
    'Score',
    ...(title ? [title] : []),
  ];
  const row = person => {
    const { name, email, attempt, at, lastAt = at, mark } = person;
    const start = attempt ? [attempt, `${day}, ${at}`, `${day}, ${lastAt}`, mark] : ['-', '-', '-', '-'];
    const answers = answersOf(person);
    const cells = places.flatMap(i =>
      ticked.map(kind => (answers[i] ? CELLS[kind](answers[i][0], asCell(answers[i][1])) : '')),
    );
    return [name, email, ...start, ...(title ? [mark ?? 'Not attempted'] : []), ...cells];
  };
  return [[...header, ...places.flatMap(i => ticked.map(kind => `${kind} ${i}`))], ...attempts.map(row)];
}

/** Rows as Moodle's "text format": tabs between cells, and quotes around any with a space. */
export const asText = rows =>
  rows.map(row => `${row.map(cell => (/\s/.test(cell) ? `"${cell}"` : cell)).join('\t')}\n`).join('');

/** A report in text format, in which each of some pupils has one right answer. */
export const exportOf = (...names) =>
  asText(
    moodleRows({
      attempts: names.map(name => ({
        name,
        email: '',
        attempt: 1,
        at: '9:05 AM',
        mark: 100,
        answers: 'multiply_7_8 56',
      })),
    }),
  );

/** A zip of texts or bytes, by path. */
export const asZip = files =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [path, typeof data === 'string' ? strToU8(data) : data]),
      ),
    ),
  );
