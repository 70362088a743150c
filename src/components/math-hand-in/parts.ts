import { FRAME_PARTS, type PartGroup } from '../../ui/parts';

/** The parts that `<math-hand-in>` has of its own. */
export const HAND_IN_GROUP: PartGroup = {
  title: '`<math-hand-in>`',
  parts: [
    ['code-name', "The pupil's name over the code."],
    ['code-summary', 'What the code holds.'],
    ['qr', 'The QR code, which is always black on white.'],
    ['qr-caption', 'Which part of a long code is on screen.'],
    ['code-task', 'What to do with the code, or that it is handed in.'],
    ['code-status', 'The message after Copy or Save.'],
    ['code-text', 'The text to copy by hand, where there is no clipboard.'],
    ['hand-in-button', 'Any button.', ['copy', 'share', 'save', 'primary', 'danger']],
    ['results-title', 'The heading of the list of results.'],
    ['result-item', 'One result in that list.', ['handed-in']],
    ['empty', 'The message shown while there is no result.'],
  ],
};

/** The CSS parts of `<math-hand-in>`. */
export const PART_GROUPS: readonly PartGroup[] = [FRAME_PARTS, HAND_IN_GROUP];
