// Reads worksheets as they are printed.

/** The questions of each page, with a question mark for the box. */
export const questionsOn = page =>
  page
    .locator('.paper.questions')
    .evaluateAll(pages =>
      pages.map(paper =>
        [...paper.querySelectorAll('.sum')].map(sum =>
          [...sum.childNodes]
            .map(node => (node.className === 'box' ? '?' : (node instanceof Text && node.data) || ''))
            .join(''),
        ),
      ),
    );

/** How many pages the browser prints on some paper. */
export async function printedPages(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}
