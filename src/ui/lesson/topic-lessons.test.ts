import { expect, test } from 'vitest';
import { solvedText } from '../../../test/support/solved-text';
import { isTrueWith } from '../../../test/support/topic-rules';
import { answerText, questionText, readQuestion, strategyFor } from '../../engine';
import { typedQuestion } from '../../engine/questions/question';
import { deal } from '../../engine/topics/deal';
import { ALL_TOPICS } from '../../engine/topics/topics';
import { en } from '../../locales/english';
import { mathsFor } from '../../locales/maths';
import { translatorFor } from '../../locales/translator';
import { EQUATION_DRAWINGS } from './equation-pictures/drawings';
import { penFor } from './pictures/pen';
import { picture } from './pictures/picture';

const i18n = translatorFor(en, 'en');
const maths = mathsFor(i18n);
const numbersIn = text => text.replaceAll('\u202f', '').match(/[\d.]*\d/g) ?? [];

/** What a strategy's picture says. A chart's headings and the worth of a dot are left out. */
function drawn(strategy, isUnsolved, lang = 'en') {
  const svg = picture(penFor(i18n, maths, lang, isUnsolved), strategy.picture, EQUATION_DRAWINGS);
  const texts = svg.$children$.filter(({ $tag$, $attrs$ }) => $tag$ === 'text' && $attrs$.class !== 'minor');
  return {
    labels: texts.map(({ $children$ }) => $children$[0].$text$),
    description: svg.$attrs$['aria-label'],
    places: svg.$children$.map(({ $attrs$: { d, x, y } }) => d ?? `${x} ${y}`).join(),
  };
}

function givesAnswerAway(question, strategy) {
  const { labels, description } = drawn(strategy, true);
  const isChart = strategy.picture.kind === 'chart';
  // How many parts a bar has, or how many dots a row, is the answer only by chance.
  const said = description.replace(/(Equal parts|in each row): \d+|is worth [\d.]+/g, '');
  // A chart has a label for each digit, and its description has the same numbers whole.
  const named = numbersIn(isChart ? said : `${said} ${labels.join(' ')}`);
  const shown = numbersIn(questionText(question));
  const isNamed = numbersIn(answerText(question)).some(number => named.includes(number) && !shown.includes(number));
  return isNamed || (isChart && !labels.includes('?'));
}

function faultsOf(question) {
  const strategy = strategyFor(question);
  const [steps, itself] = [strategy.steps.map(solvedText), solvedText(question)];
  const { labels, description, places } = drawn(strategy, false);
  const faults = {
    'has an untrue step': !strategy.steps.every(step => isTrueWith(questionText(step), answerText(step))),
    'does not end on the question': steps.at(-1) !== itself,
    'has more than four steps': steps.length > 4,
    'brings in negatives or decimals': [/−\d/, /\./].some(mark => mark.test(steps.join()) && !mark.test(itself)),
    'has a broken picture':
      labels.length === 0 || /NaN|undefined|Infinity|[{?]|what/.test(labels + description + places),
    // A question to count is shown without a second picture.
    'gives the answer away': !strategy.picture.isCounted && givesAnswerAway(question, strategy),
  };
  return Object.keys(faults).flatMap(fault => (faults[fault] ? `${itself} ${fault}` : []));
}

test.each(ALL_TOPICS.filter(({ lesson }) => lesson !== 'fact').map(topic => [topic.id, topic]))(
  '1,000 questions of %s have true steps, and a picture that can hide the answer',
  (_, topic) => {
    const different = new Map(deal([topic], 'medium', 'lessons', 1000).map(flat => [flat.text, typedQuestion(flat)]));
    expect([...different.values()].flatMap(faultsOf)).toEqual([]);
  },
);

test.each([
  ['4+7+6', ['4', '6', '7'], ['4', '6', '7']],
  ['3/4 of 24', ['6', '6', '6', '6', '24', '3', '4', '18'], ['24', '3', '4', '?']],
  ['8+4=?+5', ['8', '4', '7', '5'], ['8', '4', '?', '5']],
  ['57/8=? r ?', ['57', '8', '7', '1'], ['57', '8', '?', '?']],
  ['3-8', ['−3', '−5', '3', '0', '−5', '−8'], ['−8', '?', '0', '3']],
  ['250000+50000', ['300\u202f000', '250\u202f000', '50\u202f000'], ['?', '250\u202f000', '50\u202f000']],
  ['3.46 to the nearest 0.1', ['3,46', '3,4', '3,45', '3,5'], ['3,46', '?', '3,45', '?']],
  ['0.75=?%', ['0,75', '=', '75%'], ['0,75', '=', '?%']],
])("%s has its own numbers in the picture, with the language's decimal mark", (text, solved, unsolved) => {
  const question = readQuestion(text).value;
  expect([false, true].map(isUnsolved => drawn(strategyFor(question), isUnsolved, 'de').labels)).toEqual([
    solved,
    unsolved,
  ]);
});
