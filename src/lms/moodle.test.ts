import { expect, test } from 'vitest';
import { recordOf } from '../../test/support/records';
import { bondGame } from '../engine';
import { findLms } from './find-lms';
import { Gradebook } from './gradebook';

const [SCORE, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];
const RESULT = { [SCORE]: '100', [STATUS]: 'completed', 'cmi.interactions.1.result': 'correct' };

/** Acts as Moodle's player does: a beacon always "works", and each change is sent once, or else every change since launch each time. */
function moodle({ resends = false, held = {} } = {}) {
  const values = { [STATUS]: 'not attempted', ...held };
  let sent = { ...values };
  const player = { M: { scorm_api: {} }, online: true, server: {}, posts: [] };
  player.DoRequest = (request, url, fields, mayUseBeacon = true) => {
    player.posts.push(fields);
    if (player.closing && !mayUseBeacon) return false;
    if (player.online)
      Object.assign(player.server, Object.fromEntries(new URLSearchParams(fields.replaceAll('__', '.'))));
    return player.online || mayUseBeacon ? 'true\n0' : false;
  };
  const field = ([name, value]) => `${name.replaceAll('.', '__')}=${encodeURIComponent(value)}`;
  const commit = () => {
    const changes = Object.entries(values).filter(([name, value]) => value !== sent[name]);
    if (!resends) sent = { ...values };
    return String(player.DoRequest(null, '', ['attempt=1', ...changes.map(field)].join('&'))).split('\n')[0];
  };
  player.parent = player;
  player.API = {
    LMSInitialize: () => 'true',
    LMSGetValue: name => values[name] ?? (name.endsWith('_count') ? '0' : ''),
    LMSSetValue: (name, value) => String(!!Object.assign(values, { [name]: value })),
    LMSGetLastError: () => '0',
    LMSCommit: commit,
    LMSFinish() {
      if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
      return commit();
    },
  };
  return player;
}

function finishGame(player) {
  const lms = findLms(player);
  const book = new Gradebook(lms, { passMark: null, keepOpen: false });
  const session = recordOf(bondGame, { questions: 2 }, '++');
  book.record(session, session.attempts);
  return { lms, book };
}

test.each([
  ['a visible page', false],
  ['a hidden page', true],
])('a result that %s sent to Moodle with no network arrives with the next save', (_, hidden) => {
  const player = Object.assign(moodle(), { online: false, mod_scorm_useBeaconAPI: hidden });
  const { DoRequest } = player;
  const { book } = finishGame(player);
  expect([book.save(), book.save()]).toEqual([false, false]);
  Object.assign(player, { online: true, mod_scorm_useBeaconAPI: false });
  expect(book.save()).toBe(true);
  expect(player.server).toMatchObject(RESULT);
  expect(player.DoRequest).toBe(DoRequest);
});

test('a closing page, which can wait for no reply, still gets its result to Moodle', () => {
  const player = Object.assign(moodle(), { closing: true, mod_scorm_useBeaconAPI: true });
  finishGame(player).book.save();
  expect(player.server).toMatchObject(RESULT);
});

test('a page that is only hidden gets its result confirmed', () => {
  const player = Object.assign(moodle(), { mod_scorm_useBeaconAPI: true });
  expect(finishGame(player).book.save()).toBe(true);
});

test.each([
  ['00:00:00', '00:01:05.25'],
  ['01:59:30.5', '02:00:35.75'],
  ['P1DT2M', '24:03:05.25'],
  ['soon', undefined],
])('each commit adds the visit to a total time of %s', (before, after) => {
  const player = moodle({ held: { 'cmi.core.total_time': before } });
  const lms = findLms(player);
  for (const ms of [1000, 65_250]) {
    lms.setSessionTime(ms);
    lms.commit();
  }
  expect(player.server['cmi.core.total_time']).toBe(after);
});

test('a frame that Moodle reloads knows that the pupil was away', () => {
  const player = moodle();
  findLms(player).presence.wasAway = true;
  expect(findLms(player).presence.wasAway).toBe(true);
});

test('finishing sends Moodle what a failed save held', () => {
  const player = Object.assign(moodle(), { online: false });
  const { lms, book } = finishGame(player);
  book.save();
  player.online = true;
  lms.finish();
  expect(player.server).toMatchObject(RESULT);
});

test('what Moodle has confirmed is not sent again', () => {
  const player = moodle({ resends: true });
  const { lms, book } = finishGame(player);
  book.save();
  lms.finish();
  expect(player.server).toMatchObject(RESULT);
  expect(player.posts.at(-1)).toBe('attempt=1');
});

test('a value that goes back to what it was at launch still reaches Moodle', () => {
  const player = moodle({ resends: true, held: { 'cmi.suspend_data': 'between games' } });
  const lms = findLms(player);
  for (const data of ['in a game', 'between games']) {
    lms.set('cmi.suspend_data', data);
    lms.commit();
  }
  expect(player.server['cmi.suspend_data']).toBe('between games');
});

test('closing a preview in Moodle does not complete the activity', () => {
  const player = moodle();
  findLms(player).finish();
  expect(player.server).toEqual({});
});
