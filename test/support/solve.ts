// Works out answers from the English on screen, as a player does, without the engine.

/** The answer to a problem such as "7 × 8". */
export function answerTo(problem) {
  const [, a, sign, b] = /^(\d+) (\S) (\d+)$/.exec(problem);
  return { '+': +a + +b, '−': a - b, '×': a * b, '·': a * b, '÷': a / b, ':': a / b }[sign];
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
