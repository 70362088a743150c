// Finds topics by the words that teachers use for them.
import { msg } from '@lit/localize';
import { questionText } from '../../engine/questions/question-text';
import { readQuestion } from '../../engine/questions/notation/read-question';
import { exampleOf } from '../../engine/topics/example';
import type { TopicEntry } from '../../engine/topics/topic';
import { ALL_TOPICS, topicOf, yearId } from '../../engine/topics/topics';
import { hasWord, plainText, wordsIn } from './search-words';
import { tableIn, topicLabel, YEARS } from './topics';

/** More words for the topics whose ids match. Other languages have the commonest, beside the topics' names. */
const OTHER_WORDS: readonly (readonly [RegExp, string])[] = [
  [
    /^add|one-more|large|unlike|negatives/,
    '+ ' +
      msg('adding addition plus sums total altogether', {
        desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
      }),
  ],
  [
    /subtract|one-more|large|unlike|negatives/,
    '− ' +
      msg('subtracting subtraction taking take away takeaway minus difference', {
        desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
      }),
  ],
  [
    /^times|scaled|decimals-10/,
    '× ' +
      msg('times multiplying multiplication multiples product lots', {
        desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
      }),
  ],
  [
    /divide|scaled|remainders|decimals-10/,
    '÷ ' +
      msg('divided dividing division sharing share grouping', {
        desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
      }),
  ],
  [
    /^(times|divide)-\d+$/,
    msg('timestables tables facts', {
      desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
    }),
  ],
  [/^(add|subtract)-\d+$/, 'facts within'],
  [
    /bonds|next-ten/,
    msg('number bonds pairs complements friends making make missing', {
      desc: 'Never shown. Words that teachers type to search for such topics, with spaces between.',
    }),
  ],
  [/crossing/, 'bridging crossing through regrouping exchanging exchange carrying borrowing'],
  [/2digit/, 'two'],
  [/3digit|place-value/, 'three digits hundreds'],
  [/place-value|10-100|large/, 'place value'],
  [/place-value/, 'partitioning expanded units'],
  [/10-100/, 'powers ten hundred'],
  [/^count/, 'subitising subitizing dots ten frames how many'],
  [/doubles/, 'doubling twice'],
  [/halves/, 'half halving halve'],
  [/fractions-of|percentages-of/, 'amounts quantity quantities'],
  [/fractions/, 'numerators denominators quarters thirds'],
  [/equivalent/, 'equivalence equivalents converting conversion'],
  [/decimal/, 'decimals tenths hundredths point'],
  [/round/, 'nearest estimating'],
  [/balance/, 'balancing balance equals equations missing number algebra'],
  [/squares/, 'squared cubed powers indices exponents'],
  [/large/, 'thousands millions big'],
  [/negatives/, 'integers below zero temperature directed'],
  [/order-of/, 'bodmas bidmas pemdas brackets parentheses'],
  [/^year/, 'mixed everything all review revision arithmetic'],
];

/** "year 4", "Y4", "grade 3", "age 8", "ages 8–9" or "8 year olds". Spanish's "y 4" is "and 4". */
const YEAR_OR_AGE = /\b(year|yr|y(?=\d)|grade|age[sd]?) ?(\d+)(?: ?(?:[-–]|to) ?(\d+))?|(\d+)[ -]years?[ -]olds?/;

const knownExamples = new Map<string, string>();

/** A topic's example, in the plain form. */
export function exampleText(topic: TopicEntry): string {
  const text = knownExamples.get(topic.id) ?? questionText(exampleOf(topic));
  knownExamples.set(topic.id, text);
  return text;
}

/** The school years that a search names, or else all of them. */
function yearsIn(search: string): number[] {
  const [found, kind = 'age', from, to, age] = YEAR_OR_AGE.exec(search) ?? [];
  if (!found) return [...YEARS];
  const first = Number(from ?? age);
  // A pupil of 8 may be in Year 3 or Year 4. America's grades are one behind England's years.
  const offset = Number(kind === 'grade');
  const [low, high] = kind.startsWith('age')
    ? [first - (to ? 4 : 5), to ? Number(to) - 5 : first - 4]
    : [first + offset, Number(to ?? first) + offset];
  return YEARS.filter(year => year >= low && year <= high);
}

const knownWords = new Map<string, string[]>();

function wordsFor(id: string, example: string): string[] {
  const others = OTHER_WORDS.filter(([ids]) => ids.test(id)).map(([, words]) => words);
  // The ages in a mix's name are not numbers that it asks about.
  const name = id.startsWith('year') ? plainText(topicLabel(id)).replace(/\d/g, '') : topicLabel(id);
  return wordsIn([name, example, ...others].join(' '));
}

function hasWords(id: string, example: string, wanted: readonly string[]): boolean {
  const words = knownWords.get(id + example) ?? wordsFor(id, example);
  knownWords.set(id + example, words);
  return wanted.every(word => hasWord(words, word));
}

/** The ids of the mixes and topics that a search finds, youngest first. A sum such as `38 + 7` finds those that ask it. */
export function findTopics(text: string): string[] {
  const search = text.trim().toLowerCase();
  const read = readQuestion(search);
  const exact = ALL_TOPICS.filter(topic => topic.id === search || (read.ok && topicOf(read.value, [topic])));
  if (exact.length > 0) return exact.map(({ id }) => id);
  const mix = YEARS.map(yearId).find(id => plainText(topicLabel(id)) === plainText(search));
  if (mix) return [mix];
  const years = yearsIn(search);
  // "Doubles and halves" asks for both.
  const asked = search
    .replace(YEAR_OR_AGE, ' ')
    .split(/[,&،、，]|\b(?:and|or)\b/)
    .map(wordsIn)
    .filter(words => words.length > 0);
  const fits = (id: string, example: string): boolean =>
    asked.length === 0 || asked.some(words => hasWords(id, example, words));
  const matching = (exampleFor: (topic: TopicEntry) => string): string[] =>
    years.flatMap(year => [
      ...(fits(yearId(year), '') ? [yearId(year)] : []),
      ...ALL_TOPICS.filter(topic => topic.year === year && fits(topic.id, exampleFor(topic))).map(({ id }) => id),
    ]);
  // An example's numbers are there by chance, so they count only when no name matches.
  const named = matching(() => '');
  return named.length > 0 ? named : matching(topic => (tableIn(topic.id) ? '' : exampleText(topic)));
}
