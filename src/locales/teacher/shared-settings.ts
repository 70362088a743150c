import { counted } from './phrases';
import type { SettingTexts } from './teacher-texts';

/** The texts for the settings that games share. A game's own texts win over these. */
export const SHARED_SETTING_TEXTS: Readonly<Record<string, SettingTexts>> = {
  answers: {
    label: 'How pupils answer',
    hint: 'The wrong choices are errors that children often make. A guess is right one time in four, so typing tells you more.',
    options: { type: 'Type it', choose: 'Choose from four' },
    phrase: () => 'answers chosen from four',
  },
  sound: { label: 'Play sounds', hint: 'For keys, answers and the finish. Pupils can mute them.' },
  teach: {
    label: 'Explain each miss with a picture',
    hint: 'The clock stops, and the pupil sees one way to work the fact out. With marks only at the end, the pictures come then.',
    phrase: () => 'misses explained',
  },
  pictures: {
    label: 'Show a picture with each question',
    hint: 'Such as a ten-frame or a number line, without the answer. It costs no marks.',
  },
  speak: {
    label: 'Read each question aloud',
    hint: 'For pupils who cannot read yet. It works where the device has a voice of its own for the language.',
  },
  adaptive: { label: 'Bring back the facts each pupil finds hard' },
  remember: {
    label: 'Remember hard facts for next time',
    hint: 'They stay on the pupil’s device, under their name. With a SCORM package they stay in your LMS. A race also shows their best run as a rival.',
    phrase: () => 'remembers facts',
  },
  slowAfter: {
    label: 'Seconds before an answer counts as slow',
    hint: 'For a fact such as 7 × 8. Longer sums get more, and so do pupils with extra time. It is not a timer: a slow answer is still right, and is suggested for practice.',
    off: 'Never count an answer as slow',
    phrase: seconds => (seconds === 'off' ? 'nothing counts as slow' : `slow after ${counted(seconds, 'second')}`),
  } satisfies SettingTexts<number | 'off'>,
  seed: {
    label: 'Same questions for everyone',
    hint: 'Type any word, such as week-3. Leave it empty for new questions in each game.',
  },
  player: { label: 'Name of one pupil', hint: 'Only for a link or file meant for one child.' },
  size: { label: 'Size of the game', hint: 'In pixels, such as 500 or 640x480.', unset: 'Automatic' },
  keypad: { label: 'On-screen number keys', options: { auto: 'On touch screens', on: 'Always', off: 'Never' } },
  symbols: {
    label: 'Signs for times and divide',
    hint: 'Such as · : in place of × ÷.',
    accepts: 'two different signs, such as “· :”',
  },
};
