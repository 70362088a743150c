import { quantile } from './lab.js';

const LOADS = 7;
const PAIR = `<p>Try one: <math-question ask="4 × 6"></math-question></p>
  <math-question answer="24" unit="eggs">A box holds 6 eggs. How many are in 4 boxes?</math-question>`;

/** Runs in the page: the time from importing the element to the layout of all its questions, and of one answer. */
async function drawAndAnswer() {
  const timed = async action => {
    const start = performance.now();
    await action();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const drawing = await timed(async () => {
    await import('/lazy/math-question.js');
    await new Promise(done => setTimeout(done));
  });
  const { shadowRoot } = document.querySelector('math-question');
  shadowRoot.querySelector('input').value = '24';
  return [drawing, await timed(() => shadowRoot.querySelector('button').click())];
}

/** With a slow CPU, the median times to draw a page's questions and to answer one, for an even number of them. */
export async function measureQuestions(lab, count) {
  const [path, runs] = [lab.pageWith(`<meta charset="utf-8">${PAIR.repeat(count / 2)}`), []];
  for (let load = 0; load < LOADS; load++)
    runs.push(await lab.withPage(path, { slowCpu: true }, page => page.evaluate(drawAndAnswer)));
  const [drawing, answering] = [0, 1].map(place =>
    quantile(
      runs.map(run => run[place]),
      0.5,
    ),
  );
  return { drawing, answering };
}
