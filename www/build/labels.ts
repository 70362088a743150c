import type { GameName } from '../../src/engine/session';
import { LANGUAGES } from '../shared/site-files';

/** How the form presents one setting. The engine's description gives its control, limits and default. */
export interface Label {
  readonly label: string;
  readonly hint?: string;
  /** What leaving the setting alone means, where the engine has no default to show. */
  readonly unset?: string;
  /** Plain words for the setting's values. A flag that has them becomes a list to pick from. */
  readonly options?: Readonly<Record<string, string>>;
  /** Whether it stands beside its neighbours. */
  readonly short?: boolean;
}

/** Each game's name and what it is for. */
export const GAME_LABELS: Readonly<Record<GameName, { name: string; about: string; picture: string }>> = {
  'mathmatic-race': { name: 'Race', about: 'Times tables and quick sums', picture: '7 × 8' },
  'math-game': { name: 'Number bonds', about: 'Find two numbers that add up', picture: '4 + ?' },
  'mystery-number': { name: 'Mystery number', about: 'A trick that undoes each step', picture: '? → 9' },
};

/** Where the form shows each setting, in order. One that is not named here goes under "More choices". */
export const SECTIONS = {
  questions: [
    'tables',
    'target',
    'round-seconds',
    'rounds',
    'operations',
    'difficulty',
    'questions',
    'doubles',
    'adaptive',
  ],
  page: ['title', 'lang', 'theme', 'ask-name'],
  mark: ['pass-mark'],
};

function languageName(lang: string): string {
  const [english, own] = ['en', lang].map(reader => new Intl.DisplayNames(reader, { type: 'language' }).of(lang));
  return english === own ? `${english}` : `${english} (${own})`;
}

const COMMON: Readonly<Record<string, Label>> = {
  tables: { label: 'Times tables', hint: 'Pick some, or none for mixed sums.', unset: 'Or type them: 2, 5, 13-15' },
  target: { label: 'Points to win', short: true },
  'round-seconds': { label: 'Seconds in a round', short: true },
  rounds: { label: 'Most rounds', short: true },
  questions: { label: 'Number of questions', unset: 'No limit', short: true },
  doubles: { label: 'Allow doubles', hint: 'A number may be picked twice, as in 4 + 4.' },
  sums: { label: 'Add and subtract within', hint: 'For totals from 10 to 20, type 10-20.' },
  adaptive: { label: 'Bring back the facts each pupil finds hard' },
  remember: { label: 'Remember hard facts for next time', hint: 'They stay on the pupil’s device, under their name.' },
  locked: {
    label: 'May pupils give themselves extra time?',
    unset: 'Yes, except in SCORM packages',
    options: { false: 'Yes, everywhere', true: 'No' },
  },
  seed: {
    label: 'Same questions for everyone',
    hint: 'Type any word, such as week-3. Leave it empty for new questions in each game.',
  },
  player: { label: 'Name of one pupil', hint: 'Only for a link or file meant for one child.' },
  size: { label: 'Size of the game', hint: 'In pixels, such as 500 or 640x480.', unset: 'Automatic' },
  keypad: { label: 'On-screen number keys', options: { auto: 'On touch screens', on: 'Always', off: 'Never' } },
  symbols: { label: 'Signs for times and divide', hint: 'Such as · : in place of × ÷.' },
  title: { label: 'Title', unset: 'Such as: Week 3 homework' },
  lang: {
    label: 'Language',
    unset: 'English',
    options: Object.fromEntries(
      LANGUAGES.map(lang => [lang, languageName(lang)]).sort(([, a], [, b]) => a.localeCompare(b, 'en')),
    ),
    short: true,
  },
  theme: { label: 'Look', unset: 'Standard', short: true },
  'ask-name': {
    label: 'Ask for a name, and end on “Hand in”',
    hint: 'Each pupil saves a result file for your class report. For links, frames and the offline file.',
  },
  'pass-mark': { label: 'Pass mark (%)', unset: 'None', short: true },
};

const BY_GAME: Readonly<Record<GameName, Readonly<Record<string, Label>>>> = {
  'mathmatic-race': {
    operations: {
      label: 'Kinds of sum',
      hint: 'With none picked, times tables are multiplied, and mixed sums take turns.',
      options: { add: '+ Add', subtract: '− Subtract', multiply: '× Multiply', divide: '÷ Divide' },
    },
    difficulty: { label: 'Difficulty', hint: 'How big the numbers get. Times tables that you pick stay as they are.' },
  },
  'math-game': {
    difficulty: {
      label: 'Numbers to pick from',
      options: { easy: '1 to 5 (easy)', medium: '1 to 9 (medium)', hard: '1 to 20 (hard)' },
    },
  },
  'mystery-number': {
    operations: {
      label: 'Kinds of step',
      hint: 'With none picked, the difficulty decides.',
      options: { 'subtract-from': 'Subtract from a number' },
    },
    difficulty: { label: 'Difficulty', unset: 'Pupils choose' },
  },
};

/** A name with a capital, for what has no words of its own. */
export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The words for one of a game's settings. */
export function labelOf(game: GameName, name: string): Label {
  return BY_GAME[game][name] ?? COMMON[name] ?? { label: capitalised(name) };
}
