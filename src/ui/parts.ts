// The CSS parts that elements share. Each element lists its groups in its own `parts.ts`.
// The manifest and the theming page are made from those lists. They are not in any bundle.

/** A CSS part: its name, what it is, and the extra names that it carries in some states. */
export type Part = readonly [name: string, description: string, states?: readonly string[]];

/** Parts that belong together, under their heading on the theming page. */
export interface PartGroup {
  readonly title: string;
  readonly parts: readonly Part[];
  /** Whether each game passes these parts on from the analysis inside it. */
  readonly inEveryGame?: boolean;
}

/** The parts of every element. */
export const FRAME_PARTS: PartGroup = {
  title: 'Every element',
  parts: [
    ['frame', 'The outer box, with its border and background.'],
    ['error', 'The message about a bad attribute or record, or a failed download.'],
    ['more', 'The arrow in a box that has more to scroll to.'],
  ],
};

/** The frame of a game or of daily practice, which carries its state. */
export const PLAY_FRAME_PARTS: PartGroup = {
  ...FRAME_PARTS,
  parts: FRAME_PARTS.parts.map(part =>
    part[0] === 'frame' ? [part[0], part[1], ['playing', 'after-correct', 'after-wrong', 'over', 'won']] : part,
  ),
};

/** The icons of an element. Each has its name as a state. */
export function iconParts(names: readonly string[]): PartGroup {
  return { title: 'Icons', parts: [['icon', 'An icon, drawn in its `color`.', names]] };
}

/** The icons of every game. */
export const GAME_ICONS = ['play', 'restart', 'tick', 'chart', 'backward', 'sound-on', 'sound-off'];

/** The further icons of a game with a timer. */
export const TIMED_ICONS = ['target', 'speaker', 'backspace', 'question-mark', 'sliders', 'bulb', 'cross'];

/** The character, and what else a game or daily practice celebrates with. */
export const CHARACTER_PARTS: PartGroup = {
  title: 'Every game, and daily practice',
  parts: [
    [
      'character',
      'The character, drawn in its `color`, or the box around your own.',
      ['waiting', 'cheering', 'thinking', 'celebrating'],
    ],
    ['confetti', 'The signs around a celebrating character.'],
    ['mute', 'With `sound`, the mute button.', ['muted']],
  ],
};

/** What answers to sums earn. */
export const CHEER_PARTS: PartGroup = {
  title: 'Right answers',
  parts: [
    ['burst', 'The counters that fly out from a right answer. They are its `box-shadow`.'],
    ['run', 'The badge that counts three or more right answers in a row.'],
    ['run-notice', 'The words that show for a moment at 3, 5 and each 10 in a row.'],
  ],
};

/** The parts of every game. */
export const GAME_PARTS: PartGroup = {
  title: 'Every game',
  parts: [
    ['title', 'The name of the game.'],
    ['start', 'The Start and Resume buttons.'],
    ['prompt', 'The question or message.'],
    ['feedback', 'The last answer with its mark, or a hint.', ['correct', 'wrong']],
    ['end', 'The End Game and No buttons.'],
    ['again', 'The New Game and Yes buttons.'],
    ['result', 'The large result of a finished game.'],
    ['analysis', 'The analysis of a finished game: its opening lines, or under Details all of it.'],
    ['details', 'The Details button.'],
    ['details-back', 'The button that leads back from the details.'],
  ],
};

/** The parts of a game that has a drill of mistakes and a fact memory. */
export const PRACTICE_PARTS: PartGroup = {
  title: 'Games that practise facts',
  parts: [
    ['stars', 'The row of stars for accuracy, after a game.'],
    ['star', 'One star, drawn in its `color`.', ['earned']],
    ['improvement', 'The line that says what got better.'],
    ['verdict', 'With `pass-mark`, the line that gives the mark and says whether it has passed.', ['passed']],
    ['practise', 'The "Practise my mistakes" button.'],
    ['memory', 'With `remember`, the collapsible panel of saved facts.'],
    ['memory-toggle', 'The line that names the player and opens that panel.'],
    ['memory-note', 'The message that nothing is saved yet, or that saving failed.'],
    ['memory-count', 'The count over a list of remembered facts.'],
    ['memory-fact', 'One remembered fact.', ['known', 'learning']],
    ['memory-erase', 'The line "Erase my facts".'],
    ['memory-confirm', 'The button that confirms erasing.'],
  ],
};

/** The parts that `teach` and `speak` add. `dots` and `label` are further states that the game's pictures have. */
export function teachingParts(dots: readonly string[] = [], label: readonly string[] = []): PartGroup {
  return {
    title: 'Games that teach',
    parts: [
      ['explanation', 'With `teach`, the box that explains a missed fact.'],
      ['strategy', 'The sentence of an explanation.'],
      ['strategy-step', 'One sum of an explanation.'],
      ['picture', 'The picture of an explanation or a question.'],
      ['dots', 'A group of dots or counters, drawn in its `color`.', ['first', 'second', ...dots]],
      ['picture-line', 'The frames, lines and brackets of a picture, drawn in its `color`.'],
      ['jumps', 'The arrows of a picture or the boxes of a grid, drawn in its `color`.'],
      ['picture-label', 'A number or sign in the picture, drawn in its `color`.', label],
      ['speak', 'With `speak`, the "Hear it again" button.'],
    ],
  };
}

/** The further parts that `teach` adds where answers are typed. */
export const SHOW_ME_PARTS: PartGroup = {
  title: 'Games that teach typed answers',
  parts: [['show-me', 'The "Show me" button.']],
};

/** The parts of `answers="choose"`. */
export const CHOICE_PARTS: PartGroup = {
  title: 'Games with chosen answers',
  parts: [
    ['choices', 'The group of four answers.'],
    [
      'choice',
      'One of them, which is also a `key`. A lesson marks those that were tried, and after a second miss the right one.',
      ['key', 'tried', 'suggested'],
    ],
  ],
};

/** The further parts of a game that takes a teacher's own questions. */
export const EQUATION_PARTS: PartGroup = {
  title: 'Games that take your own questions',
  parts: [
    ['remainder-sign', 'The "r" between the two fields of a remainder.'],
    ['counters', 'The ten-frames of a counting question.'],
  ],
};

/** The further parts of a `<math-question>`, alone or in a quiz. */
export const OWN_QUESTION_PARTS: PartGroup = {
  title: 'Questions in your own words',
  parts: [['unit', 'The unit beside the answer field.']],
};

/** The states of a timer, and of the answer field beside it. */
export const URGENCY = ['calm', 'steady', 'urgent'];

/** The parts of a game that can be timed. */
export const TIMED_PARTS: PartGroup = {
  title: 'Games that can be timed',
  parts: [
    ['points', 'The points counter.'],
    ['round', 'The counter of rounds, or in a quiz of questions.'],
    ['timer', 'The dial with the seconds left. Its state changes with each third of the time.', URGENCY],
    ['timer-track', "The dial's empty ring, drawn in its `color`."],
    [
      'timer-ring',
      'The ring of time left, drawn in its `color`, which it inherits from the timer until the last third.',
    ],
    ['countdown', 'The 3, 2, 1 before the timer starts.'],
    ['track', 'The track that shows the progress. Its `::before` draws the ground.'],
    ['trail', 'The length of track already covered.'],
    ['help', 'The "How to play" button.'],
    ['settings', 'The Settings button.'],
    ['dialog', 'The "How to play" or Settings dialog.'],
    ['dialog-title', "A dialog's heading."],
    ['instructions', 'The list in "How to play".'],
    ['options', 'A group of choices in Settings.'],
    ['option', 'One choice in Settings.'],
    ['radio', 'The round mark of a choice, drawn in its `color`. It takes `:checked`.'],
    ['close', "A dialog's Close button."],
  ],
};

/** The parts of the answer field. `states` are those that the game gives the field. */
export function answerParts(states: readonly string[] = []): PartGroup {
  return {
    title: 'Games with typed answers',
    parts: [
      ['answer', "The text field. In timed play it carries the timer's state.", states],
      ['submit', 'The Check button.'],
      ['keypad', 'The on-screen keypad.'],
      ['key', 'A key of the keypad.', ['erase']],
    ],
  };
}
