import { msg } from '@lit/localize';
import { plural } from './language';
import type { SettingTexts } from './teacher-texts';

/** The texts for the settings that games share. A game's own texts win over these. */
export const SHARED_SETTING_TEXTS: Readonly<Record<string, SettingTexts>> = {
  answers: {
    label: msg('How pupils answer'),
    hint: msg(
      'The wrong choices are errors that children often make. A guess is right one time in four, so typing tells you more.',
    ),
    options: { type: msg('Type it'), choose: msg('Choose from four') },
    phrase: () => msg('answers chosen from four'),
  },
  sound: { label: msg('Play sounds'), hint: msg('For keys, answers and the finish. Pupils can mute them.') },
  teach: {
    label: msg('Explain each miss with a picture'),
    hint: msg(
      'The clock stops, and the pupil sees one way to work the fact out. With marks only at the end, the pictures come then.',
    ),
    phrase: () => msg('misses explained'),
  },
  pictures: {
    label: msg('Show a picture with each question'),
    hint: msg('Such as a ten-frame or a number line, without the answer. It costs no marks.'),
  },
  speak: {
    label: msg('Read each question aloud'),
    hint: msg('For pupils who cannot read yet. It works where the device has a voice of its own for the language.'),
  },
  adaptive: {
    label: msg('Bring back the facts each pupil finds hard'),
    phrase: () => msg('adaptive', { desc: 'In a list of settings: hard facts are brought back.' }),
  },
  remember: {
    label: msg('Remember hard facts for next time'),
    hint: msg(
      'They stay on the pupil’s device, under their name. With a SCORM package they stay in your LMS. A race also shows their best run as a rival.',
    ),
    phrase: () => msg('remembers facts'),
  },
  slowAfter: {
    label: msg('Seconds before an answer counts as slow'),
    hint: msg(
      'For a fact such as 7 × 8. Longer sums get more, and so do pupils with extra time. It is not a timer: a slow answer is still right, and is suggested for practice.',
    ),
    off: msg('Never count an answer as slow'),
    phrase: seconds =>
      seconds === 'off'
        ? msg('nothing counts as slow')
        : plural(msg('{count, plural, one {slow after # second} other {slow after # seconds}}'), { count: seconds }),
  } satisfies SettingTexts<number | 'off'>,
  seed: {
    label: msg('Same questions for everyone'),
    hint: msg('Type any word, such as week-3. Leave it empty for new questions in each game.'),
  },
  player: { label: msg('Name of one pupil'), hint: msg('Only for a link or file meant for one child.') },
  size: { label: msg('Size of the game'), hint: msg('In pixels, such as 500 or 640x480.'), unset: msg('Automatic') },
  keypad: {
    label: msg('On-screen number keys'),
    options: { auto: msg('On touch screens'), on: msg('Always'), off: msg('Never') },
  },
  symbols: {
    label: msg('Signs for times and divide'),
    hint: msg('Such as · : in place of × ÷.'),
    accepts: msg('two different signs, such as “· :”', { desc: 'Follows “… must be”.' }),
  },
};
