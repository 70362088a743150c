import { expect, test, vi } from 'vitest';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { answerTo, writeResultCode } from '../../engine';
import { EMPTY_MEMORY } from '../../engine/adaptive/memory';
import { practiceGame } from '../../engine/practice/moves';
import { attachHandIn, waitingCount } from './hand-in';
import { HostedProgress } from './hosted-progress';
import { endOtherDays, openPractices, savePractice } from './practices';

const DATE = Date.parse('2026-03-02T09:00:00Z');

/** A child with an open practice, in a store that joins copies as every store does. */
function practising(topics = null) {
  const store = new HostedProgress({ load: async () => null, save: async () => {} }, 'Zoë', () => {});
  const setup = { id: 'p', seed: 's', player: 'Zoë', startedAt: new Date(DATE).toISOString() };
  let state = practiceGame.start(setup, { memory: EMPTY_MEMORY, place: { year: 1 }, topics, isAssigned: true }, 0);
  const save = () => savePractice(store, { id: 'z', name: 'Zoë' }, state, { title: 'Daily practice', knownBefore: 0 });
  const move = made => {
    state = practiceGame.move(state, { date: DATE, ...made }, (state.at ?? 0) + 2000);
    save();
  };
  const answer = count => {
    for (let n = 0; n < count; n++) move({ type: 'answer', given: answerTo(state.question) });
  };
  save();
  return { store, move, answer };
}

/** Attaches a stand-in for the element. `press` fires one of its events for all its records. */
function attached(store, first = 'waiting') {
  const element = Object.assign(new EventTarget(), { toggleAttribute: () => true });
  const back = vi.fn();
  attachHandIn(element, { player: 'Zoë', store, first, back });
  const press = type => element.dispatchEvent(new CustomEvent(type, { detail: { sessions: element.sessions } }));
  return Object.assign(element, { press, back });
}

test('an open practice is handed in as a copy that is over, and stays open', () => {
  const { store, answer, move } = practising();
  answer(3);
  const element = attached(store);
  expect(element).toMatchObject({ sessions: [{ id: 'p', outcome: 'ended' }], handedIn: [], buttons: ['back'] });
  element.press('math-hand-in');
  move({ type: 'pause' });
  expect(openPractices(store.progressOf())).toMatchObject([{ handedIn: true, session: { attempts: { length: 3 } } }]);
  expect([attached(store).handedIn, waitingCount(store, 'Zoë')]).toEqual([['p'], 0]);
  endOtherDays(store, 'Zoë', 0);
  expect([openPractices(store.progressOf()), waitingCount(store, 'Zoë')]).toEqual([[], 0]);
});

test.each([
  ['on the path', null],
  ['that a teacher set', ['times-7']],
])('a practice %s that is carried on waits again, and the class report counts each answer once', async (_, topics) => {
  const { store, answer, move } = practising(topics);
  const copies = [3, 9].map(answers => {
    answer(answers);
    const element = attached(store);
    expect([element.handedIn, waitingCount(store, 'Zoë')]).toEqual([[], 0]);
    element.press('math-hand-in');
    return element.sessions;
  });
  answer(2);
  move({ type: 'end' });
  expect(waitingCount(store, 'Zoë')).toBe(1);
  copies.push(attached(store).sessions);
  for (const write of [writeResultCode, JSON.stringify]) {
    for (const order of [copies, copies.toReversed()]) {
      const { tries } = await addInTurn(...order.map(sessions => givenFile(write(sessions))));
      expect(tries.map(({ answered }) => answered)).toEqual([14]);
    }
  }
});

test('answers that came after the code was shown are not marked as handed in', () => {
  const { store, answer } = practising();
  answer(3);
  const element = attached(store);
  answer(1);
  element.press('math-hand-in');
  expect(attached(store)).toMatchObject({ handedIn: [], sessions: [{ attempts: { length: 4 } }] });
});

test('a practice without an answer is not offered, and erasing the last result goes back', () => {
  const { store, answer } = practising();
  expect(attached(store).sessions).toEqual([]);
  answer(1);
  const element = attached(store, 'list');
  element.press('math-erase');
  expect([element.selected, store.resultsOf().size, element.back.mock.calls.length]).toEqual([[], 0, 1]);
});
