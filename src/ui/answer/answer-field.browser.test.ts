import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { tap } from '../../../test/support/click';
import { enter, part, press, sessionOf, textOf } from '../../../test/support/play';
import { TYPED_NUMBERS } from '../../../test/support/typed-numbers';

const kit = useBrowser();

async function started(attributes = '', options) {
  const page = await kit.open(`<mathmatic-race round-seconds="off" ${attributes}></mathmatic-race>`, options);
  await press(page, 'start');
  return page;
}

const givens = async page => (await sessionOf(page)).attempts.map(attempt => attempt.given);

test('each typed number is an answer, and other text gets a hint and stays', async () => {
  const page = await started();
  const expected = [];
  for (const [lang, typed, value] of TYPED_NUMBERS) {
    await page.evaluate(tag => (document.documentElement.lang = tag), lang);
    await enter(page, typed);
    if (value !== null) expected.push(value);
    const hinted = (await textOf(page, 'feedback')) === 'Type a whole number, like 12.';
    expect([await givens(page), hinted, await part(page, 'answer').inputValue()], typed).toEqual([
      expected,
      value === null,
      value === null ? typed : '',
    ]);
  }
});

test('the field is plain text with autofill off', async () => {
  const field = part(await started(), 'answer');
  expect(
    await field.evaluate(({ type, autocomplete, inputMode, spellcheck }) => [
      type,
      autocomplete,
      inputMode,
      spellcheck,
    ]),
  ).toEqual(['text', 'off', 'numeric', false]);
});

test('a held Enter, and the Enter that confirms IME text, submit nothing', async () => {
  const page = await started();
  await page.keyboard.type('1');
  await page.keyboard.down('Enter');
  await page.keyboard.type('2');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  for (const ime of [{ isComposing: true }, { keyCode: 229 }])
    await part(page, 'answer').dispatchEvent('keydown', { key: 'Enter', ...ime });
  expect([await givens(page), await part(page, 'answer').inputValue()]).toEqual([[1], '2']);
});

test('a touch screen gets the keypad in place of the system keyboard', async () => {
  const page = await started('', { hasTouch: true, isMobile: true });
  for (const name of ['4', '9', 'Delete', '0', 'Check']) await tap(page.getByRole('button', { name, exact: true }));
  expect([await givens(page), await part(page, 'answer').getAttribute('inputmode')]).toEqual([[40], 'none']);
});

test('`keypad` applies at once, and keeps what is typed', async () => {
  const page = await started();
  await page.keyboard.type('12');
  for (const [keypad, count] of [
    ['ON', 1],
    ['off', 0],
  ]) {
    await page.locator('mathmatic-race').evaluate((race, value) => race.setAttribute('keypad', value), keypad);
    expect([await part(page, 'keypad').count(), await part(page, 'answer').inputValue()]).toEqual([count, '12']);
  }
});

test('the keypad types and erases at the caret, and over a selection', async () => {
  const page = await started('keypad="on"');
  const field = part(page, 'answer');
  const after = async (start, end, name) => {
    await field.evaluate((input, span) => span[0] !== null && input.setSelectionRange(...span), [start, end]);
    await page.getByRole('button', { name, exact: true }).click();
    return field.inputValue();
  };
  await page.keyboard.type('13');
  expect([
    await after(0, 0, '2'),
    await after(null, null, '5'),
    await after(null, null, 'Delete'),
    await after(0, 0, 'Delete'),
    await after(1, 2, '9'),
    await after(0, 2, 'Delete'),
  ]).toEqual(['213', '2513', '213', '213', '293', '3']);
});

test.for(['prompt', 'title', 'track', 'points', 'feedback', 'frame'])(
  'typing still reaches the field after a click on the %s',
  async name => {
    const page = await started();
    await page.keyboard.type('1\n4');
    await part(page, name).click(name === 'frame' ? { position: { x: 6, y: 250 } } : {});
    await page.keyboard.type('2');
    expect(await part(page, 'answer').inputValue()).toBe('42');
  },
);

test('a click on the problem brings typing back from elsewhere on the page, and the header slot keeps its own', async () => {
  const page = await kit.open(
    '<mathmatic-race round-seconds="off"><textarea slot="header"></textarea></mathmatic-race>',
  );
  await press(page, 'start');
  await page.locator('textarea').click();
  await page.keyboard.type('1');
  await press(page, 'prompt');
  await page.keyboard.type('2');
  expect([await page.locator('textarea').inputValue(), await part(page, 'answer').inputValue()]).toEqual(['1', '2']);
});

test('an answer typed while End Game has the focus goes to the field, and ends nothing', async () => {
  const page = await started();
  await part(page, 'end').focus();
  await page.keyboard.type('42\n');
  expect([await givens(page), (await sessionOf(page)).outcome]).toEqual([[42], 'playing']);
});
