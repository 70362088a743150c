// Plays the games with real clicks and keys, in any browser that has `visit`, `run`, `click`, `type` and `screenshot`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { answerText, quizGame, quizQuestions } from '../../src/engine';
import { begin } from '../support/records';
import { answerTo, followSteps, pairFor } from '../support/solve';

/** Runs in the page: the text and the middle of a part of the game, or null. */
function findPart(name, index) {
  const element = document.body.firstElementChild.shadowRoot.querySelectorAll(`[part~="${name}"]`)[index];
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const text = element.shadowRoot?.querySelector('[part~=summary]')?.textContent ?? element.textContent;
  return { text, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page: ends the animations, and waits for a paint, since WebKit photographs the last one. */
async function settle() {
  for (const animation of document.body.firstElementChild.shadowRoot.getAnimations()) animation.finish();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

/** Hands and eyes on the page's first element. Screenshots go to `build/screenshots/`. */
export function playerIn(browser, browserName) {
  const find = (name, index = 0) => browser.run(findPart, name, index);
  const waitFor = (name, index) => vi.waitUntil(() => find(name, index), { timeout: 30_000 });
  return {
    has: async name => (await find(name)) !== null,
    text: async name => (await waitFor(name)).text,
    type: (text, ...keys) => browser.type([...String(text), ...keys]),
    async press(name, index) {
      const { x, y } = await waitFor(name, index);
      // Shift stands in for the pause that tells two clicks from a double one.
      await browser.type(['Shift']);
      await browser.click(x, y);
    },
    async photograph(screen) {
      const folder = join(ROOT, 'build/screenshots');
      await browser.run(settle);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${screen}-${browserName.toLowerCase()}.png`), await browser.screenshot());
    },
  };
}

async function bonds(player) {
  const asked = [];
  for (let i = 0; i < 12; i++) {
    asked.push(await player.text('prompt'));
    const pair = pairFor(Number(/\d+$/.exec(asked[i])[0]), i % 4 !== 1);
    if (i === 2) await player.photograph('bonds');
    if (i % 2) await player.type(pair.join(''));
    else for (const number of pair) await player.press('number', number - 1);
    await expect.poll(() => player.text('prompt')).not.toBe(asked[i]);
  }
  expect(await player.text('result')).toBe('9 of 12 right');
  return asked;
}

/** Misses the first problem and wins with the rest. */
async function race(player, target, answer, screen) {
  const asked = [];
  await player.text('answer');
  for (let i = 0; i <= target; i++) {
    asked.push(await player.text('prompt'));
    if (i === 1) await player.photograph(screen);
    await answer(answerTo(asked[i]) + (i === 0 ? 1 : 0));
    await expect.poll(() => player.text('prompt')).not.toBe(asked[i]);
  }
  expect(await player.text('prompt')).toBe('Game Over. You Win!');
  return asked;
}

async function typedRace(player) {
  const asked = await race(player, 15, answer => player.type(answer, 'Enter'), 'race');
  await player.press('settings');
  expect(await player.text('dialog')).toContain('Keypad');
  await player.photograph('race-settings');
  await player.press('close');
  await expect.poll(() => player.has('dialog')).toBe(false);
  return asked;
}

function tappedRace(player) {
  const tap = async answer => {
    for (const digit of String(answer)) await player.press('key', '1234567890'.indexOf(digit));
    await player.press('submit');
  };
  return race(player, 4, tap, 'race-keypad');
}

async function quiz(player) {
  const asked = [];
  for (let i = 0; i < 6; i++) {
    asked.push(await player.text('prompt'));
    if (i === 2) await player.photograph('quiz');
    await player.type(answerTo(asked[i]) + Number(i === 1), 'Enter');
    await expect.poll(() => player.text('prompt')).not.toBe(asked[i]);
  }
  expect(await player.text('result')).toBe('5 of 6 right');
  return asked;
}

async function equations(player) {
  const asked = [];
  for (const [i, answer] of ['1 1/4', '-.7', '7r1', '436'].entries()) {
    asked.push(await player.text('prompt'));
    await player.photograph(`equation-${i + 1}`);
    await player.type(answer, 'Enter');
    await expect.poll(() => player.text('prompt')).not.toBe(asked[i]);
  }
  expect(await player.text('result')).toBe('3 of 4 right');
  return asked;
}

const TOPIC_QUIZ = { seed: 'Zoë-3 🙂', topics: 'count-20, bonds-100, unlike-fractions, round-decimals', questions: 4 };

/** Opens each question's lesson, and then types its answer. */
async function topics(player) {
  const asked = [];
  for (const [i, question] of quizQuestions(begin(quizGame, TOPIC_QUIZ).session).entries()) {
    await expect.poll(() => player.text('round')).toContain(`${i + 1}`);
    asked.push(await player.text('prompt'));
    await player.photograph(`topic-${i + 1}`);
    await player.press('show-me');
    asked.push(await player.text('explanation'));
    await player.photograph(`topic-${i + 1}-lesson`);
    await player.type(answerText(question), 'Enter');
  }
  return asked;
}

async function trick(player) {
  const asked = [];
  for (const [difficulty, number] of [7, 19, 83].entries()) {
    await player.press('choice', difficulty);
    const cards = [];
    await player.text('next');
    while (await player.has('next')) {
      const card = await player.text('card');
      cards.push(await player.text('prompt'));
      if (difficulty === 2 && cards.length === 2) await player.photograph('trick');
      await player.press('next');
      await expect.poll(() => player.text('card')).not.toBe(card);
    }
    await player.type(followSteps(cards.slice(1), number), 'Enter');
    expect(await player.text('reveal')).toBe(`Your mystery number is ${number}`);
    asked.push(...cards);
    if (difficulty < 2) await player.press('again');
  }
  await player.photograph('trick-reveal');
  await player.press('end');
  return asked;
}

// Letters outside ASCII and outside the BMP, which every browser must hash alike.
const SEED = 'seed="Zoë-3 🙂"';

/** Each game's markup, and a way from just after Start to its end that gives the questions asked. */
export const GAMES = {
  equations: {
    markup: '<math-quiz facts="3/4+1/2, 0.3-1, 57/8=? r ?, 4.35x100" order="listed" keypad="on"></math-quiz>',
    play: equations,
  },
  topics: {
    markup: `<math-quiz ${SEED} topics="${TOPIC_QUIZ.topics}" questions="4" teach pictures keypad="on"></math-quiz>`,
    play: topics,
  },
  bonds: { markup: `<math-game ${SEED} questions="12"></math-game>`, play: bonds },
  race: {
    markup: `<mathmatic-race ${SEED} difficulty="hard" round-seconds="off" target="15"></mathmatic-race>`,
    play: typedRace,
  },
  'timed-race': {
    markup: `<mathmatic-race ${SEED} tables="7, 8" round-seconds="3600" target="4" keypad="on" size="320x520"></mathmatic-race>`,
    play: tappedRace,
  },
  quiz: { markup: `<math-quiz ${SEED} questions="6" missing="mixed"></math-quiz>`, play: quiz },
  trick: { markup: `<mystery-number ${SEED}></mystery-number>`, play: trick },
};
