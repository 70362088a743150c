// Draws a question as a school book prints it.
import { h } from '@stencil/core';
import { pageLang } from '../../browser/nearest-lang';
import type { Sum } from '../../engine/questions/facts';
import { compound, fold, GAP, is, type Expression, type Form } from '../../engine/questions/notation/expression';
import { parse } from '../../engine/questions/notation/parse';
import { answerText } from '../../engine/questions/question-text';
import { treeOf } from '../../engine/questions/notation/question-tree';
import { orFault } from '../../engine/questions/notation/refusal';
import type { Question } from '../../engine/questions/question';
import { wordsOf } from '../../engine/questions/worded';
import { enEquations } from '../../locales/english/equations';
import { sayExpression, templateOf, writeExpression, writeNumber, type Wording } from '../../locales/equations';
import type { View } from '../frame/view';
import { drawCounters } from './counters';
import type { Drawn, Shown } from './shown';
import css from './typeset.css';

/** From this many digits, a number has a narrow space between its thousands. */
const GROUPED_FROM = 5;

/** The size of words and of a fraction's numbers in `typeset.css`. */
const SMALL = 0.7;

const WIDE = /[\u3000-\u9fff]/g;

/** An element's texts for equations. It also adds their styles, so call it while drawing. */
export function wordingOf(view: View): Wording {
  view.useTexts('equations');
  const { i18n, maths, element } = view.extend(enEquations, css);
  return { i18n, maths, lang: pageLang(element.host) };
}

function drawNumber(wording: Wording, number: string): Drawn {
  const isLong = number.split('.')[0].length >= GROUPED_FROM;
  const groups = isLong
    ? number.replace(/(\d)(?=(\d{3})+(\.|$))|\..*/g, (all, digit) => (digit ? `${digit} ` : all))
    : number;
  const [first, ...rest] = writeNumber(wording, groups).split(' ');
  // The space is a margin, so that a copied number has none.
  const written = [first, ...rest.map(group => <span class="thousands">{group}</span>)];
  return { written, length: number.length + rest.length / 3 };
}

function drawFraction([top, bottom]: readonly Drawn[]): Drawn {
  const written = (
    <span class="fraction">
      <span>{top.written}</span>
      <span class="fraction-bar">/</span>
      <span>{bottom.written}</span>
    </span>
  );
  return { written, length: SMALL * Math.max(top.length, bottom.length) + 1 };
}

function drawCompound(wording: Wording, form: Form, parts: readonly Drawn[]): Drawn {
  if (form === 'fraction') return drawFraction(parts);
  if (form === 'equals' && parts[1].length < 2) {
    // Otherwise a long question could leave its gap alone on the last line.
    const end = <span class="sum">= {parts[1].written}</span>;
    return { written: [parts[0].written, ' ', end], length: parts[0].length + 3 + parts[1].length };
  }
  const template = form === 'mixed' ? '{a}{b}' : templateOf(wording, form);
  const pieces = template.split(/\{([ab])\}/);
  const isPhrase =
    form !== 'multiply' && form !== 'divide' && pieces.some((piece, i) => i % 2 === 0 && /\p{L}/u.test(piece));
  // An Arabic phrase runs from right to left, though each number and sum in it does not.
  // A remainder is part of the sum, so its quotient stays beside the equals sign.
  const { dir } = wording.i18n;
  const isReversed = isPhrase && dir === 'rtl' && form !== 'remainder';
  const drawn = pieces.map((piece, i): Drawn => {
    if (i % 2 === 0) {
      const length = piece.replace(WIDE, '..').length * (isPhrase ? SMALL : 1);
      const words = (
        <span class="phrase" dir={dir === 'rtl' ? dir : undefined}>
          {piece.trimEnd()}
          {piece.endsWith(' ') && <span class="no-break"> </span>}
        </span>
      );
      return { written: piece && (isPhrase ? words : piece), length };
    }
    const part = parts[Number(piece === 'b')];
    return isReversed ? { ...part, written: <span dir="ltr">{part.written}</span> } : part;
  });
  const written = drawn.map(piece => piece.written);
  return {
    written: isReversed ? <span dir="rtl">{written}</span> : written,
    length: drawn.reduce((sum, piece) => sum + piece.length, 0),
  };
}

function draw(wording: Wording, expression: Expression, gap?: () => Drawn): Drawn {
  return fold(
    expression,
    number => (number === GAP && gap ? gap() : drawNumber(wording, number)),
    (parts, { form, parts: [first] }) =>
      form === 'count' ? drawCounters(Number(first)) : drawCompound(wording, form, parts),
  );
}

/** What goes in each gap of a question, in order. */
function answersTo(question: Question<Sum>): Expression[] {
  const answer = parse(answerText(question));
  return is(answer, 'remainder') ? [...answer.parts] : [answer];
}

/** A question in an author's words, which run in their own direction and wrap. Any answer comes after them. */
function showWords(wording: Wording, words: string, answer: Expression, fill?: (answer: Drawn) => Drawn): Shown {
  const filled = fill?.(draw(wording, answer));
  return {
    written: [<bdi class="words">{words}</bdi>, filled && [' ', filled.written]],
    said: filled ? `${words} ${sayExpression(wording, answer)}` : words,
    length: words.length,
  };
}

/**
 * A question in signs and in words. With `fill`, it is said with its answer, and each gap has what `fill` makes of
 * that gap's answer. Undefined for a stored question that this release cannot read.
 */
export function showQuestion(view: View, question: Question<Sum>, fill?: (answer: Drawn) => Drawn): Shown | undefined {
  const wording = wordingOf(view);
  const shown = orFault((): Shown => {
    const words = wordsOf(question.fact);
    if (words !== undefined) return showWords(wording, words, parse(answerText(question)), fill);
    const tree = treeOf(question);
    if (!fill) return { ...draw(wording, tree), said: sayExpression(wording, tree) };
    const [toDraw, toSay] = [answersTo(question), answersTo(question)];
    const solved = fold<Expression>(
      tree,
      number => (number === GAP && toSay.shift()) || number,
      (parts, { form }) => compound(form, ...parts),
    );
    const drawn = draw(wording, tree, () => fill(draw(wording, toDraw.shift() ?? GAP)));
    return { ...drawn, said: sayExpression(wording, solved) };
  });
  return typeof shown === 'string' ? undefined : shown;
}

/** A plain answer, such as `1 1/4`: drawn, in words, and on one line as it is typed. */
export function showAnswer(view: View, answer: string): (Shown & { typed: string }) | undefined {
  const wording = wordingOf(view);
  const read = orFault(() => [parse(answer)]);
  if (typeof read === 'string') return undefined;
  const [tree] = read;
  return {
    ...draw(wording, tree),
    said: sayExpression(wording, tree),
    typed: isolated(wording, writeExpression(wording, tree)),
  };
}

/** Keeps a number such as −5 or 1 1/4 in order inside a sentence that runs from right to left. */
export function isolated({ i18n }: Wording, number: string): string {
  return i18n.dir === 'rtl' && !/\p{L}/u.test(number) ? `\u2066${number}\u2069` : number;
}
