// Every part and custom property, described once. The manifest and the tables in the docs are made from this.
const BOND = ['math-game'];
const RACE = ['mathmatic-race'];
const TRICK = ['mystery-number'];
const ANALYSIS = ['session-analysis'];
const GAMES = [...BOND, ...RACE, ...TRICK];
const ALL = [...GAMES, ...ANALYSIS];

const URGENCY = ['calm', 'steady', 'urgent'];

const group = (title, tags, rows) => ({
  title,
  parts: rows.map(([name, description, more]) => ({ name, description, tags, states: [], ...more })),
});

/** The parts, in groups. `tags` are the elements that have a part, and `states` the extra names that it may carry. */
export const PART_GROUPS = [
  group('Every element', ALL, [
    ['frame', 'The outer box, with its border and background.'],
    ['error', 'The message about a bad attribute or record.'],
  ]),
  group('Every game', GAMES, [
    ['title', 'The name of the game.'],
    ['start', 'The Start and Resume buttons.'],
    ['prompt', 'The question or message, alone.'],
    ['feedback', 'The mark for the last answer, or a hint.', { states: ['correct', 'wrong'] }],
    ['end', 'The End Game and No buttons.'],
    ['again', 'The New Game and Yes buttons.'],
    ['result', 'The large result of a finished game.'],
    ['analysis', 'The analysis under a finished game.'],
  ]),
  group(
    'Number bonds and the race',
    [...BOND, ...RACE],
    [
      ['practise', 'The "Practise my mistakes" button.'],
      ['memory', 'With `remember`, the folded view of the facts kept on the device.'],
      ['memory-toggle', 'The line that unfolds the memory.'],
      ['memory-note', 'The note that nothing is saved, or can be.'],
      ['memory-count', 'The count over a list of remembered facts.'],
      ['memory-fact', 'One remembered fact.', { states: ['known', 'learning'] }],
      ['memory-erase', 'The line "Erase my facts".'],
      ['memory-confirm', 'The button that confirms erasing.'],
    ],
  ),
  group('Number bonds', BOND, [
    ['number', 'A number button.', { states: ['selected'] }],
    ['wins', 'The Win counter.'],
    ['losses', 'The Lose counter.'],
    ['bond', 'The picture of the number bond. Its `::before` draws the two joining lines.'],
    ['whole', 'The circle with the Puzzle Number.'],
    ['slot', 'One of the two circles for the picks.', { states: ['filled'] }],
    ['progress', 'The progress bar of a game of fixed length.'],
    ['progress-fill', 'The filled length of the progress bar.'],
  ]),
  group(
    'Typed answers, in the race and the trick',
    [...RACE, ...TRICK],
    [
      ['answer', "The text field. In a timed race it carries the timer's state.", { states: URGENCY, stateTags: RACE }],
      ['submit', 'The Check button.'],
      ['keypad', 'The on-screen keypad.'],
      ['key', 'A key of the keypad.'],
    ],
  ),
  group('The race', RACE, [
    ['points', 'The points counter.'],
    ['round', 'The round counter.'],
    ['timer', 'The dial with the seconds left. Its state names the third of the round.', { states: URGENCY }],
    ['countdown', 'The 3, 2, 1 before a round.'],
    ['track', 'The track. Its `::before` draws the ground.'],
    ['trail', 'The length of track already run.'],
    ['runner', 'The runner, drawn in its `color`.'],
    ['flag', 'The finish flag.'],
    ['praise', 'The line of praise for a quick win.'],
    ['help', 'The "How to play" button.'],
    ['settings', 'The Settings button.'],
    ['dialog', 'The "How to play" or Settings dialog.'],
    ['dialog-title', "A dialog's heading."],
    ['instructions', 'The list in "How to play".'],
    ['options', 'A group of choices in Settings.'],
    ['option', 'One choice in Settings.'],
    ['close', "A dialog's Close button."],
  ]),
  group('The trick', TRICK, [
    ['card', 'The card that holds the message.'],
    ['choice', 'An Easy, Medium or Hard button.'],
    ['step-count', 'The line "Step 2 of 5".'],
    ['next', 'The Next button.'],
    ['back', 'The Back button.'],
    ['cancel', 'The Cancel button.'],
    ['steps', 'The list of steps shown after an impossible result.'],
    ['step', 'One step in that list.'],
    ['reveal', 'The sentence that names the number.'],
    ['working', 'The list of steps undone.'],
    ['undone', 'One line of the working.'],
    ['algebra', 'The algebra in a line of the working, on `hard`.'],
  ]),
  group('The analysis, alone or inside a game', ALL, [
    ['summary', 'The title and the opening lines.'],
    ['heading', 'The title.'],
    ['line', 'One opening line.'],
    ['subheading', 'The heading of a grid, a list or a chart.'],
    ['facts', 'A fact grid.'],
    ['axis', 'A row or column heading of a fact grid.'],
    ['fact', 'One cell of a fact grid.', { states: ['fluent', 'slow', 'missed', 'unasked'] }],
    ['legend', 'The key to the fact grid.'],
    ['swatch', 'One sample in the key.'],
    [
      'section',
      'A list, chart or table under the grids, with its heading.',
      { states: ['practise-section', 'pace-section', 'players-section'] },
    ],
    ['to-practise', 'The list of facts to practise next.'],
    ['chip', 'One fact to practise.'],
    ['pace', 'The chart of seconds per answer.'],
    ['bar', 'One bar of that chart.'],
    ['players', 'The table of players, when there are several records.'],
    ['player-cell', 'One cell of that table.'],
    ['download', 'The "Download results" button.'],
  ]),
  group('The analysis alone', ANALYSIS, [['empty', 'The message shown while there is no session.']]),
];

/** Every part. */
export const PARTS = PART_GROUPS.flatMap(({ parts }) => parts);

/** The parts of one element, each with the states that it has there. */
export function partsOf(tag) {
  return PARTS.filter(part => part.tags.includes(tag)).map(({ name, description, states, stateTags }) => ({
    name,
    description,
    states: !stateTags || stateTags.includes(tag) ? states : [],
  }));
}

/** The custom properties. Every element takes all of them. */
export const PROPERTIES = [
  ['accent', 'Main buttons, titles, pictures and the focus ring.', 'light-dark(#4338ca, #a5b4fc)'],
  ['on-accent', 'Text on the accent colour.', 'light-dark(#fff, #15133a)'],
  ['surface', 'The background.', 'light-dark(#fff, #1b1c2b)'],
  ['text', 'Ordinary text.', 'light-dark(#1c1d33, #f1f1f8)'],
  ['muted', 'Labels, hints, quiet buttons and the outline of the field.', 'light-dark(#55586e, #b9bcd0)'],
  ['correct', 'A right answer, a fluent fact and the calm timer.', 'light-dark(#126634, #6fdc9a)'],
  ['wrong', 'A miss, an error and the urgent timer.', 'light-dark(#ab2116, #ffa398)'],
  ['font', "The font family. Without it the elements use the page's."],
  ['radius', 'The rounding of corners.', '0.875em'],
  ['space', 'The gap between pieces. Padding is a multiple of it.', '0.625em'],
].map(([name, description, fallback]) => ({ name: `--math-${name}`, description, default: fallback }));
