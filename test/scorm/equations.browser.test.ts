import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../src/engine';
import { questionFromId } from '../../src/engine/questions/notation/question-from-id';
import { LONGEST_LIST } from '../support/class-records';
import { call, enter, part, sessionOf, textOf } from '../support/play';
import { AWKWARD_WORDS, factsOf, questionOf } from '../support/worded';
import { useCourse, VERSIONS } from './course';

const course = useCourse();

const SCRIPTS = {
  single: '<script src="/dist/math-quiz.js"></script>',
  lazy: '<script type="module" src="/dist/lazy/math-quiz.js"></script>',
};
const BRIDGE = '<script src="/dist/scorm.js"></script>';

/** A list as a page's author writes it, which is not how a record stores it. */
const LIST = '0.3 + 0.4, 3 − 8, 1/5 + 2/5, 250000 + 50000, ¾ + ½, 7 × 8';

const pageWith = (attributes, script = SCRIPTS.single) =>
  course.write(`<math-quiz ${attributes}></math-quiz>${BRIDGE}`, script);

async function launch(version, address, options) {
  const pupil = await course.enrol(version, address, options);
  await pupil.launch();
  return pupil;
}

async function type(pupil, ...answers) {
  for (const answer of answers) await enter(pupil.frame, answer);
}

/** Each stored interaction's type, right answer and response. */
async function interactionsOf(pupil) {
  const stored = Object.entries(await pupil.stored());
  const valuesOf = field => stored.flatMap(([name, value]) => (name.endsWith(field) ? value : []));
  return valuesOf('.type').map((type, i) => [type, valuesOf('.pattern')[i], valuesOf('_response')[i]].join(' | '));
}

describe.each(VERSIONS)('equations in SCORM %s', version => {
  test.each(Object.keys(SCRIPTS))('resume with the %s script, and each is an interaction', async script => {
    const pupil = await launch(version, pageWith(`facts="${LIST}" order="listed"`, SCRIPTS[script]));
    await pupil.start();
    await type(pupil, '.70', '-5', '6/10');
    await pupil.reopen();
    await pupil.resumed();
    await expect.poll(() => Promise.all([pupil.result(), pupil.notice()])).toEqual([['50', 'incomplete'], '']);
    await pupil.start();
    await type(pupil, '300000', '1 1/4', '56');
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
    const range = answer => (version === '1.2' ? answer : `${answer}[:]${answer}`);
    expect(await interactionsOf(pupil)).toEqual([
      `numeric | ${range('0.7')} | 0.70`,
      `numeric | ${range('-5')} | -5`,
      'fill-in | 3/5 | 6/10',
      `${version === '1.2' ? 'numeric' : 'fill-in'} | 300000 | 300000`,
      'fill-in | 5/4 | 1 1/4',
      `numeric | ${range('56')} | 56`,
    ]);
  });

  test('in an author’s words resume, are interactions, and stay out of the memory', async () => {
    const facts = factsOf(AWKWARD_WORDS).replaceAll('"', '&quot;');
    const pupil = await launch(version, pageWith(`facts="${facts}" order="listed" remember`));
    await pupil.start();
    await type(pupil, '24', '46', '5', '24');
    await pupil.reopen();
    await pupil.resumed();
    await pupil.start();
    await type(pupil, '1 1/4', '6');
    await expect.poll(pupil.result).toEqual(['83.33', 'completed']);
    const questions = AWKWARD_WORDS.map(questionOf);
    expect((await sessionOf(pupil.frame)).attempts).toMatchObject(questions.map(({ fact }) => fact));
    expect((await pupil.answers()).map(questionFromId)).toEqual(questions);
    expect(Object.keys(await pupil.facts())).toEqual(['multiply_4_6']);
    const descriptions = Object.entries(await pupil.stored()).filter(([name]) => name.endsWith('.description'));
    const words = version === '2004' ? questions.flatMap(({ fact }) => fact.text?.slice(1, -1) ?? []) : [];
    expect(descriptions.map(([, text]) => text)).toEqual(words);
  });

  test('that were answered during an outage are sent at the next launch', async () => {
    const pupil = await launch(version, pageWith(`facts="${LIST}" order="listed" remember`), { moodle: {} });
    await pupil.start();
    await pupil.moodle({ network: 'down' });
    await type(pupil, '0.7', '5', '3/5');
    await expect.poll(pupil.waiting).toEqual([3]);
    await pupil.close();
    await pupil.moodle({ network: 'up' });
    await pupil.launch();
    await expect.poll(pupil.result).toEqual(['33.33', 'incomplete']);
    await expect.poll(() => textOf(pupil.frame, 'round')).toBe('Question 4 / 6');
    expect([(await pupil.answers())[2], (await pupil.facts())['equation_3 − 8 = ?_−5'][0]]).toEqual([
      'equation_1_over_5_plus_2_over_5_equals_gap',
      0,
    ]);
  });
});

test('the longest list resumes in adaptive play with its mark and memory, until the list changes', async () => {
  const facts = LONGEST_LIST.map(([question]) => question).join(', ');
  const quizOf = list => pageWith(`facts="${list}" questions="100" adaptive remember`);
  const pupil = await launch('1.2', quizOf(facts));
  await pupil.start();
  for (let i = 0; i < 20; i++) {
    const asked = await textOf(pupil.frame, 'prompt');
    await type(pupil, i === 0 ? '1' : Number(/[\d.]+/.exec(asked)[0]) + 180);
  }
  await pupil.reopen();
  await pupil.resumed();
  // Twenty different facts fill more of the memory, so the oldest answers are only counted.
  const resumed = await sessionOf(pupil.frame);
  expect([resumed.position.index, scoreOf(resumed)]).toEqual([20, { answered: 20, correct: 19 }]);
  expect(resumed.attempts.length).toBeGreaterThan(10);
  expect(await pupil.result()).toEqual(['19', 'incomplete']);
  expect(Object.keys(await pupil.facts()).length).toBeGreaterThan(10);

  await pupil.reopen({}, quizOf(facts.replace('240', '280')));
  await expect.poll(pupil.notice).not.toBe('');
  expect([await sessionOf(pupil.frame), await pupil.result()]).toEqual([null, ['19', 'incomplete']]);
});

test.each(['facts="3.4 x 10, 5 ÷ 0"', 'facts="3.4 x 10" questions="many"'])(
  'a page that now has the bad setting %s shows its error, and keeps the mark',
  async attributes => {
    const pupil = await launch('1.2', pageWith(`facts="${LIST}" order="listed"`));
    await pupil.start();
    await type(pupil, '0.7', '-5', '3/5');
    await pupil.reopen({}, pageWith(attributes));
    await part(pupil.frame, 'error').waitFor();
    expect([await call(pupil.frame, 'getSession'), await pupil.result()]).toEqual([null, ['50', 'incomplete']]);
  },
);
