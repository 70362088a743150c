// Reads text into a tree. From loosest to tightest: =, rounding and remainders, + −, × ÷, phrases, a minus sign, powers.
import { isWithin } from '../../core/numbers';
import { MAX_COUNTERS, MAX_DEPTH } from '../limits';
import { compound, GAP, is, type Expression, type Form } from './expression';
import { refuse } from './refusal';
import { plainSigns } from './signs';

const FRACTION = /^(?:(\d+) )?(\d+|\?)\/(\d+|\?)$/;

/** A fraction or mixed number, a number with spaces between its thousands, any other number, a word, or a sign. */
const TOKEN =
  /(?:\d+ )?(?:\d+|\?)\/(?:\d+|\?)(?!\.?\d)|[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?(?!\d)|\d*\.\d+|\d+|[a-z]+|\S/g;

type Signs = Readonly<Record<string, Form>>;

function numberOrGap(token: string = ''): string {
  if (token !== GAP && !/^[\d. ]*\d$/.test(token)) refuse('unreadable');
  return token.replace(/ |^0+(?=\d)/g, '').replace(/^\./, '0.');
}

function fractionIn([, whole, top, bottom]: readonly string[]): Expression {
  const fraction = compound('fraction', numberOrGap(top), numberOrGap(bottom));
  if (!whole) return fraction;
  return Number(top) >= Number(bottom) ? refuse('unreadable') : compound('mixed', numberOrGap(whole), fraction);
}

/** A picture of some counters, which two ten-frames must hold. */
function counted(token?: string): Expression {
  const number = numberOrGap(token);
  return isWithin(Number(number), 1, MAX_COUNTERS) ? compound('count', `${Number(number)}`) : refuse('unreadable');
}

class Parser {
  private depth = 0;

  constructor(private readonly tokens: string[]) {}

  all(): Expression {
    const left = this.take({ count: 'count' }) ? counted(this.tokens.shift()) : this.side();
    const whole = this.take({ '=': 'equals' }) ? compound('equals', left, this.side()) : left;
    return this.tokens.length === 0 ? whole : refuse('unreadable');
  }

  private take(signs: Signs): Form | undefined {
    return Object.hasOwn(signs, this.tokens[0]) ? signs[this.tokens.shift() as string] : undefined;
  }

  /** Operands with signs between them, joined from the left. */
  private chain(signs: Signs, operand: () => Expression): Expression {
    let left = operand();
    for (let form; (form = this.take(signs));) left = compound(form, left, operand());
    return left;
  }

  private side(): Expression {
    const sum = this.sum();
    const form = this.take({ nearest: 'round', r: 'remainder' });
    return form ? compound(form, sum, numberOrGap(this.tokens.shift())) : sum;
  }

  private sum(): Expression {
    const product = (): Expression =>
      this.chain({ '×': 'multiply', '÷': 'divide', '/': 'divide' }, () => this.phrase());
    return this.chain({ '+': 'add', '-': 'subtract' }, product);
  }

  private phrase(): Expression {
    const form = this.take({ half: 'half', double: 'double' });
    if (form) return compound(form, this.phrase());
    const share = this.take({ '-': 'negative' }) ? compound('negative', this.power()) : this.power();
    const isShare = typeof share === 'string' ? /[?.]/.test(share) : is(share, 'fraction', 'mixed', 'percent');
    return isShare && this.take({ of: 'of' }) ? compound('of', share, this.phrase()) : share;
  }

  private power(): Expression {
    const base = this.atom();
    // In 3/4² and 1/2%, the sign could belong to the whole fraction or to its bottom.
    const form = !is(base, 'fraction', 'mixed') && this.take({ '²': 'square', '³': 'cube', '%': 'percent' });
    return form ? compound(form, base) : base;
  }

  private atom(): Expression {
    const token = this.tokens.shift();
    const fraction = FRACTION.exec(token as string);
    if (token !== '(') return fraction ? fractionIn(fraction) : numberOrGap(token);
    if (++this.depth > MAX_DEPTH) refuse('too-deep');
    const inside = this.sum();
    this.depth--;
    return this.tokens.shift() === ')' ? compound('brackets', inside) : refuse('unreadable');
  }
}

/** The tree of an equation, or of one side. It refuses what it cannot read. Decimals must have a point. */
export function parse(text: string): Expression {
  return new Parser([...plainSigns(text).matchAll(TOKEN)].map(([token]) => token)).all();
}
