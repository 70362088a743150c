import { expect, test } from 'vitest';
import { findLms } from './find-lms';

const [SCORE, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];

/** Acts as Moodle's player does: a beacon always "works", and each change is sent once, or else every change since launch each time. */
function moodle({ resends = false, held = {} } = {}) {
  const values = { [STATUS]: 'not attempted', ...held };
  let sent = { ...values };
  const player = { M: { scorm_api: {} }, NewHttpReq: () => null, online: true, server: {}, posts: [] };
  player.DoRequest = (request, url, fields, mayUseBeacon = true) => {
    player.posts.push(fields);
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

function scored(player) {
  const lms = findLms(player);
  lms.set(SCORE, '100');
  return lms;
}

test('a result that was sent to Moodle with no network arrives with the next commit', () => {
  const player = Object.assign(moodle(), { online: false });
  const { DoRequest } = player;
  const lms = scored(player);
  expect([lms.commit(), lms.commit()]).toEqual([false, false]);
  player.online = true;
  expect(lms.commit()).toBe(true);
  expect(player.server[SCORE]).toBe('100');
  expect(player.DoRequest).toBe(DoRequest);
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

test('finishing sends nothing, since a closing page cannot read back first', () => {
  const player = moodle({ held: { [STATUS]: 'incomplete' } });
  scored(player).finish();
  expect(player.posts).toEqual([]);
});

test('what Moodle has confirmed is not sent again', () => {
  const player = moodle({ resends: true });
  const lms = scored(player);
  lms.commit();
  lms.commit();
  expect(player.posts).toEqual(['attempt=1&cmi__core__score__raw=100', 'attempt=1']);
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
