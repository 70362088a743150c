import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answerPractice, beginPractice, DAY, memoryWith, MONDAY } from '../../../test/support/path';
import { progressFile, savedChild } from '../../../test/support/practice-history';
import { placeInYear } from '../../engine/practice/place';
import { withMinutes, withPlaceSet } from './child-changes';
import { HostedProgress } from './hosted-progress';
import { savePractice } from './practices';
import { readProgressFile } from './progress-file';

beforeEach(() => vi.useFakeTimers({ now: MONDAY }));
afterEach(() => vi.useRealTimers());

const wait = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);

function newServer() {
  const server = { text: null, saves: 0, load: async () => JSON.parse(server.text) };
  server.save = async (_, progress) =>
    Object.assign(server, { text: JSON.stringify(progress), saves: server.saves + 1 });
  return server;
}

async function browserOn(server, player = 'Zoë') {
  const browser = new HostedProgress(server, player, () => undefined);
  await browser.load();
  return browser;
}

function practise(browser, marks, plan = {}) {
  const child = browser.progressOf().child ?? { id: 'zoe', name: 'Zoë' };
  const begun = beginPractice({ memory: browser.memories.load(), place: child, ...plan });
  const state = [...marks].reduce((next, mark) => answerPractice(next, mark === '+'), begun);
  savePractice(browser, child, state, { title: 'Daily practice', knownBefore: 0 });
  return state;
}

const storedOn = server => readProgressFile(server.text).value[0];

test('a child carries on in another browser, and a visit alone saves nothing', async () => {
  const server = newServer();
  const first = await browserOn(server);
  const { memory, place } = practise(first, '++++-+-+-++-');
  expect(first.isAtRisk).toBe(true);
  await wait();
  const second = await browserOn(server);
  await wait();
  expect([first.isAtRisk, server.saves]).toEqual([false, 1]);
  expect([second.memories.load(), second.resultsOf(), second.progressOf().child.level]).toEqual([
    memory,
    first.resultsOf(),
    place.level,
  ]);
});

test("a stale browser keeps the other's answers and a grown-up's choices", async () => {
  const server = newServer();
  const [fresh, stale] = [await browserOn(server), await browserOn(server)];
  practise(fresh, '++', { topics: ['times-7'] });
  fresh.add('Zoë', { child: withMinutes(withPlaceSet(fresh.progressOf().child, placeInYear(2), MONDAY), 10, MONDAY) });
  await wait();
  practise(stale, '++++-+-+-++-', { seed: 'b', date: MONDAY + DAY });
  await wait();
  const { child, results, memory } = storedOn(server);
  expect([results.length, child]).toMatchObject([2, { year: 2, level: null, minutes: 10 }]);
  expect(Object.keys(memory.facts)).toEqual(expect.arrayContaining(Object.keys(fresh.memories.load().facts)));
});

test.for([
  ['rejects', () => Promise.reject(new Error('503'))],
  ['throws', () => JSON.parse('<')],
  ['never answers', () => new Promise(() => undefined)],
  ['gives a sign-in page', () => '<!doctype html>'],
  ['gives an error as JSON', () => ({ error: 'Signed out' })],
  ['gives a newer version', () => ({ format: 'math-game-progress', version: 2 })],
  ['gives nothing, after a save', () => undefined],
])('when load %s, nothing is saved until it works again', async ([, broken]) => {
  const server = newServer();
  const [browser, { load }] = [await browserOn(server), server];
  practise(browser, '+');
  await wait();
  server.load = broken;
  practise(browser, '++', { seed: 'b' });
  await wait(60_000);
  expect([server.saves, [...browser.faults], browser.isAtRisk]).toEqual([1, ['not-saved'], true]);
  server.load = load;
  await wait(30_000);
  expect([storedOn(server).results.length, browser.faults.size, browser.isAtRisk]).toEqual([2, 0, false]);
});

test('a first load is tried again, until the element is removed', async () => {
  const load = vi.fn(() => Promise.reject(new Error('503')));
  const browser = await browserOn({ load });
  await wait(1500);
  expect([browser.isLoaded, [...browser.faults], load.mock.calls.length]).toEqual([false, ['not-opened'], 2]);
  browser.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('a save that arrives after a newer one is put right', async () => {
  const server = newServer();
  const [browser, { save }] = [await browserOn(server), server];
  server.save = (...given) => new Promise(resolve => setTimeout(resolve, 40_000)).then(() => save(...given));
  practise(browser, '+');
  await wait();
  server.save = save;
  practise(browser, '+', { seed: 'b' });
  await wait(60_000);
  expect([server.saves, storedOn(server).results.length]).toEqual([3, 2]);
});

test('an answer replaces what a wrong clock dated in the future', async () => {
  const server = newServer();
  const topics = ['bonds-10'];
  practise(await browserOn(server), '+', { topics, date: MONDAY + 400 * DAY });
  await wait();
  const browser = await browserOn(server);
  const { memory } = practise(browser, '-----', { topics, seed: 'b' });
  await wait();
  expect(storedOn(server).memory.facts).toEqual(memory.facts);
});

test('progress follows a child whom the page has renamed', async () => {
  const server = newServer();
  practise(await browserOn(server), '+');
  await wait();
  const browser = await browserOn(server, 'Zoë B');
  browser.add('Zoë B', {});
  await wait();
  expect(storedOn(server)).toMatchObject({
    child: { id: 'zoe', name: 'Zoë B' },
    results: [{ session: { head: { player: 'Zoë B' } } }],
  });
});

test('the garden of a child who was stored without one outlasts misses, and a browser that saves an older copy', async () => {
  const server = newServer();
  const old = (server.text = progressFile({ ...savedChild([]), memory: memoryWith(() => true, 2) }));
  const browser = await browserOn(server);
  practise(browser, '--------', { topics: ['times-7'] });
  await wait();
  expect(storedOn(server).child.garden['times-7']).toBe(10);
  server.text = old.replaceAll(/\[2,\d+\]/g, `[0,${MONDAY + DAY}]`);
  practise(browser, '-', { topics: ['times-7'], seed: 'b' });
  await wait();
  expect(new Set(Object.values(storedOn(server).child.garden))).toEqual(new Set([10]));
});
