// Reads worksheets as they are printed.

/** The papers that a worksheet must fit, each with the CSS pixels that it has inside margins of 12 mm. */
const PAPERS = [
  ['A4', 703, 1032],
  ['Letter', 725, 965],
  ['A5', 469, 703],
];

/** A question with as many characters as are allowed. */
export const LONGEST_QUESTION = '(1234 + 5678) × 2 + 1000 − 250 × 4 + 3600 ÷ 12 + 9 × 111 = ?';

/** Thirty questions, of every form. */
export const MIXED_LIST = `3.4x10, 0.3+0.7, 34/100, 3-8, -4+6, 2+3x4, (2+3)x4, 4+7+6, 7², 3/4 of 24, 25% of 80,
  half of 70, double 35, 1/5+2/5, 3/4 = ?/12, 3 + ? = 10, 8 + 4 = ? + 5, 57 ÷ 8 = ? r ?, 4698 to the nearest 100,
  250000+50000, 1/2+3/4, 3.46 to the nearest 0.1, 3/4 = ?%, 7x8, 8x7, 0.75 = ?/4, 100 ÷ 7 = ? r ?, 5/6-1/3, 56/8,
  ${LONGEST_QUESTION}`.replace(/,\s+/g, ',');

/** The questions of each page, with a question mark for each box. It waits for the first page. */
export async function questionsOn(page) {
  const pages = page.locator('.paper.questions');
  await pages.first().waitFor();
  return pages.evaluateAll(papers => {
    const read = node => (node.className === 'gap' ? '?' : (node.data ?? [...node.childNodes].map(read).join('')));
    return papers.map(paper => [...paper.querySelectorAll('li > .sum')].map(read));
  });
}

/** How many pages the browser prints on some paper. */
export async function printedPages(page, format, landscape = false) {
  return (await page.pdf({ format, landscape })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

/** The questions, the keys and the names that stick out of their place, as printed on paper of the window's size. */
export async function overflowsOn(page) {
  await page.emulateMedia({ media: 'print' });
  const found = await page.locator('.paper :is(li, ol, .top), .paper.questions').evaluateAll(boxes =>
    boxes
      .filter(
        box =>
          box.scrollWidth > box.clientWidth + 1 ||
          // A tall script's letters may reach beyond their line, so the rows are measured and not the ink.
          [...box.children].some(
            child => child.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1,
          ),
      )
      .map(box => box.textContent),
  );
  await page.emulateMedia({ media: null });
  return found;
}

/** Prints on each paper, both ways up. Gives each count of pages that came out, and all that sticks out on any. */
export async function onEveryPaper(page) {
  await page.locator('.paper').first().waitFor();
  const [pages, overflows] = [new Set(), []];
  for (const [format, short, long] of PAPERS) {
    for (const landscape of [false, true]) {
      pages.add(await printedPages(page, format, landscape));
      await page.setViewportSize(landscape ? { width: long, height: short } : { width: short, height: long });
      overflows.push(...(await overflowsOn(page)).map(text => `${format}${landscape ? ' landscape' : ''}: ${text}`));
    }
  }
  return { pages: [...pages], overflows };
}
