import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../core/numbers';
import { randomAt } from '../core/random';
import { answerValue, isSameValue } from '../questions/answer-value';
import { choicesFor } from '../questions/choices';
import { OPERATORS, problemFrom } from '../questions/facts';
import { readQuestion } from '../questions/notation/read-question';
import { ASKED, questionAbout, typedQuestion } from '../questions/question';
import { answerText, questionText } from '../questions/question-text';
import { wordedQuestion } from '../questions/worded';
import { canMark, markAnswer } from '../record/sum-attempt';
import { dealerOf } from './deal';
import { ALL_TOPICS } from './topics';

const read = text => readQuestion(text, 'en').value;
const offers = (question, count = 200) => range(1, count).map(i => choicesFor(question, randomAt('offers', i)));

/** What is wrong with some choices. */
function faultsOf(question, choices) {
  const own = `${questionText(question)} ${answerText(question)}`;
  return Object.entries({
    'not four': choices.length !== 4,
    'cannot be marked': !choices.every(choice => canMark(question.fact, choice)),
    'not one right': choices.filter(choice => markAnswer(question, choice, 0).correct).length !== 1,
    'two are equal': choices.some((a, i) => choices.slice(0, i).some(b => isSameValue(a, b))),
    'a new kind of number': [/−\d/, /\d\.\d/, /\//].some(kind => kind.test(`${choices}`) && !kind.test(own)),
  }).flatMap(([fault, isFound]) => (isFound ? `${own}: ${choices.join(' | ')}: ${fault}` : []));
}

const size = choice => answerValue(choice) + Number(choice.split(' r ')[1] ?? 0) / 1000;
const best = score => choices => {
  const scores = choices.map(choice => score(choice, choices));
  return choices.filter((_, i) => scores[i] >= Math.max(...scores) - 1e-9);
};
const total = (choices, of) => choices.reduce((sum, each) => sum + Number(of(each)), 0);
const rarest = look => best((choice, all) => -total(all, other => look(other) === look(choice)));
const commonest = look => best((choice, all) => total(all, other => look(other) === look(choice)));
const distance = (choice, all) => Math.abs(size(choice) - total(all, size) / 4);
const parity = choice => choice.at(-1) % 2;
const sharedDigits = (a, b) => total(range(1, a.length), i => a.at(-i) === b.at(-i));

/** Ways to guess without reading the question. Each gives the choices that it would pick among. */
const STRATEGIES = {
  ...Object.fromEntries(range(0, 3).map(i => [`place ${i + 1}`, choices => [choices[i]]])),
  ...Object.fromEntries(range(0, 3).map(i => [`rank ${i + 1}`, all => [all.toSorted((a, b) => size(a) - size(b))[i]]])),
  'nearest the mean': best((choice, all) => -distance(choice, all)),
  'furthest from the mean': best(distance),
  'only even or only odd': rarest(parity),
  'commonest parity': commonest(parity),
  even: best(choice => -parity(choice)),
  longest: best(choice => choice.length),
  shortest: best(choice => -choice.length),
  'odd length out': rarest(choice => choice.length),
  roundest: best(choice => /0*$/.exec(choice)[0].length),
  'most digits in common': best((choice, all) => total(all, other => other !== choice && sharedDigits(choice, other))),
  'fewest digits in common': best(
    (choice, all) => -total(all, other => other !== choice && sharedDigits(choice, other)),
  ),
};

describe('over every topic', () => {
  const EACH = 300;
  const played = ALL_TOPICS.map(topic => {
    const dealer = dealerOf([topic], 'medium', 'guessing');
    const asked = range(0, EACH - 1).map(i => {
      const question = typedQuestion(dealer(i));
      return { question, choices: choicesFor(question, randomAt('guessing', topic.id, i)) };
    });
    return { id: topic.id, asked };
  });

  test('there are four different choices, of kinds that the question has, and one is right', () => {
    expect(played.flatMap(({ asked }) => asked.flatMap(each => faultsOf(each.question, each.choices)))).toEqual([]);
  });

  test.for(Object.entries(STRATEGIES))('guessing by “%s” scores about a quarter', ([name, guess]) => {
    const scores = played.map(({ id, asked }) => {
      const right = total(asked, ({ question, choices }) => {
        const picks = guess(choices);
        return Number(picks.some(choice => isSameValue(choice, answerText(question)))) / picks.length;
      });
      return { id, share: right / EACH };
    });
    const mean = total(scores, ({ share }) => share) / scores.length;
    const [top] = scores.toSorted((a, b) => b.share - a.share);
    if (process.env.FIGURES) console.info(name, mean.toFixed(3), top.id, top.share.toFixed(2));
    expect(Math.abs(mean - 0.25)).toBeLessThan(0.03);
    expect(top.share, top.id).toBeLessThan(0.42);
  });
});

test.for([
  ['8 + 5', '12'],
  ['3 + ? = 10', '13'],
  ['67 − 28', '41'],
  ['38 + 27', '55'],
  ['7 × 8', '48'],
  ['62 + ? = 100', '48'],
  ['8 + 4 = ? + 5', '12'],
  ['3.4 × 10', '3.4'],
  ['0.4 × 6', '0.24'],
  ['7²', '14'],
  ['2 + 3 × 4', '20'],
  ['1/2 + 1/3', '2/5'],
  ['20% of 60', '3'],
  ['−4 + 6', '−2'],
  ['? − 3 = 8', '5'],
  ['57 ÷ 8 = ? r ?', '7 r 7'],
  ['3/4 = ?', '3.4'],
])('%s often offers %s', ([text, error]) => {
  const question = text === '3/4 = ?' ? questionAbout({ operator: 'equation', text, answer: '0.75' }) : read(text);
  expect(offers(question).filter(choices => choices.includes(error)).length).toBeGreaterThan(30);
});

test('counting to 10 offers only 1 to 10', () => {
  const offered = range(1, 10).flatMap(n => offers(read(`count ${n}`), 40).flat());
  expect([...new Set(offered)].map(Number).sort((a, b) => a - b)).toEqual(range(1, 10));
});

test('a sum of fractions is offered over its common denominator, and never simplified as well', () => {
  const offered = offers(read('1/8 + 3/8'));
  expect(offered.every(choices => choices.includes('4/8'))).toBe(true);
  expect(offered.flat()).not.toContain('1/2');
});

test('a remainder is less than the divisor', () => {
  for (const choice of offers(read('23 ÷ 3 = ? r ?')).flat()) expect(choice).toMatch(/ r [12]$/);
});

describe('any question has four fair choices:', () => {
  const check = (question, seed) => expect(faultsOf(question, choicesFor(question, randomAt(`${seed}`)))).toEqual([]);
  const number = fc.oneof(fc.nat(3), fc.nat(12), fc.nat(200), fc.nat(99_999));
  const plain = fc.oneof(
    number.map(String),
    fc.constantFrom('999999999999', '0.000001', '999999.999999', '3.40', '1000000', '0/5', '4/1', '1/1000'),
    fc.tuple(number, fc.nat(999)).map(([a, b]) => `${a}.${b}`),
    fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 12 })).map(([a, b]) => `${a}/${b}`),
    fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.nat(9), fc.integer({ min: 2, max: 9 }))
      .map(([a, b, c]) => `${a} ${b}/${c}`),
  );
  const signed = fc.oneof(
    plain,
    plain,
    plain.map(text => `−${text}`),
  );
  const options = { seed: 31, numRuns: 1000 };

  test('a fact, with any of its numbers missing', () => {
    const cases = [fc.constantFrom(...OPERATORS), number, number, fc.constantFrom(...ASKED), fc.nat()];
    const property = fc.property(...cases, (operator, x, y, asked, seed) => {
      check(questionAbout(problemFrom(operator, operator === 'divide' ? x + 1 : x, y), asked), seed);
    });
    fc.assert(property, options);
  });

  test('a line of a teacher’s list', () => {
    const forms = [
      'A + B',
      'A − B',
      'A × B',
      'A ÷ B',
      'A + ? = B',
      'A × ? = B',
      '? ÷ A = B',
      'A − ? = B',
      'A of B',
      'A% of B',
    ];
    const more = [
      'half of A',
      'A²',
      'A = ?%',
      'A = ?/B',
      'A ÷ B = ? r ?',
      'A to the nearest B',
      'count A',
      '(A + B) ÷ 4',
    ];
    const property = fc.property(fc.constantFrom(...forms, ...more), signed, signed, fc.nat(), (form, a, b, seed) => {
      const question = read(form.replace('A', a).replace('B', b));
      fc.pre(!!question);
      check(question, seed);
    });
    fc.assert(property, options);
  });

  test('a question in words', () => {
    const words = fc.constantFrom('How many?', 'Ann has 12 eggs and sells 5.', 'The nearest 2 of 0.5 kg', '3 × 4 = ?');
    const answer = fc.oneof(
      signed,
      fc.tuple(number, fc.nat(9)).map(pair => pair.join(' r ')),
    );
    const property = fc.property(words, answer, fc.nat(), (text, right, seed) => {
      check(questionAbout(wordedQuestion(text, right)), seed);
    });
    fc.assert(property, options);
  });
});
