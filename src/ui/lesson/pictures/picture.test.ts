import { expect, test } from 'vitest';
import { answerTo, questionText, readQuestion, strategyFor } from '../../../engine';
import { typedQuestion } from '../../../engine/questions/question';
import { deal } from '../../../engine/topics/deal';
import { ALL_TOPICS } from '../../../engine/topics/topics';
import { en } from '../../../locales/english';
import { mathsFor } from '../../../locales/maths';
import { translatorFor } from '../../../locales/translator';
import { penFor } from './pen';
import { picture } from './picture';

const i18n = translatorFor(en, 'en');
const numbersIn = text => (text.replaceAll('\u202f', '').match(/\d+/g) ?? []).map(Number);

/** What a picture says. Headings, signs and running totals are left out, and a chart's digits are joined in rows. */
function drawn(data, isUnsolved, lang = 'en') {
  const svg = picture(penFor(i18n, mathsFor(i18n), lang, isUnsolved), data);
  const texts = svg.$children$.filter(({ $tag$, $attrs$ }) => $tag$ === 'text' && $attrs$.class !== 'minor');
  const joined = (nodes = texts) =>
    nodes
      .map(({ $attrs$, $children$ }, i) => {
        const isSameRow = data.kind === 'chart' && $attrs$.y === nodes[i - 1]?.$attrs$.y;
        return (isSameRow ? '' : ' ') + $children$[0].$text$;
      })
      .join('')
      .trim();
  return {
    labels: joined(),
    marked: joined(texts.filter(({ $attrs$ }) => $attrs$.class)),
    description: svg.$attrs$['aria-label'],
    places: svg.$children$.map(({ $attrs$: { d, x, y, cx } }) => d ?? cx ?? x + y).join(),
  };
}

/** The pieces that a picture cuts the given numbers into, and where its jumps land when they are to be found. */
const PIECES = {
  array: ({ groups, columns, unit = 1, asked }) => [
    ...(unit > 1 ? [unit] : []),
    ...(asked ? groups.map(rows => rows * columns * unit) : [...groups, columns]),
  ],
  grid: ({ parts, by, asked }) => [by, ...(asked ? parts.map(part => part * by) : parts)],
  line: ({ stops, asked }) => (asked ? stops : stops.slice(1).map((stop, i) => Math.abs(stop - stops[i]))),
};

function faultsOf(question) {
  const data = strategyFor(question).picture;
  const [solved, unsolved] = [drawn(data, false), drawn(data, true)];
  const [given, answer] = [numbersIn(questionText(question)), answerTo(question)];
  const allowed = [...given, ...(PIECES[data.kind]?.(data) ?? [])];
  const faults = {
    'lacks its numbers': !given.every(number => numbersIn(unsolved.labels).includes(number)),
    'does not mark its answer': `${numbersIn(solved.marked)}` !== `${answer}`,
    'has a gap when solved': /\?|what/.test(solved.labels + solved.description),
    'has no gap when unsolved': !/^\+?\?$/.test(unsolved.marked),
    'shows its working': !numbersIn(`${unsolved.labels} ${unsolved.description}`).every(n => allowed.includes(n)),
    'is broken': /NaN|undefined|Infinity|\{\w/.test(JSON.stringify([solved, unsolved])),
  };
  return Object.keys(faults).flatMap(fault => (faults[fault] ? `${questionText(question)} ${fault}` : []));
}

test.each(ALL_TOPICS.filter(({ lesson }) => lesson === 'fact'))(
  '1,000 questions of $id have their numbers in a picture that can hide the answer',
  topic => {
    const questions = deal([topic], 'medium', 'pictures', 1000).map(typedQuestion);
    const different = new Map(questions.map(question => [questionText(question), question]));
    expect([...different.values()].flatMap(faultsOf).slice(0, 9)).toEqual([]);
  },
);

test('so do the facts that no topic asks', () => {
  const texts = '0x5 5x0 0÷5 8-8 120+0 47÷1 1x?=8 ?x8=56 56÷?=8 ?÷8=7 ?-4=5 9-?=4 347x68 40+40 4567+1234'.split(' ');
  expect(texts.flatMap(text => faultsOf(readQuestion(text).value))).toEqual([]);
});

test.each([
  [{ kind: 'line', stops: [0.1, 0.3, 1] }, '+0,2 +0,7 0,1 0,3 1 +0,9', '+0,2 +0,7 0,1 ? +0,9'],
  [{ kind: 'line', stops: [-4, 0, 2], asked: 'gap' }, '+4 +2 −4 0 2 +6', '+? +? −4 0 2 +?'],
  [{ kind: 'grid', parts: [2, 0.4], by: 6 }, '2 12 0,4 2,4 6 2,4 14,4', '2 ? 0,4 ? 6 2,4 ?'],
])("decimals have the language's mark and no noise, and negatives a minus sign: %j", (data, solved, unsolved) => {
  expect([drawn(data, false, 'de').labels, drawn(data, true, 'de').labels]).toEqual([solved, unsolved]);
});
