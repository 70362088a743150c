import { quantile, snippet } from './lab.js';

const SAMPLES = 100;

function definePlayer() {
  const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
  const root = () => document.getElementById('game').shadowRoot;
  let turn = 0;

  // Makes every press but the last, and returns a function that makes that one. The race's answers are 0, so that it
  // never ends.
  function prepare() {
    const field = root().querySelector('input');
    if (field) {
      field.value = '0';
      return () => field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    }
    const keys = root().querySelectorAll('[part~=number]');
    keys[++turn % 9].click();
    return () => keys[(turn + 1 + (turn % 7)) % 9].click();
  }

  window.skip = count => Array.from({ length: count }, () => prepare()()).length;

  /** Times answers from the press to the laid-out next question, each from a quiet page. */
  window.sample = async count => {
    const results = [];
    for (let i = 0; i < count; i++) {
      const press = prepare();
      await new Promise(quiet => setTimeout(quiet, 200));
      await frame();
      const prompt = () => root().querySelector('[part=prompt]');
      const [asked, began] = [prompt().textContent, performance.now()];
      press();
      prompt().getBoundingClientRect();
      const ms = performance.now() - began;
      results.push({
        ms,
        next: await new Promise(seen => requestAnimationFrame(() => seen(prompt().textContent !== asked))),
      });
    }
    return results;
  };
}

/** The cost of an answer at 4× CPU slowdown with a live analysis, around answer 50 and around answer 5,000. */
export function measureAnswering(lab, tag, attributes) {
  const body = `${snippet(tag, `id="game" seed="bench" ${attributes}`)}<session-analysis for="game"></session-analysis>`;
  return lab.withPage(
    lab.pageWith(`<body style="display:flex">${body}`),
    { before: definePlayer },
    async (page, devtools) => {
      const sample = async () => {
        await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
        const results = await page.evaluate(count => window.sample(count), SAMPLES);
        await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        const times = results.map(({ ms }) => ms);
        return {
          median: quantile(times, 0.5),
          p95: quantile(times, 0.95),
          late: results.filter(({ next }) => !next).length,
        };
      };
      await page.evaluate(() => document.getElementById('game').start());
      const early = await sample();
      await page.evaluate(count => window.skip(count), 5000 - 1.5 * SAMPLES);
      return { early, late: await sample() };
    },
  );
}
