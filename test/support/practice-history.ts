// Makes what a child's weeks of practice leave behind.
import { quizGame } from '../../src/engine';
import { packResult } from '../../src/storage/progress/result';
import { recordOf } from './records';

/** A stored practice with one answer for each mark, as `recordOf` takes them. It began at `began`, in milliseconds. */
export function practiceAt(began, marks, { player = 'Zoë', id = began.toString(36), end = true, ...more } = {}) {
  const startedAt = new Date(began).toISOString();
  const settings = { id, player, startedAt, seed: `own-practice:${id}`, questions: end ? marks.length : 100 };
  const session = recordOf(quizGame, settings, marks, { end });
  const about = { activity: 'practice=path', title: 'Daily practice', drill: null, handedIn: false };
  return JSON.parse(JSON.stringify(packResult({ ...about, session, savedAt: began + session.activeMs, ...more })));
}

/** The child who did some practices, as a progress file has them. */
export function savedChild(results, name = 'Zoë') {
  const row = ({ session: { head, rows } }) => [Date.parse(head.startedAt) / 1000, rows.split('~').length, 0, 60, 0];
  return {
    child: { format: 'math-game-child', version: 1, id: name, name, start: 'bonds-10', log: results.map(row) },
    memory: { format: 'math-game-memory', version: 1, facts: {} },
    results,
  };
}

/** The text of a progress file. */
export const progressFile = (...children) => JSON.stringify({ format: 'math-game-progress', version: 1, children });

/** A saved child as release 7454d75 kept them in `localStorage`. */
export function localRecordsOf({ child, memory, results }) {
  const key = child.name.toLowerCase();
  const entries = [
    [`math-game-child:${key}`, child],
    [`math-game-memory:${key}`, memory],
    ...results.map(result => [`math-game-result:${key}:${result.session.head.id}`, { behind: 0, ...result }]),
  ];
  return Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)]));
}
