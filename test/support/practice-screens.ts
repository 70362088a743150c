// The screens of `<math-practice>`, as rows for `screens.ts`.
import { part, press } from './play';
import { answerOne, call, pickAnimal, playThrough, tap } from './practice';
import { practiceAt, progressFile, savedChild } from './practice-history';
import { giveName } from './pupil';
import { clearSiteData } from './stored';
import { giveVoices } from './voices';

const DAY_MS = 864e5;

/** A child with two results, of which the teacher has one, and some facts known and some not. */
function zoe() {
  const results = [8, 9].map(days => practiceAt(Date.UTC(2026, 0, days), '++-+', { handedIn: days === 9 }));
  const facts = Object.fromEntries([2, 3, 4, 5, 6, 7].map(n => [`multiply_${n}_7`, [3, Date.now()]]));
  const learning = {
    multiply_7_8: [1, Date.now() - 3 * DAY_MS],
    add_4_5: [0, 0],
    multiply_13_14: [3, 0],
    'equation_1/2 = ?%_50': [1, 0],
  };
  const topics = { remainders: [5, Date.now()], 'add-three': [2, Date.now()] };
  const saved = savedChild(results);
  return progressFile({ ...saved, memory: { ...saved.memory, facts: { ...facts, ...learning }, topics } });
}

/** Gives the element a store that has Zoë's progress. `fails` names a method that fails. */
const stored = fails => page =>
  page.locator('math-practice').evaluate(
    (element, [progress, failing]) => {
      navigator.share = () => Promise.resolve();
      Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
      element.store = {
        load: () => progress,
        save: (_, saved) => (progress = saved),
        [failing]: () => Promise.reject(),
      };
      element.player = 'Zoë';
    },
    [zoe(), fails],
  );

async function onNewDevice(page) {
  const html = await page.locator('main').innerHTML();
  await page.evaluate(() => (document.querySelector('main').replaceChildren(), sessionStorage.clear()));
  await page.evaluate(clearSiteData);
  await page.evaluate(again => (document.querySelector('main').innerHTML = again), html);
}

const tapping =
  (...names) =>
  async page => {
    for (const name of names) await tap(page, name);
  };

const withChild = [onNewDevice, page => giveName(page, 'Maximiliane'), page => pickAnimal(page)];
const practising = [stored(), page => press(page, 'start')];
const showMe = [...practising, page => press(page, 'show-me')];
const answer = page => answerOne(page);
const untilSounds = page => part(page, 'mute').waitFor();

/** Each row gives a part that the screen shows, the element's attributes, and the steps. */
export const PRACTICE_SCREENS = {
  'bad attribute': ['error', 'minutes="0"'],
  'first visit': ['name-field', '', onNewDevice],
  'empty name': ['message', '', onNewDevice, page => giveName(page, '')],
  names: ['name', '', withChild, tapping(/^Not/)],
  animals: ['animal', '', withChild, tapping('Change my animal')],
  'grown-ups': ['danger', '', withChild, tapping('For grown-ups')],
  erasing: ['prompt', '', withChild, tapping('For grown-ups', 'Erase'), page => page.locator('#question').waitFor()],
  erased: ['note', '', withChild, tapping('For grown-ups', 'Erase', 'Erase')],
  'store down': ['prompt', '', stored('load')],
  home: ['waiting', 'year="4"', stored(), untilSounds],
  'half done': ['practised', 'topics="times-7, fractions-of"', practising, answer, tapping('Back', 'Mute sounds')],
  question: [
    'speak',
    'topics="remainders" keypad="on" speak',
    page => giveVoices(page, [{ lang: 'en-GB' }]),
    practising,
    answer,
  ],
  counting: ['counters', 'topics="count-20"', practising],
  'not saved': ['notice', 'topics="times-7"', stored('save'), page => press(page, 'start'), answer],
  'lesson on ten-frames': ['picture', 'topics="subtract-10" keypad="on"', showMe],
  'lesson after a miss': [
    'explanation',
    'topics="times-9"',
    practising,
    page => part(page, 'answer').fill('1'),
    tapping('Check'),
  ],
  'lesson on a bond': ['picture', 'topics="bonds-10"', showMe],
  'lesson on a chart': ['jumps', 'topics="times-divide-10-100"', showMe],
  run: ['run', 'topics="times-7"', practising, ...Array(3).fill(answer)],
  ended: ['gained', 'topics="times-7"', practising, ...Array(8).fill(answer), page => call(page, 'end')],
  finished: ['confetti', 'topics="bonds-10"', practising, page => playThrough(page)],
  map: ['facts', '', stored(), tapping('My facts')],
  'hand-in': ['code-text', '', stored(), tapping('Hand in', 'Copy result')],
  weeks: ['past-week', '', stored(), tapping('For grown-ups')],
};
