// One child's school year of daily practice, through the engine's own path or by random drill.
import { newChild, SPEEDS, STAGE_AT_AGE } from './children.js';

const DAY = 86_400;
const EPOCH = Date.parse('2026-09-07T09:00:00Z');
/** Random drill is stopped after this many times the path's questions. */
const MAX_RATIO = 4;
const LESSON_SECONDS = 10;

/** Five days a week for 39 weeks, with a week's holiday after every six. */
const SCHOOL_DAYS = Array.from({ length: 195 }, (_, i) => 7 * (Math.floor(i / 5) + Math.floor(i / 30)) + (i % 5));

function childOf(engine, { age, speed }, seed) {
  const random = engine.randomAt(`${seed} ${age} ${speed}`);
  const chance = () => random(0, 2 ** 30 - 1) / 2 ** 30;
  const items = [...engine.pathItems().values()];
  return { items, chance, child: newChild(items, STAGE_AT_AGE[age], SPEEDS[speed], chance) };
}

/** The share of some items that a child knows. Each topic counts alike, however many facts it has. */
function shareKnown(child, items, now) {
  const sizes = new Map();
  for (const { topic } of items) sizes.set(topic, (sizes.get(topic) ?? 0) + 1);
  return items.reduce((sum, item) => sum + child.knows(item, now) / sizes.get(item.topic), 0) / sizes.size;
}

/** All that a child of some age should know by the end of the school year. */
const goalOf = (items, { age }) => items.filter(({ topic }) => topic.year <= age - 4);

function practise({ practiceGame, answerText }, child, plan, seed, began) {
  let now = began;
  let state = practiceGame.start({ id: seed, seed, startedAt: new Date(EPOCH + 1000 * now).toISOString() }, plan, 0);
  while (state.session.outcome === 'playing') {
    const { correct, ms } = child.answer(state.item, now);
    const [given, at] = [answerText(state.question), state.at + ms];
    now += ms / 1000;
    const date = Math.round(EPOCH + 1000 * now);
    state = practiceGame.move(state, { type: correct ? 'answer' : 'pass', given, date }, at);
    if (!correct) state = practiceGame.move(state, { type: 'answer', given, date }, at);
    if (!correct) now += LESSON_SECONDS;
  }
  return state;
}

/** Each practice of a year on the path, with how much the child knew after it. No year is set for them. */
export function yearOnPath(engine, trial, seed) {
  const { items, child } = childOf(engine, trial, seed);
  let plan = { memory: engine.EMPTY_MEMORY, place: {} };
  return SCHOOL_DAYS.map(day => {
    const { session, memory, place } = practise(engine, child, plan, `${seed}/${day}`, day * DAY);
    plan = { memory, place };
    const end = day * DAY + 600;
    return {
      answered: session.attempts.length,
      correct: session.attempts.filter(({ correct }) => correct).length,
      level: engine.stageAt(place),
      ofGoal: shareKnown(child, goalOf(items, trial), end),
      ofAll: shareKnown(child, items, end),
    };
  });
}

/** The questions that random drill needs until the same child knows `share` of their goal, at `perDay` a day. */
export function drillUntil(engine, trial, seed, share, perDay, pathQuestions) {
  const { items, child, chance } = childOf(engine, trial, seed);
  const goal = goalOf(items, trial);
  const pick = list => list[Math.floor(chance() * list.length)];
  const topics = [...new Set(goal.map(({ topic }) => topic))].map(topic => goal.filter(item => item.topic === topic));
  let [questions, correct] = [0, 0];
  for (let day = 0; questions < MAX_RATIO * pathQuestions; day++) {
    let now = (SCHOOL_DAYS[day % SCHOOL_DAYS.length] + 365 * Math.floor(day / SCHOOL_DAYS.length)) * DAY;
    for (let left = perDay; left > 0; left--, questions++) {
      const answer = child.answer(pick(pick(topics)), now);
      now += answer.ms / 1000 + (answer.correct ? 0 : LESSON_SECONDS);
      correct += answer.correct;
    }
    if (shareKnown(child, goal, now) >= share) break;
  }
  return { questions, success: correct / questions };
}
