import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Gives a page `window.axe`, unless it has it. */
export async function addAxe(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
}

/** What axe finds wrong on a page, its frames aside: each rule with the elements that break it. `rules` narrows the search. */
export async function axeViolations(page, rules = undefined) {
  await addAxe(page);
  const { violations } = await page.evaluate(
    runOnly => window.axe.run({ iframes: false, resultTypes: ['violations'], runOnly }),
    rules,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(node => node.target).join('; ')}`);
}
