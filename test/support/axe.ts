import axe from 'axe-core';

/** What axe finds wrong on a page, its frames aside: each rule with the elements that break it. */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(node => node.target).join('; ')}`);
}
