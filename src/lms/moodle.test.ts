import { expect, test } from 'vitest';
import { recordOf } from '../../test/support/records';
import { bondGame } from '../engine';
import { findLms } from './find-lms';
import { Gradebook } from './gradebook';

const [SCORE, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];
const RESULT = { [SCORE]: '100', [STATUS]: 'completed', 'cmi.interactions.1.result': 'correct' };

/** Acts as Moodle's player does: a beacon always "works", and each change is sent once, or else every time. */
function moodle({ resends = false } = {}) {
  const values = { [STATUS]: 'not attempted' };
  let sent = { ...values };
  const player = { M: { scorm_api: {} }, online: true, server: {}, posts: [] };
  player.DoRequest = (request, url, fields, mayUseBeacon = true) => {
    player.posts.push(fields);
    if (player.online) Object.assign(player.server, Object.fromEntries(new URLSearchParams(fields)));
    return player.online || mayUseBeacon ? 'true\n0' : false;
  };
  const commit = () => {
    const changes = Object.entries(values).filter(([name, value]) => resends || value !== sent[name]);
    sent = { ...values };
    return String(player.DoRequest(null, '', `attempt=1&${new URLSearchParams(changes)}`)).split('\n')[0];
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
  const book = new Gradebook(lms, null);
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
  expect([book.save(), book.save()]).toEqual([hidden, hidden]);
  Object.assign(player, { online: true, mod_scorm_useBeaconAPI: false });
  expect(book.save()).toBe(true);
  expect(player.server).toMatchObject(RESULT);
  expect(player.DoRequest).toBe(DoRequest);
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

test('closing a preview in Moodle does not complete the activity', () => {
  const player = moodle();
  findLms(player).finish();
  expect(player.server).toEqual({});
});
