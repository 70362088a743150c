import { describe, expect, test } from 'vitest';
import { bondGame } from '../../../src/engine';
import { writeClassFile } from '../../../src/storage/class/class-file';
import { playedResult } from '../../../src/storage/class/class-result';
import { emptyMarkbook, withEntries } from '../../../src/storage/class/markbook';
import { givenFile } from '../../../test/support/class-files';
import { bookOf, withDecisions as corrected, withList } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { loadFiles } from '../reading/load-files';
import { move, nameForUnlisted, rename, setRemoved, splitOff } from './corrections';
import { rowsByAnswer } from './csv-rows';
import { reportOf } from './report';
import { automaticEntries } from './automatic-entries';

let made = 0;
/** A result under a name, or under `name@device`. */
function resultOf(text) {
  const [player, sender] = text.split('@');
  const startedAt = new Date(Date.UTC(2026, 2, 2, 9, ++made)).toISOString();
  return playedResult(
    { ...recordOf(bondGame, { id: `game-${made}`, player, startedAt }, '+'), sender },
    { fromCode: true },
  );
}
const inFolder = (account, player = 'x') => ({ ...resultOf(player), account });
const named = (players, decided) =>
  bookOf(
    players.map(player => (player.kind ? player : resultOf(player))),
    decided,
  );

/** Each row, with `*` where it is not on the list, and then each waiting result with its choices. */
function rows(book) {
  const { pupils, waiting, roster } = reportOf(book);
  return [
    ...pupils.map(pupil => `${pupil.name}${roster.isUnlisted(pupil) ? '*' : ''} ${pupil.games}`),
    ...waiting.map(
      ({ result }) =>
        `${roster
          .attributionOf(result)
          .choices.map(({ name }) => name)
          .join(' or ')}?`,
    ),
  ];
}

/** A change, as the page makes it. */
const changed = (before, after) =>
  withEntries(after, automaticEntries(after, reportOf(before), reportOf(after), Date.UTC(2026, 5)));
const plus = (book, ...players) => changed(book, withEntries(book, { results: [...named(players).results.values()] }));
const relisted = (book, names) => changed(book, withList(book, names, 1e6 + ++made));
const answered = (book, name, at = 0) => changed(book, corrected(book, move([reportOf(book).waiting[at]], name)));
const pupil = (book, name) => reportOf(book).pupils.find(each => each.name === name);
const renamed = (book, from, to) => changed(book, corrected(book, rename(book, reportOf(book), pupil(book, from), to)));
const SAMS = { list: 'Sam Lee\nSam Patel' };
const WHICH_SAM = 'Sam Lee or Sam Patel?';

describe('a name', () => {
  const OTHERS = ['Bo Lin', 'Pupil 12', '鈴木 彩花', 'Zoe Smith'];

  test.each([
    ['Quill Ada', 'Ada Quill'],
    ['Quill, Ada', 'ada'],
    ['MOREAU Camille', 'Camille Moreau'],
    ['MOREAU Camille', 'Camille M.'],
    ['Ada Q', 'Ada Quill'],
    ['Ada', 'Ada Quill'],
    ['Ada Quill', 'Ada May Quill'],
    ['Ada May Quill', 'Ada Quill'],
    ['Ada Quill', 'A. Quill'],
    ['Ada Quill', 'AdaQuill'],
    ['Alex Quill', 'Alexander Quill'],
    ['Alexander Quill', 'Alex Quill'],
    ['山田 花', '花'],
    ['山田 花', '山田花'],
    ['王小明', '小明'],
    ['김민준', '민준'],
    ['Zoë Clarke', 'Zoe Clarke'],
    ['Zoe Clarke', 'Zoë Clarke'],
    ['Zoë Clarke', 'Zoë'],
    ['Łukasz Żak', 'lukasz zak'],
    ['MÜLLER Jörg', 'Joerg Mueller'],
    ['PICARD Jean-Luc', 'Jeanluc Picard'],
    ['أحمد علي', 'احمد'],
    ["Aoife O'Brien", 'aoife obrien'],
  ])('listed as %s is matched when typed as %s', (listed, typed) => {
    expect(rows(named([typed], { list: [listed, ...OTHERS].join('\n') }))).toEqual([`${listed} 1`]);
  });

  test.each([
    ['Anna Lee', 'Ann'],
    ['Anna', 'Ann A'],
    ['Sam Lee', 'Sam Patel'],
    ['Sam Lee', 'Sam Leeson'],
    ['Ada Q', 'Q'],
    ['Ada Quill', 'Pupil 1'],
    ['山田 花子', '山田 花'],
    ['王明华', '王明'],
    ['रिया शर्मा', 'राय'],
  ])('listed as %s is not that of %s, whose row says so', (listed, typed) => {
    expect(rows(named([typed], { list: [listed, ...OTHERS].join('\n') }))).toEqual([`${typed}* 1`]);
  });

  test.each([
    ['Sam', ['Sam Lee', 'Sam Patel']],
    ['Martin', ['DUPONT Martin', 'MARTIN Lucas']],
    ['Lucas Martin', ['LUCAS Martin', 'MARTIN Lucas']],
    ['Sam P', ['Sam Park', 'Sam Patel']],
    ['Sam', ['Sam', 'Sam P']],
    ['Sam Lee', ['Sam Lee', 'Sam Lee (2)']],
    ['Zoe', ['Zoë Clarke', 'Zoe Smith']],
  ])('typed as %s is asked about, between %j', (typed, list) => {
    expect(rows(named([typed], { list: list.join('\n') }))).toEqual([`${list.join(' or ')}?`]);
  });

  test.each([
    ['Ada Quill', 'Ada May Quill'],
    ['Ada May Quill', 'Ada Quill'],
    ['Daniel Quill', 'Danielle Quill'],
    ['Lê Hà', 'Lê Hạ'],
    ['王明', '王明华'],
  ])('that is listed in full as %s is not asked about beside %s', (name, other) => {
    expect(rows(named([name], { list: `${other}\n${name}` }))).toEqual([`${name} 1`]);
  });

  test('is one row however it is typed, without a list too', () =>
    expect(rows(named(["O'Brien", 'O’Brien', '\u200fo´brien']))).toEqual([expect.stringMatching(/ 3$/)]));

  test('is asked about when another child’s fits the same short line of the list', () => {
    const list = { list: 'Ada Q' };
    expect(rows(named(['Ada Quill', 'Ada Quinn', 'Ada'], list))).toEqual(['Ada Q 1', 'Ada Q?', 'Ada Q?']);
    expect(rows(plus(named(['Ada Quill'], list), 'Ada Quinn'))).toEqual(['Ada Q 1', 'Ada Q?']);
  });

  test('is matched to LMS accounts as to the list, and two accounts never share a row', () => {
    const results = [inFolder('Ada Quill'), inFolder('Sam Lee'), inFolder('Sam Patel'), 'Ada', 'Sam'];
    expect(rows(named(results))).toEqual(['Ada Quill 2', 'Sam Lee 1', 'Sam Patel 1', WHICH_SAM]);
    expect(rows(named(results, { list: 'QUILL Ada\nSam' }))).toEqual([
      'QUILL Ada 2',
      'Sam Lee* 1',
      'Sam Patel* 1',
      'Sam or Sam Lee or Sam Patel?',
    ]);
    expect(rows(named([inFolder('Sam Lee'), inFolder('Sam Lee (2)')], { list: 'Lee, Sam' }))).toEqual([
      'Lee, Sam 1',
      'Sam Lee (2)* 1',
    ]);
  });
});

describe('“Whose is this?”', () => {
  const two = named(['Sam@a', 'Sam@b'], SAMS);
  const settled = answered(answered(two, 'Sam Lee'), 'Sam Patel');

  test('is asked once for each device, and the answers travel in a class file', async () => {
    expect(rows(two)).toEqual([WHICH_SAM, WHICH_SAM]);
    const [saved] = (await loadFiles([givenFile(writeClassFile(settled))])).classes;
    const later = plus(withEntries(emptyMarkbook('class'), saved), 'sam@a', 'Sam@a', 'Sam@b', 'Sam@c');
    expect(rows(later)).toEqual(['Sam Lee 3', 'Sam Patel 2', WHICH_SAM]);
  });

  test('is asked for each version 1 code, which names no device', () => {
    expect(rows(answered(named(['Sam', 'Sam'], SAMS), 'Sam Lee'))).toEqual(['Sam Lee 1', WHICH_SAM]);
  });

  test('is asked once for an LMS account that fits two lines of the list', () => {
    const book = named([inFolder('Sam Lee'), inFolder('Sam Lee')], { list: 'Sam L\nSam Le' });
    expect(rows(answered(book, 'Sam Le'))).toEqual(['Sam Le 2']);
  });

  test('is asked each time once two children have used one name on one device', () => {
    const book = plus(settled, 'Sam@a', 'Sam@a');
    const shared = changed(book, corrected(book, move([pupil(book, 'Sam Lee').tries[2]], 'Sam Patel')));
    expect(rows(plus(shared, 'Sam@a'))).toEqual(['Sam Lee 2', 'Sam Patel 2', WHICH_SAM]);
  });

  test('can be undone, with the results that followed', () => {
    const asked = named(['Sam@a', 'Sam@a'], SAMS);
    const book = answered(asked, 'Sam Lee');
    expect(rows(changed(book, corrected(book, move([reportOf(asked).waiting[0]], ''))))).toEqual([
      WHICH_SAM,
      WHICH_SAM,
    ]);
  });

  test('takes someone who is not on the list', () => {
    const book = named(['Sam@a'], { list: 'Sam\nSam P' });
    const report = reportOf(book);
    expect(rows(plus(answered(book, nameForUnlisted(report, report.waiting[0])), 'Sam@a'))).toEqual(['Sam (2)* 2']);
  });

  test('leaves a waiting result in its activity and in the CSV by answer', () => {
    const report = reportOf(two);
    expect([...rowsByAnswer(report)].map(([name]) => name)).toEqual([
      'Pupil',
      'Sam (whose is this?)',
      'Sam (whose is this?)',
    ]);
    expect([report.activities.length, report.absent.length]).toEqual([1, 2]);
  });

  test('stays answered when a Sam is renamed, or the list is pasted again in another form', () => {
    expect(rows(plus(renamed(settled, 'Sam Lee', 'Samuel Lee'), 'Sam@a'))).toEqual(['Sam Patel 1', 'Samuel Lee 2']);
    expect(rows(plus(relisted(settled, ['LEE Sam', 'PATEL Sam J']), 'Sam@a'))).toEqual(['LEE Sam 2', 'PATEL Sam J 1']);
  });
});

describe('when the class list changes', () => {
  const lee = named(['Sam@a', 'Sam'], { list: 'Sam Lee' });

  test('past results stay with their pupil, and only new ones are asked about', () => {
    expect(rows(plus(relisted(lee, ['Sam Lee', 'Sam Patel']), 'Sam@b'))).toEqual(['Sam Lee 2', WHICH_SAM]);
  });

  test('also after a new name or a merge', () => {
    const merged = renamed(named(['Sam', 'Samuel Lee'], { list: 'Samuel Lee' }), 'Sam', 'Samuel Lee');
    for (const [book, line] of [
      [renamed(lee, 'Sam Lee', 'Samuel Lee'), 'Sam Lee'],
      [merged, 'Samuel Lee'],
    ])
      expect(rows(plus(relisted(book, [line, 'Sam Patel']), 'Sam@b'))).toEqual([
        'Samuel Lee 2',
        'Sam Patel or Samuel Lee?',
      ]);
  });

  test('a new Sam does not get the results of one who left', () => {
    expect(rows(relisted(lee, ['Sam Patel']))).toEqual(['Sam Lee* 2']);
    expect(rows(relisted(relisted(lee, ['Bo']), ['Bo', 'Sam Patel']))).toEqual(['Sam Lee* 2']);
  });

  test('results follow a corrected spelling', () => {
    for (const name of ['Sam Lea', 'LEE Sam', 'Sam J Lee']) expect(rows(relisted(lee, [name]))).toEqual([`${name} 2`]);
  });

  test('also when a namesake comes with the new spelling', () => {
    expect(rows(relisted(lee, ['LEE Sam', 'PATEL Sam']))).toEqual(['LEE Sam 2']);
  });

  test('a first list, or a fuller one, asks about the results of one mixed row', () => {
    for (const list of ['', 'Sam'])
      expect(rows(relisted(named(['Sam@a', 'Sam@b'], { list }), ['Sam Lee', 'Sam Patel']))).toEqual([
        WHICH_SAM,
        WHICH_SAM,
      ]);
  });

  test('a child who is listed at last gets the results in their own full name', () => {
    expect(rows(relisted(named(['Sam Patel', 'Sam'], { list: 'Sam' }), ['Sam', 'Sam Patel']))).toEqual([
      'Sam 1',
      'Sam Patel 1',
    ]);
  });

  test('corrections from before there was a list lead to its pupils', () => {
    const book = renamed(named(['Bob', 'Robert']), 'Bob', 'Robert');
    expect(rows(relisted(book, ['KING Robert']))).toEqual(['KING Robert 2']);
  });
});

describe('corrections', () => {
  test('a merge and a new name last for later results, and a merge can be split again', () => {
    const merged = renamed(renamed(named(['Bob', 'Robert'], { list: 'Robert' }), 'Bob', 'Robert'), 'Robert', 'Rob K');
    expect([rows(plus(plus(merged, 'bob'), 'robert')), reportOf(merged).absent]).toEqual([['Rob K 4'], []]);
    expect(rows(corrected(merged, splitOff({ key: 'bob', name: 'Bob' })))).toEqual(['Bob* 1', 'Rob K 1']);
  });

  test('two names can be swapped', () => {
    const book = named(['Ada', 'Bo', 'Bo']);
    expect(rows(renamed(renamed(renamed(book, 'Ada', 'X'), 'Bo', 'Ada'), 'X', 'Bo'))).toEqual(['Ada 2', 'Bo 1']);
  });

  test('single results can be moved, follow a new name, and be removed and put back', () => {
    const book = named(['Sam', 'Sam', 'Sam']);
    const [first, second] = pupil(book, 'Sam').tries;
    const split = renamed(corrected(book, move([first], 'Sam B')), 'Sam B', 'Sam Baker');
    expect(rows(split)).toEqual(['Sam 2', 'Sam Baker 1']);
    const fewer = corrected(split, setRemoved([second], true));
    expect(rows(fewer)).toEqual(['Sam 1', 'Sam Baker 1']);
    expect(reportOf(corrected(fewer, setRemoved([second], false)), reportOf(fewer)).pupils).toEqual(
      reportOf(split).pupils,
    );
  });
});
