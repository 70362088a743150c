// A teacher's whole week in their own language. Each screen is searched for words that no translation has.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { useBrowser } from '../../test/support/browser';
import { printedPages } from '../../test/support/paper';
import { answerProblem, part, press } from '../../test/support/play';
import { visitHosted } from '../../test/support/site';
import { backToTasks, openTask, pickPupil } from '../../test/support/week';

const kit = useBrowser();

const latinWordsIn = text => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];

/** The words of a language's translations, without their keys and placeholders, and those that `Intl` writes. */
function wordsOf(lang) {
  const xliff = readFileSync(`src/locales/xliff/${lang}.xlf`, 'utf8');
  const targets = [...xliff.matchAll(/<target>(.*?)<\/target>/gs)].map(([, text]) =>
    text.replace(/<x [^>]*>|\{\w+,[^{]*|\} \w+ \{/g, ' '),
  );
  const files = readdirSync('src/locales', { recursive: true }).filter(file => file.endsWith(`/${lang}.ts`));
  const texts = files.flatMap(file =>
    readFileSync(`src/locales/${file}`, 'utf8')
      .replace(/^import .*|\{\w+\}|\\u..../gm, ' ')
      .match(/'.*'/g),
  );
  const languages = ['en', ...LANGUAGES].flatMap(tag =>
    [lang, tag].map(reader => new Intl.DisplayNames(reader, { type: 'language' }).of(tag)),
  );
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2026, month).toLocaleString(lang, { month: 'short' }),
  );
  return [...targets, ...texts, ...languages, ...months].flatMap(text => latinWordsIn(text ?? ''));
}

/** Runs in the page: all that can be read or heard on it, in shadow roots too, apart from code and addresses. */
function readPage() {
  const textsOf = node => {
    if (node instanceof Text) return node.data;
    if (node.matches?.('script, style, noscript, template, pre, code, textarea, [hidden]')) return [];
    const labels = ['aria-label', 'title', 'placeholder', 'label', 'alt'].map(name => node.getAttribute?.(name) ?? '');
    return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsOf)];
  };
  return [document.title, ...textsOf(document.body)].join('\n').replace(/\S*(school\.example|\.html|\.js)\S*/g, '');
}

const WEEKS = [
  ['fr', 'ltr', { width: 1100, height: 800 }, 'Nom;Prénom\nDUPONT;Marie\nMARTIN;Hugo\nPETIT;Marie\nDURAND;Léa'],
  ['ar', 'rtl', { width: 320, height: 640 }, 'الاسم\nمريم خالد\nعمر سعيد\nمريم حسن\nعبد الله علي'],
];

test.for(WEEKS)(
  'a week in %s shows no English, from the register to the parents’ sheets',
  async ([lang, dir, viewport, register]) => {
    const known = new Set([...wordsOf(lang), ...latinWordsIn(register)]);
    const visit = address => visitHosted(kit, address, { locale: lang, viewport, hasTouch: dir === 'rtl' });
    const check = async (page, screen) => {
      const foreign = [...new Set(latinWordsIn(await page.evaluate(readPage)))].filter(word => !known.has(word));
      const layout = await page.evaluate(() => [document.dir, document.documentElement.scrollWidth <= innerWidth]);
      expect.soft({ screen, foreign, layout }).toEqual({ screen, foreign: [], layout: [dir, true] });
    };
    const page = await visit('class.html');
    const click = async (selector, on = page) => {
      await on.keyboard.press('Shift');
      await on.locator(selector).first().click();
    };
    const show = async (selector, screen) => {
      await click(selector);
      await check(page, screen);
    };
    await page.evaluate(() => (window.print = () => undefined));
    await click('#list summary');
    await page.fill('#class-list', register);
    await show('#list .buttons button', 'class list');
    await click('#groups summary');
    for (const i of [0, 1, 2, 3])
      await page
        .locator('.group-choice')
        .nth(i)
        .getByRole('radio')
        .nth(1 + (i % 3))
        .check();
    await check(page, 'groups');
    await click('#set-week');
    for (const [i, table] of [2, 3, 5, 6, 7, 8].entries())
      await page.locator('.task select').nth(i).selectOption(`game=math-quiz&topics=times-${table}&teach=true`);
    await check(page, 'plan');
    await click('#plan .main');
    await show('#week details details summary', 'links');
    for (const sheet of ['door', 'cards']) {
      await show(`#print-${sheet}`, sheet);
      await page.goBack();
    }

    const tablet = await visit(await page.inputValue('#named-link'));
    await tablet.locator('.tile').first().waitFor();
    await check(tablet, 'tiles');
    await pickPupil(tablet, 3);
    await openTask(tablet, 0);
    await press(tablet, 'start');
    await answerProblem(tablet, false);
    await check(tablet, 'lesson');
    await tablet.locator('math-quiz').evaluate(quiz => quiz.end());
    await backToTasks(tablet);
    await click('.hand-in', tablet);
    await part(tablet, 'code-summary').waitFor();
    await check(tablet, 'hand-in');
    await tablet.evaluate(() => (navigator.clipboard.writeText = async text => (window.copied = text)));
    await click('[part~=hand-in-button]:has-text("' + (lang === 'fr' ? 'Copier' : 'نسخ') + '")', tablet);
    const pasted = await tablet.evaluate(() => window.copied);

    await page.evaluate(text => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, pasted);
    await expect.poll(() => page.locator('.missing li').count()).toBe(3);
    await show('#handed-in .quiet', 'marks from paper');
    await page
      .locator('.paper-marks input')
      .nth(1)
      .fill(lang === 'fr' ? '7,5' : '٧');
    await show('#work .main', 'report');
    expect(await page.locator('.missing li').count()).toBe(2);
    for (const pupil of [0, 1]) {
      await show(`[data-pupil] >> nth=${pupil}`, 'sheet for parents');
      expect(await printedPages(page, 'A4')).toBe(1);
      await page.goBack();
    }
    await click('#print-sheets');
    await page.locator('math-worksheet [part~=page]').first().waitFor();
    await check(page, 'worksheets');

    for (const address of ['index.html', 'build.html', 'board.html', 'sheet.html?topics=times-7']) {
      await tablet.goto(new URL(address, tablet.url()).href);
      await tablet.locator('nav').waitFor();
      await tablet.waitForLoadState('networkidle');
      await check(tablet, address);
    }
  },
);
