import { describe, expect, test } from 'vitest';
import { quizGame } from '../../../src/engine';
import { readClassFile, readClassResult, writeClassFile } from '../../../src/storage/class/class-file';
import { playedResult } from '../../../src/storage/class/class-result';
import { emptyMarkbook, entriesOf, withEntries } from '../../../src/storage/class/markbook';
import { bookOf, withDecisions, withList } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { intakeOf } from '../reading/intake';
import { triesOf } from './activities';
import { automaticEntries } from './automatic-entries';
import { move, rename, setRemoved } from './corrections';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { missingFrom, selectedActivity } from './handed-in';
import { setForPupil, storeIds } from './listed-pupils';
import { readPaper, setPaperMark } from './paper-marks';
import { reportOf } from './report';
import { joinable, partsFor, setColumn, sourcesOf, workOf } from './set-for';
import { topicTask } from './tasks';
import { cellOf, isOutdated, latestWeek, MAX_TASKS, piecesOf, planFrom, setWeek, weekFor } from './weeks';

const NAMES = ['Ada Quill', 'Sam Lee', 'Sam Patel', 'Zoë Marsh'];
const MONDAY = new Date(2026, 2, 2, 9).getTime();

const pupilIn = (book, name) => reportOf(book).register.find(pupil => pupil.name === name);
const namesOf = people => people.map(({ name }) => name);
const missingIn = book => {
  const report = reportOf(book);
  return report.activities.map(activity => namesOf(missingFrom(report, activity)));
};

const withSetting = (book, name, setting, value, now) =>
  withDecisions(book, [...storeIds(reportOf(book).register), ...setForPupil(pupilIn(book, name), setting, value)], now);

/** Ada and Sam Lee are in group 1, Sam Patel in group 2, and Zoë in none. */
const inGroups = (book = withList(bookOf([]), NAMES)) =>
  Object.entries({ 'Ada Quill': '1', 'Sam Lee': '1', 'Sam Patel': '2' }).reduce(
    (before, [name, group]) => withSetting(before, name, 'group', group),
    book,
  );

const TASKS = {
  [cellOf(1, 0)]: topicTask('times-2'),
  [cellOf(2, 0)]: topicTask('times-7'),
  [cellOf(0, 0)]: topicTask('times-5'),
  [cellOf(2, 1)]: 'game=mathmatic-race&tables=7&title=Reds%20and%20Sam&player=Sam',
  [cellOf(1, MAX_TASKS)]: '',
};

function withWeek(book, tasks = TASKS, id = 'aaaa', now = MONDAY) {
  const report = reportOf(book);
  return withDecisions(book, setWeek(book, report, piecesOf({ ...planFrom([], id, 'fr'), tasks }, report, now)));
}

const withRecords = (book, ...records) =>
  withEntries(book, { results: records.map(record => playedResult(record, { fromCode: true })) });

const quiz = (player, tables, marks, id = `${player} ${tables}`) =>
  recordOf(quizGame, { id, player, tables, questions: 4, startedAt: new Date(MONDAY).toISOString() }, marks);

/** A pupil's task as it comes from the week's link. The name on it is only a first name. */
const handIn = (book, name, tables, marks, workId = 'aaaa0') => ({
  ...quiz(name.split(' ')[0], tables, marks, name + workId),
  pupilId: pupilIn(book, name).id,
  workId,
});

/** A markbook after an edit of its class list, with what the page adds by itself. */
function relisted(book, names) {
  const after = withList(book, names, 5000);
  return withEntries(after, automaticEntries(after, reportOf(book), reportOf(after), 5000));
}

const week = withWeek(inGroups());
const handedIn = withRecords(week, handIn(week, 'Sam Lee', '2', '++++'), handIn(week, 'Sam Patel', '7', '++--'));
const marksIn = book => Object.fromEntries(reportOf(book).pupils.map(({ name, tries }) => [name, tries[0].mark]));

describe('a week’s work', () => {
  test('has one column for each task, and only those it was set for are missing', () => {
    const report = reportOf(handedIn);
    expect(report.activities.map(({ title }) => title)).toEqual(['Task 1', 'Reds and Sam', 'Daily practice']);
    expect(missingIn(handedIn)).toEqual([['Ada Quill', 'Zoë Marsh'], ['Sam Patel'], ['Ada Quill', 'Sam Lee']]);
    expect(selectedActivity(report, null).number).toBe(1);
    expect([...rowsByPupil(report)].map(row => row[8])).toEqual([
      expect.stringMatching(/^Activity 1 \(Task 1 · .*Group 2.*\) mark %$/),
      50,
      100,
      null,
      null,
    ]);
    expect([...rowsByAnswer(report)]).toHaveLength(9);
  });

  test('gives each pupil their own tasks and settings, and no name, title or group', () => {
    const book = withSetting(withSetting(week, 'Sam Patel', 'time', '1.5'), 'Sam Patel', 'speak', 'on');
    const report = reportOf(book);
    const { lang, pupils } = weekFor(latestWeek(book, report), report.register);
    expect(lang).toBe('fr');
    expect(pupils.map(({ tasks }) => tasks.map(({ workId }) => workId))).toEqual([
      ['aaaa0', 'aaaa5'],
      ['aaaa0', 'aaaa5'],
      ['aaaa0', 'aaaa1'],
      ['aaaa0'],
    ]);
    expect(pupils[2]).toMatchObject({ number: 3, support: { timeFactor: 1.5, pictures: false, speak: true } });
    expect(pupils[2].tasks[1].activity).toEqual({ game: 'mathmatic-race', tables: '7' });
    expect(new Set(pupils.map(({ animal }) => animal)).size).toBe(4);
    expect(JSON.stringify(pupils)).not.toMatch(/Sam|Reds|group/);
  });

  test('stays with those it was set for when the groups or the list change', () => {
    const changed = withList(withSetting(handedIn, 'Zoë Marsh', 'group', '2'), ['New Child', ...NAMES]);
    expect(missingIn(changed)).toEqual(missingIn(handedIn));
    const isStale = book => isOutdated(latestWeek(book, reportOf(book)), reportOf(book).register);
    expect([handedIn, changed, withWeek(changed)].map(isStale)).toEqual([false, true, false]);
  });

  test('keeps its marks when it is corrected, also those of a task that was dropped', () => {
    const corrected = withWeek(handedIn, { [cellOf(2, 1)]: topicTask('times-8') });
    const report = reportOf(corrected);
    expect(report.activities.map(({ key, results }) => [key, results.size])).toEqual([
      ['aaaa0', 2],
      ['aaaa1', 0],
    ]);
    expect(latestWeek(corrected, report).map(({ id }) => id)).toEqual(['aaaa1']);
  });

  test('is a start for the next, which is the latest even if the clock has gone back', () => {
    const { tasks } = planFrom(latestWeek(handedIn, reportOf(handedIn)), 'bbbb', 'en');
    expect(tasks).toEqual(TASKS);
    const next = withWeek(handedIn, tasks, 'bbbb', MONDAY - 864e7);
    expect(latestWeek(next, reportOf(next)).map(({ id }) => id)).toEqual(['bbbb0', 'bbbb1', 'bbbb5']);
    expect(reportOf(next).activities).toHaveLength(6);
  });
});

describe('a pupil’s id', () => {
  test('tells two pupils with one first name apart, and nobody is asked', () => {
    expect(marksIn(handedIn)).toEqual({ 'Sam Lee': 1, 'Sam Patel': 0.5 });
    expect(reportOf(handedIn).waiting).toEqual([]);
  });

  test.each([
    ['another order', [...NAMES].reverse(), 'Sam Lee'],
    ['a corrected letter', ['Ada Quill', 'Sam Lea', 'Sam Patel', 'Zoë Marsh'], 'Sam Lea'],
    ['surnames first', ['Quill, Ada', 'Lee, Sam', 'Patel, Sam', 'Marsh, Zoë'], 'Lee, Sam'],
  ])('stays with its pupil in a list with %s', (_, names, name) => {
    const book = relisted(handedIn, names);
    const { id, animal, group } = pupilIn(handedIn, 'Sam Lee');
    expect(pupilIn(book, name)).toMatchObject({ id, animal, group });
    expect(marksIn(book)[name]).toBe(1);
  });

  test('follows a new name, given on the pupil’s page or by a merge', () => {
    const renamed = (book, from, to) => {
      const report = reportOf(book);
      const pupil = report.pupils.find(({ name }) => name === from);
      return withDecisions(book, rename(book, report, pupil, to), 6000);
    };
    const { id } = pupilIn(handedIn, 'Sam Lee');
    const onPage = renamed(renamed(handedIn, 'Sam Lee', 'Alex Lee'), 'Alex Lee', 'Alex Wu');
    const listed = relisted(handedIn, ['Ada Quill', 'Alex Wu', 'Sam Patel', 'Zoë Marsh']);
    expect(marksIn(listed)).toEqual({ 'Sam Lee': 1, 'Sam Patel': 0.5 });
    const merged = renamed(withSetting(listed, 'Ada Quill', 'speak', 'on', 5500), 'Sam Lee', 'Alex Wu');
    for (const book of [onPage, merged, relisted(onPage, ['Ada Quill', 'Alex Wu', 'Sam Patel'])]) {
      expect(pupilIn(book, 'Alex Wu')).toMatchObject({ id, group: 1 });
      expect(marksIn(book)).toEqual({ 'Alex Wu': 1, 'Sam Patel': 0.5 });
    }
  });

  test('makes a task that is handed in again under a number the same result', () => {
    const again = playedResult({ ...handIn(week, 'Sam Lee', '2', '++++'), player: '#2' }, { fromCode: true });
    const { messages, results } = intakeOf(handedIn, { played: [{ file: 'code', result: again }], reports: [] });
    expect([messages, marksIn(withEntries(handedIn, { results }))]).toEqual([[], marksIn(handedIn)]);
  });

  test('gives way when the teacher moves a result, as after a press on the wrong tile', () => {
    const { tries } = reportOf(handedIn).pupils.find(({ name }) => name === 'Sam Lee');
    expect(missingIn(withDecisions(handedIn, move(tries, 'Ada Quill')))[0]).toEqual(['Sam Lee', 'Zoë Marsh']);
  });

  test('of another class is never matched by its first name, until that class is joined', () => {
    const other = withEntries(withList(emptyMarkbook('other'), ['Sam']), { results: entriesOf(handedIn).results });
    expect(reportOf(other).pupils.map(({ tries }) => tries.length)).toEqual([1, 1]);
    expect(namesOf(reportOf(other).absent)).toEqual(['Sam']);
    expect(marksIn(withEntries(other, entriesOf(week)))).toEqual(marksIn(handedIn));
  });
});

describe('marks from paper', () => {
  const withMark = (book, name, text, now) =>
    withDecisions(book, setPaperMark(book, 'aaaa0', pupilIn(book, name), readPaper(text)), now);

  test.each([
    ['7/10', 7],
    [' 7,5 / 10', 7.5],
    ['٧٫٥/١٠', 7.5],
    ['７/10', 7],
    ['0/10', 0],
    ['11/10', undefined],
    ['-1/10', undefined],
    ['/10', undefined],
    ['7/0', undefined],
    ['abs/10', undefined],
    ['7/10/2', undefined],
  ])('%s is read as %s', (text, score) => expect(readPaper(text)?.score).toBe(score));

  test('count in their column, and a correction replaces one', () => {
    const marked = withMark(withMark(handedIn, 'Ada Quill', '9/10'), 'Ada Quill', '3/10');
    expect(marksIn(marked)['Ada Quill']).toBe(0.3);
    expect(missingIn(marked)[0]).toEqual(['Zoë Marsh']);
    expect(missingIn(withMark(marked, 'Ada Quill', ''))).toEqual(missingIn(handedIn));
  });

  test('can be removed, and typed in again', () => {
    const marked = withMark(handedIn, 'Ada Quill', '3/10');
    const removed = withDecisions(
      marked,
      setRemoved(reportOf(marked).pupils.find(({ key }) => key === 'adaquill').tries, true),
    );
    expect(marksIn(removed)).toEqual(marksIn(handedIn));
    expect(marksIn(withMark(removed, 'Ada Quill', '3/10'))).toEqual(marksIn(marked));
  });

  test('join with groups, settings and weeks from another device, through class files, in any order', () => {
    const throughFile = book => {
      const { decisions, results } = readClassFile(JSON.parse(writeClassFile(book))).value;
      return { decisions, results: results.map(result => readClassResult(result).value) };
    };
    const here = withSetting(withMark(handedIn, 'Ada Quill', '8/10', 10), 'Zoë Marsh', 'pictures', 'on', 10);
    const there = withWeek(withSetting(withMark(week, 'Zoë Marsh', '6/10'), 'Zoë Marsh', 'time', '2'), TASKS, 'bbbb');
    for (const book of [withEntries(here, throughFile(there)), withEntries(there, throughFile(here))]) {
      expect(marksIn(book)).toEqual({ 'Ada Quill': 0.8, 'Sam Lee': 1, 'Sam Patel': 0.5, 'Zoë Marsh': 0.6 });
      expect(pupilIn(book, 'Zoë Marsh').support).toEqual({ timeFactor: 2, pictures: true, speak: false });
      expect(reportOf(book).activities).toHaveLength(6);
    }
  });
});

test('links of the builder can be set for groups, share a column, and part again', () => {
  const book = withRecords(inGroups(), quiz('Ada Quill', '2', '++++'), quiz('Sam Patel', '7', '+++-'));
  const report = reportOf(book);
  const [first, second] = report.activities;
  expect(joinable(report, first)).toEqual([second]);
  const work = { ...workOf(first), parts: partsFor([1, 2], report, []) };
  const joined = withDecisions(book, setColumn({ book, report }, work, [first, second]));
  expect(missingIn(joined)).toEqual([['Sam Lee']]);
  const later = withRecords(joined, quiz('Sam Lee', '2', '++--'));
  const [column] = reportOf(later).activities;
  expect([triesOf(column).length, missingIn(later)]).toEqual([3, [[]]]);
  const [own, other] = sourcesOf(column);
  const apart = withDecisions(later, setColumn({ book: later, report: reportOf(later) }, work, [own], [other]));
  expect(reportOf(apart).activities.map(({ results }) => results.size)).toEqual([2, 1]);
});
