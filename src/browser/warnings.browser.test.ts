import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../../test/support/browser';
import { call } from '../../test/support/play';

const kit = useBrowser();

const head = `<script>warnings = []; console.warn = text => warnings.push(text)</script>${SCRIPT}`;
const open = body => kit.open(body, { head, clock: true });

async function warningsOn(page) {
  await page.clock.runFor(5000);
  return page.evaluate(() => window.warnings);
}

test.for([
  ['<math-game dificulty="hard">', '<math-game>: "dificulty" is ignored. Did you mean "difficulty"?'],
  ['<mathmatic-race roundSeconds="10">', '<mathmatic-race>: "roundseconds" is ignored. Did you mean "round-seconds"?'],
  ['<mathmatic-race table="7">', '<mathmatic-race>: "table" is ignored. Did you mean "tables"?'],
  ['<mystery-number szie="400">', '<mystery-number>: "szie" is ignored. Did you mean "size"?'],
  [
    '<math-game tables="7">',
    '<math-game>: "tables" is ignored. It is an attribute of <math-quiz> and <mathmatic-race> and <math-board> and <math-worksheet>.',
  ],
  [
    '<div data-math-element="math-game" data-sead="a"></div>',
    '<math-game>: "data-sead" is ignored. Did you mean "data-seed"?',
  ],
  [
    '<math-game id="sums"></math-game><math-game id="race"></math-game><session-analysis for="#Race">',
    `<session-analysis>: for="#Race" matches no game's id. Did you mean "race"?`,
  ],
  [
    '<math-game id="sums"></math-game><p id="game"><session-analysis for="game">',
    `<session-analysis>: for="game" matches no game's id. Did you mean "sums"?`,
  ],
  ['<session-analysis for="game">', `<session-analysis>: for="game" matches no game's id.`],
])('%s is named once', async ([markup, warning]) => {
  const page = await open(markup);
  await page.evaluate(() => document.body.append(...document.body.children));
  expect(await warningsOn(page)).toEqual([warning]);
});

test('an attribute that a script sets later is checked too', async () => {
  const page = await open('<math-game></math-game>');
  await page.locator('math-game').evaluate(game => game.setAttribute('question', '5'));
  await call(page, 'start');
  expect(await warningsOn(page)).toEqual(['<math-game>: "question" is ignored. Did you mean "questions"?']);
});

test('the page’s own attributes, and a game that arrives a moment late, are met with silence', async () => {
  const own = `id="x" class="a" style="margin:0" title="t" lang="en" dir="ltr" role="group" slot="s" part="p" name="n" tabindex="-1"
    hidden translate="no" itemprop="i" onclick="" key="1" ref="r" is="x" data-seed="1" data-size aria-label="l" v-for="a" :seed="s" x-size
    @math-end="f" hx-target="b" ng-model="m" _ngcontent-c1 course="7b" widget-id="4"`;
  const page = await open(
    `<mathmatic-race ${own}></mathmatic-race><session-analysis for="late" ${own}></session-analysis>`,
  );
  await page.clock.runFor(500);
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<math-game id="late"></math-game>'));
  expect(await warningsOn(page)).toEqual([]);
});
