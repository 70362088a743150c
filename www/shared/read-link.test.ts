import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { GAMES } from '../../scripts/project.js';
import { activityOf, GAME_SETTING, settingsOf } from './activity';
import { linkTo } from './links';
import { misspellingsIn } from './misspellings';
import { readLink } from './read-link';

const settingsFor = game => ({ game: GAME_SETTING, ...settingsOf(game) });

/** What a page makes of an address: its parameters, or that it was cut, or the names that were meant. */
function read(address, game = 'math-quiz') {
  const { search, hash } = new URL(address, 'https://school.example/play.html');
  const { params, cut, suspects } = readLink(search + hash, settingsFor(game));
  const meant = misspellingsIn(suspects, settingsFor(game)).map(fault => fault.meant);
  if (cut) return 'cut';
  return meant.length > 0 ? meant : params;
}

const linkOf = params => linkTo(activityOf('math-quiz', params), 'https://school.example/build.html');
const QUIZ = { game: 'math-quiz', tables: '7,8', questions: '12', seed: 'week-3' };
const MARKS = ['.', ',', ')', ').', '!', '?', ';', ':', ']', '>', '"', '”', '’', '»', '...', '。', '）', '*', ' '];
const TRACKERS = ['?utm_source=mail&utm_medium=x', '&utm_source=mail', '?fbclid=Iw-1', '?s=09', '?_ga=2.1', '#top'];
const AMPERSANDS = ['&#038;', '&#38;', '&#x26;', '&amp;', '&amp;amp;', '&amp;#038;'];

const anyText = fc
  .string({ minLength: 1, unit: fc.constantFrom(...'ab7 .,)!?&=%#+-_*é数') })
  .filter(text => text === text.trim());
const anyQuiz = fc.record(
  { game: fc.constant('math-quiz'), tables: fc.constantFrom('7', '7,8', '2,12'), seed: anyText, title: anyText },
  { requiredKeys: ['game'] },
);
const holds = property => fc.assert(property, { seed: 1, numRuns: 60 });

describe('a link that the site wrote', () => {
  test('has a check that never changes', () => {
    expect(writeCheckedQuery(QUIZ)).toBe('check=cc559f&game=math-quiz&tables=7,8&questions=12&seed=week-3');
  });

  test('never gives another activity, wherever its query is cut', () => {
    holds(
      fc.property(anyQuiz, fc.constantFrom('', '.', TRACKERS[0]), (params, after) => {
        const link = linkOf(params);
        for (let end = link.indexOf('?') + 2; end < link.length; end++) {
          // A cut may lose nothing: `%25` becomes `%`, or the sentence supplies the full stop.
          expect(['cut', { ...params }]).toContainEqual(read(link.slice(0, end) + after));
        }
      }),
    );
  });

  test('gives its activity after any punctuation, tracker and escaping', () => {
    const [mark, tracker, and] = [MARKS, TRACKERS, AMPERSANDS].map(all => fc.constantFrom('', ...all));
    holds(
      fc.property(anyQuiz, mark, tracker, and, (params, mark, tracker, and) => {
        const link = linkOf(params);
        expect(link).toMatch(/[a-z\d]$/i);
        for (const end of [mark + tracker, tracker + mark])
          expect(read((link + end).replaceAll('&', and || '&'))).toEqual({ ...params });
      }),
    );
  });

  test('may be sorted and encoded again, and may have more added at either end', () => {
    const url = new URL(linkOf({ ...QUIZ, title: 'Week 3', 'ask-name': 'true' }));
    url.searchParams.set('authuser', '1');
    url.searchParams.sort();
    expect(read(url.href)).toEqual({ ...QUIZ, title: 'Week 3', 'ask-name': 'true' });
    expect(read(`${linkOf(QUIZ).replace('?', '?lang=de&')}&tables=9`)).toEqual({ ...QUIZ, lang: 'de', tables: '9' });
  });

  test('that was edited works once its check is deleted', () => {
    const edited = linkOf(QUIZ).replace('7,8', '6');
    expect([read(edited), read(edited.replace(/check=\w+&/, ''))]).toEqual(['cut', { ...QUIZ, tables: '6' }]);
  });
});

describe('a link with no check', () => {
  test.each([
    ['tables=7,8).', { tables: '7,8' }],
    ['questions=12!', { questions: '12' }],
    ['game=math-quiz,', { game: 'math-quiz' }],
    ['lang=de.', { lang: 'de' }],
    ['ask-name=false.', { 'ask-name': 'false' }],
    ['ask-name.', { 'ask-name': '' }],
    ['tables=7?utm_source=mail', { tables: '7' }],
    ['seed=a&#038;tables=7', { seed: 'a', tables: '7' }],
  ])('%s loses what cannot be read', (query, params) => expect(read(`?${query}`)).toEqual(params));

  test.each([
    ['seed=week-3.', { seed: 'week-3.' }],
    ['title=Ready?&seed=(a)', { title: 'Ready?', seed: '(a)' }],
    ['facts=?x8=56', { facts: '?x8=56' }],
    ['tables=7-', { tables: '7-' }],
    ['check=1&tables=7', { tables: '7' }],
    ['c=1', {}],
    ['Round_Seconds=3&ASKNAME', { 'ask-name': '' }],
  ])('%s is read as it stands', (query, params) => expect(read(`?${query}`)).toEqual(params));
});

describe('misspellings', () => {
  test.each([
    ['tabels=7,8', 'tables'],
    ['table=7,8', 'tables'],
    ['tabels=seven', 'tables'],
    ['times-tables=7', 'tables'],
    ['qestion=10', 'questions'],
    ['dificultey=hard', 'difficulty'],
    ['sead=a', 'seed'],
    ['ask-nmae', 'ask-name'],
    ['gmae=math-quiz', 'game'],
    ['language=de', 'lang'],
    ['lang=sp', 'lang=es'],
    ['lang=Spanish', 'lang=es'],
    ['lang=deutsch', 'lang=de'],
    ['lang=jp', 'lang=ja'],
    ['lang=cn', 'lang=zh'],
    ['lang=ua', 'lang=uk'],
    ['lang=po', 'lang=pl / lang=pt'],
  ])('%s is taken for %s', (query, meant) => expect(read(`?${query}`)).toEqual([meant]));

  test('the parameters of mail programs and LMSs are none', () => {
    const added = `utm_source fbclid gclid mc_cid authuser usp hl id sid ref src name user course module_item_id page type
      time date token state code lti_message_hint embed display view feed site land target_link_uri session locale v t`;
    for (const game of GAMES) {
      for (const value of ['1', 'mail']) expect(read(`?${added.replace(/\s+|$/g, `=${value}&`)}`, game)).toEqual({});
    }
  });

  test('nor is a parameter of another game or page', () => {
    const names = [...GAMES.flatMap(game => Object.keys(settingsOf(game))), 'pass-mark', 'keep-open', 'versions'];
    for (const game of GAMES) {
      for (const value of ['7', 'true', 'add'])
        expect(read(`?${names.map(name => `${name}=${value}`).join('&')}`, game)).not.toBeInstanceOf(Array);
    }
  });

  test.each(['sv', 'cy', 'pt-BR', 'en_us', 'fil', 'ger', 'xx'])('nor is lang=%s', lang => {
    expect(read(`?lang=${lang}`)).toEqual({ lang });
  });
});
