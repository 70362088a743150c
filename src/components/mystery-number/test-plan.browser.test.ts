// Runs each case in a browser, and writes docs/contributors/test-plan.md from what it saw: `npx vitest run test-plan -u`.
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { enter, readCards, sessionOf } from '../../../test/support/play';

const kit = useBrowser();

const button = name => ({ says: `“${name}”`, act: page => page.getByRole('button', { name, exact: true }).click() });
const times = (count, action) => Array(count).fill(action);
const type = text => ({ says: text ? `type \`${text}\`, Enter` : 'Enter', act: page => enter(page, text) });
const thinkOf = (number, spell = String) => ({
  says: `think of ${number}, “Next” through the steps, type the result${spell === String ? '' : ` as \`${spell('n')}\``}`,
  act: async page => enter(page, spell((await readCards(page, number)).result)),
});
const toQuestion = { says: '“Next” through the steps', act: page => readCards(page, 1) };
const [next, back, cancel] = ['Next', 'Back', 'Cancel'].map(button);

const notMine = button('That’s not my number');

const [EASY, MEDIUM, HARD] = ['easy', 'medium', 'hard'].map(difficulty => `difficulty="${difficulty}"`);
const ASK = 'What number do you have now?';
const HINT = `Type a whole number, like 12. / ${ASK}`;
const revealed = number => `Your mystery number is ${number} / Play again?`;
const impossible = given => `Hmm, no number from 1 to 10 leads to ${given}. Check the steps and try again. / ${ASK}`;

// Attributes, actions after Start, the messages on show, the marks recorded, and the reason.
const SECTIONS = {
  'Black-box, typical': [
    ['', [], 'How hard should it be?', '', 'The player chooses when no difficulty is set'],
    ['', [button('Medium')], 'Think of a whole number from 1 to 20', '', 'The choice sets the range'],
    [EASY, [thinkOf(7)], revealed(7), '✓', 'An ordinary easy trick'],
    [MEDIUM, [thinkOf(13)], revealed(13), '✓', 'An ordinary medium trick'],
    [HARD, [thinkOf(64)], revealed(64), '✓', 'An ordinary hard trick'],
    [EASY, [next, back], 'Think of a whole number from 1 to 10', '', 'Back returns to the card before'],
    [EASY, [thinkOf(2), button('Yes'), thinkOf(9)], revealed(9), '✓✓', 'Yes starts another trick'],
    [EASY, [thinkOf(2), button('No')], 'Thanks for playing! / 1 number revealed', '✓', 'No ends the game'],
    [EASY, [toQuestion, type('seven')], HINT, '', 'Text is no number, and costs nothing'],
    [
      EASY,
      [thinkOf(7), notMine, type('6')],
      `From 6 the steps lead to 12, not 14. Which step went differently for you? / Play again?`,
      '✕',
      'A disputed reveal is withdrawn',
    ],
  ],
  'Black-box, borderline': [
    [EASY, [thinkOf(1)], revealed(1), '✓', 'The lowest number'],
    [EASY, [thinkOf(10)], revealed(10), '✓', 'The highest easy number'],
    [HARD, [thinkOf(100)], revealed(100), '✓', 'The highest hard number'],
    [EASY, [thinkOf(0)], impossible(0), '✕', 'Just below the range'],
    [EASY, [thinkOf(11)], impossible(22), '✕', 'Just above the range'],
    [EASY, [toQuestion, type('')], HINT, '', 'An empty field is not 0'],
    [EASY, [toQuestion, type('4.5')], HINT, '', 'A fraction is no whole number'],
    [EASY, [toQuestion, type('-3')], impossible(-3), '✕', 'A negative number is read, but no trick gives it'],
    [EASY, [thinkOf(5, n => ` 0${n}.0 `)], revealed(5), '✓', 'Spaces, a leading zero and a zero fraction are read'],
    [
      EASY,
      [thinkOf(7), notMine, type('11')],
      'Type a number from 1 to 10. / Which number did you think of?',
      '✓',
      'The player’s own number is above the range',
    ],
    [EASY, [thinkOf(7), notMine, type('7')], revealed(7), '✓', 'The player’s own number is the one revealed'],
    [EASY, [thinkOf(7), notMine, back], revealed(7), '✓', 'Back leaves the reveal as it was'],
    ['', [cancel], 'Play again?', '', 'Cancel at the choice'],
    ...[0, 1, 2, 3, 4].map(step => [
      EASY,
      [...times(step, next), cancel],
      'Play again?',
      '',
      `Cancel at card ${step + 1} of 5`,
    ]),
    [EASY, [cancel, button('No')], 'Thanks for playing! / 0 numbers revealed', '', 'Leaving with no reveal'],
  ],
  'White-box, typical': [
    [`${EASY} operations="add"`, [thinkOf(4)], revealed(4), '✓', 'The inverse of `add`'],
    [`${EASY} operations="subtract double"`, [thinkOf(4)], revealed(4), '✓', 'The inverses of `subtract` and `double`'],
    [`${MEDIUM} operations="multiply halve"`, [thinkOf(9)], revealed(9), '✓', 'The inverses of `multiply` and `halve`'],
    [`${HARD} operations="multiply divide"`, [thinkOf(37)], revealed(37), '✓', 'The inverse of `divide`'],
    [`${HARD} operations="subtract-from"`, [thinkOf(37)], revealed(37), '✓', '`subtract-from` is its own inverse'],
    [
      '',
      [button('Easy'), cancel, button('Yes')],
      'How hard should it be?',
      '',
      'A new trick forgets the chosen difficulty',
    ],
  ],
  'White-box, borderline': [
    [EASY, [thinkOf(4.5)], impossible(9), '✕', 'Undoing gives a fraction inside the range, which is never shown'],
    [EASY, [toQuestion, type('999999999999')], impossible(999999999999), '✕', 'The longest number that is read'],
    [EASY, [toQuestion, type('1234567890123')], HINT, '', 'One digit more is not read'],
    [
      EASY,
      [toQuestion, type('999'), ...times(4, back), thinkOf(3)],
      revealed(3),
      '✕✓',
      'A miss keeps the same steps for another try',
    ],
    [EASY, [toQuestion, type('999'), cancel], 'Play again?', '✕', 'Cancel after a miss adds nothing to the record'],
    [
      'operations="halve"',
      null,
      '“operations” leaves nothing to ask. Choose more of: add, subtract, double, halve, multiply, divide, and subtract-from.',
      '',
      'The search for a chain fails',
    ],
  ],
};

const INTRO = `# Test plan for \`<mystery-number>\`

\`src/components/mystery-number/test-plan.browser.test.ts\` runs each case below on the built \`<mystery-number seed="plan">\` in Chromium and writes this page, so “Actual” is what the browser showed. After changing a case, run \`npx vitest run test-plan -u\`.

Each case begins with “Start”. An output lists the messages on show, then the record’s attempts: ✓ for a reveal and ✕ for an impossible result or a withdrawn reveal. Black-box cases come from the rules, and white-box cases from the branches of the code. Beyond these, \`src/engine/games/mystery/chain.test.ts\` tries every number in the range against 600 chains of each difficulty.
`;

const output = (messages, marks) => `${messages} (recorded: ${marks || 'nothing'})`;
const actuals = new Map();

test.each(
  Object.values(SECTIONS)
    .flat()
    .map(row => [row[4], row]),
)('%s', async (_, row) => {
  const [attributes, actions, messages, marks] = row;
  const page = await kit.open(`<mystery-number seed="plan" ${attributes}></mystery-number>`);
  for (const action of actions ? [button('Start'), ...actions] : []) await action.act(page);
  const shown = actions
    ? '[part~=reveal], [part~=slip], [part~=feedback], [part~=prompt], [part~=result]'
    : '[part~=error]';
  const texts = (await page.locator(shown).allTextContents()).filter(Boolean);
  const attempts = (await sessionOf(page))?.attempts ?? [];
  actuals.set(row, output(texts.join(' / '), attempts.map(attempt => (attempt.correct ? '✓' : '✕')).join('')));
  expect(actuals.get(row)).toBe(output(messages, marks));
});

test('docs/contributors/test-plan.md shows these runs', async () => {
  const tables = Object.entries(SECTIONS).map(([title, rows]) => {
    const lines = rows.map(row => {
      const [attributes, actions, messages, marks, reason] = row;
      const input = [attributes && `\`${attributes}\``, ...(actions ?? []).map(action => action.says)]
        .filter(Boolean)
        .join('; ');
      return `| ${input || 'None'} | ${output(messages, marks)} | ${reason} | ${actuals.get(row)} |`;
    });
    return `## ${title}\n\n| Input | Expected | Reason | Actual |\n|-|-|-|-|\n${lines.join('\n')}\n`;
  });
  await expect(await format([INTRO, ...tables].join('\n'), { parser: 'markdown' })).toMatchFileSnapshot(
    '../../../docs/contributors/test-plan.md',
  );
});
