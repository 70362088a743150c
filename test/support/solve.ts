// Works out answers from the English on screen, as a player does, without the engine.

/** The answer to a problem such as "7 × 8", or to a question such as "3 + ? = 10". */
export function answerTo(problem) {
  const [, a, sign, b, result] = /^(\d+|\?) (\S) (\d+|\?)(?: = (\d+|\?))?$/.exec(problem);
  const apply = (x, y) => ({ '+': +x + +y, '−': x - y, '×': x * y, '·': x * y, '÷': x / y, ':': x / y })[sign];
  if (a !== '?' && b !== '?') return apply(a, b);
  for (let n = 0; n < 100_000; n++) if (apply(a === '?' ? n : a, b === '?' ? n : b) === Number(result)) return n;
  throw new Error(`${problem} has no answer.`);
}

/** Two different buttons that make a Puzzle Number, or that miss it. */
export function pairFor(puzzleNumber, right = true) {
  if (!right) return puzzleNumber === 3 ? [1, 3] : [1, 2];
  const first = Math.max(1, Math.floor((puzzleNumber - 1) / 2));
  return [first, puzzleNumber - first];
}

const STEPS = [
  [/^Add (\d+)$/, (value, n) => value + n],
  [/^Subtract (\d+)$/, (value, n) => value - n],
  [/^Double it$/, value => value * 2],
  [/^Halve it$/, value => value / 2],
  [/^Multiply by (\d+)$/, (value, n) => value * n],
  [/^Divide by (\d+)$/, (value, n) => value / n],
  [/^Subtract it from (\d+)$/, (value, n) => n - value],
];

/** Where a trick's cards, such as "Add 4", lead from a number. */
export function followSteps(steps, number) {
  return steps.reduce((value, step) => {
    const [pattern, apply] = STEPS.find(([known]) => known.test(step));
    return apply(value, Number(pattern.exec(step)[1]));
  }, number);
}
