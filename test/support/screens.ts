// Every screen of every element, and the way to it. `test/screens` checks each one.
import { newBoard } from '../../src/engine/board/state';
import { answerProblem, answerPuzzle, call, enter, part, pick, press, readCards } from './play';
import { chooseWrong } from './choices';
import { PRACTICE_SCREENS } from './practice-screens';
import * as records from './sample-games';
import { giveVoices } from './voices';
import { topicQuiz, topicRace } from './topic-records';

const pressing =
  (...names) =>
  async page => {
    for (const name of names) await press(page, name);
  };

const restoring = session => page => call(page, 'restore', session);
const resuming = session => [restoring(session), pressing('start')];
const showing = sessions => page =>
  page.locator('session-analysis').evaluate((element, value) => (element.sessions = value), sessions);

const handingIn = props => page =>
  page.locator('math-hand-in').evaluate((element, values) => {
    navigator.share = () => Promise.resolve();
    Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
    Object.assign(element, { buttons: ['back', 'next-pupil'], ...values });
  }, props);

const start = pressing('start');
const details = pressing('details');
const thrice = step => [step, step, step];
const miss = page => answerPuzzle(page, false);
const toResult = [start, page => readCards(page, 7)];
const reveal = [start, async page => enter(page, (await readCards(page, 7)).result)];

const dispute = [...reveal, pressing('dispute')];

const mapping = props => page =>
  page.locator('math-fact-map').evaluate((element, values) => void Object.assign(element, values), props);

const openMemory = pressing('memory-toggle', 'memory-erase');

const remembering = page =>
  page.evaluate(memory => localStorage.setItem('math-game-memory:', memory), JSON.stringify(records.factMemory()));

async function runOut(page) {
  await page.evaluate(() => (performance.now = () => 2000));
  await page.getByText("Time's Up!").waitFor();
}

// The countdown after Resume is over at the timer's next wake.
const timedQuiz = secondsLeft => [
  ...resuming(records.quizWith(secondsLeft)),
  page => page.evaluate(() => (performance.now = () => 3000)),
  page => part(page, 'answer').waitFor(),
];

const speaking = page => giveVoices(page, [{ lang: 'en-GB' }]);

const showMe = [start, pressing('show-me')];
const taught = facts => `teach keypad="on" round-seconds="off" facts="${facts}"`;

const listed = facts => `keypad="on" order="listed" facts="${facts}"`;

const holding = html => page =>
  page.locator('main > *').evaluate((element, inside) => (element.innerHTML = inside), html);
const typing = text => page => enter(page, text);

const choosing = (facts, more = '') => `answers="choose" facts="${facts}" ${more}`;
const missingTwice = right => [1, 2].map(() => page => chooseWrong(page, right));

const EGGS = 'A box holds six eggs. How many are in four boxes? <span slot="explanation">Count in sixes.</span>';
const OWN = `<math-question answer="24" unit="eggs">${EGGS}</math-question><math-question ask="7x8"></math-question>`;

const CHOSEN = { tables: '7', operations: 'multiply', answers: 'choose' };
const CHOSEN_QUIZ = records.quizPlayed({ ...CHOSEN, questions: 8 });

const boardAt = state => page =>
  page
    .locator('math-board')
    .evaluate((board, value) => board.restore(value), { ...newBoard('week-3'), screen: 'question', ...state });
const onBoard = facts => `order="listed" facts="${facts}"`;
const TRICKY = { tricky: ['multiply_7_8', 'add_9_6'] };
const showHow = [boardAt(), pressing('show-how')];

const rowsOf = (tag, rows) =>
  Object.entries(rows).map(([name, [shows, attributes, ...steps]]) => ({
    name: `${tag}: ${name}`,
    tag,
    shows,
    attributes,
    steps: steps.flat(),
  }));

/** Each row gives a part that the screen shows, the element's attributes, and the steps. */
const SCREENS = [
  ...rowsOf('math-game', {
    welcome: ['start', ''],
    'bad attribute': ['error', 'questions="0"'],
    passed: ['passed', 'questions="1" pass-mark="70"', start, answerPuzzle],
    'stopped early': ['note', 'questions="4"', start, answerPuzzle, pressing('end')],
    'one pick made': ['selected', 'questions="10"', start, answerPuzzle, page => pick(page, 4)],
    'after a miss': ['wrong', '', start, miss],
    hint: ['feedback', 'difficulty="easy"', start, page => pick(page, 2, 2)],
    hard: ['selected', 'difficulty="hard"', start, miss, page => pick(page, 17)],
    lesson: ['picture', 'teach speak', speaking, start, miss, page => pick(page, 4)],
    'hard lesson': ['jumps', 'teach', restoring(records.bondOpening(35).session), miss, page => pick(page, 17)],
    'ended before any play': ['line', '', pressing('start', 'end')],
    result: ['practise', '', restoring(records.bondsPlayed(26))],
    details: ['download', '', restoring(records.bondsPlayed(26)), details],
    'a run': ['run', 'sound', start, thrice(answerPuzzle)],
    'one star': ['cheering', 'sound questions="2"', pressing('mute', 'start'), answerPuzzle, miss],
    memory: ['memory-confirm', 'remember', remembering, openMemory],
    'empty memory': ['memory-note', 'remember player="Zoë"', pressing('memory-toggle')],
    drill: ['progress', '', restoring(records.bondsPlayed(26)), pressing('practise')],
    'drill stopped': ['result', '', restoring(records.bondsPlayed(26)), pressing('practise', 'end')],
  }),
  ...rowsOf('mathmatic-race', {
    passed: ['passed', 'pass-mark="10"', restoring(records.raceWon())],
    welcome: ['start', ''],
    'bad attribute': ['error', 'tables="seven"'],
    instructions: ['instructions', '', pressing('help')],
    settings: ['options', '', pressing('settings')],
    countdown: ['countdown', '', start],
    calm: ['calm', 'keypad="on"', resuming(records.raceWith(24)), answerProblem],
    steady: ['steady', 'keypad="on"', resuming(records.raceWith(15)), page => answerProblem(page, false)],
    urgent: ['urgent', 'keypad="off"', resuming(records.raceWith(5)), page => enter(page, 'six')],
    "time's up": ['prompt', '', resuming(records.raceWith(1)), runOut],
    'between rounds': ['start', '', restoring(records.raceBetweenRounds())],
    paused: ['start', '', restoring(records.raceWith(15))],
    'show me': ['show-me', 'teach speak remember keypad="on"', speaking, resuming(records.raceAgainstBest(20))],
    lesson: ['explanation', `speak ${taught('7x8')}`, speaking, start, page => answerProblem(page, false)],
    'lesson on nines': ['picture', taught('9x12'), showMe],
    'lesson on a number line': ['jumps', taught('52-27'), showMe],
    pictures: ['picture', `pictures ${taught('8+6')}`, start],
    counting: ['counters', 'topics="count-20" round-seconds="off"', start],
    remainder: ['remainder-sign', taught('57/8=? r ?'), start],
    choices: ['choices', choosing('8+6', 'round-seconds="off" teach pictures'), start],
    'lesson with choices': ['suggested', choosing('7x8', 'round-seconds="off" teach'), start, missingTwice(56)],
    'own best': ['start', 'remember rounds="1"'],
    'best beaten': ['best', '', restoring(records.bestBeaten())],
    won: ['praise', '', restoring(records.raceWon())],
    'a run': ['run', 'sound round-seconds="off"', start, thrice(answerProblem)],
    details: ['download', '', restoring(records.raceLost()), details],
    'mistakes put right': ['improvement', '', restoring(records.tablesRace('7', 30, {}, '+++-'))],
    'details of choices': ['right', '', restoring(records.tablesRace('7', 8, CHOSEN)), details],
    'details of a win': ['download', '', restoring(records.raceWon()), details],
    'won on topics': ['topic-misses', '', restoring(topicRace({ topics: 'year-2', target: 5 }, '+-')), details],
    lost: ['muted', 'sound', restoring(records.raceLost()), pressing('mute')],
    memory: ['memory-confirm', 'remember', remembering, openMemory],
    drill: ['answer', 'keypad="on"', restoring(records.raceLost()), pressing('practise')],
  }),
  ...rowsOf('math-quiz', {
    welcome: ['start', ''],
    'tables check': ['note', 'preset="tables-check"'],
    'bad attribute': ['error', 'facts="7x8=54"'],
    instructions: ['instructions', 'preset="tables-check"', pressing('help')],
    settings: ['options', 'question-seconds="6"', pressing('settings')],
    countdown: ['countdown', 'preset="tables-check" question-seconds="30"', start],
    'between questions': ['answer', 'preset="tables-check" question-seconds="off" keypad="on"', start, answerProblem],
    'missing number': ['wrong', 'missing="operand" keypad="on"', start, page => answerProblem(page, false)],
    calm: ['calm', 'keypad="on"', timedQuiz(24)],
    steady: ['steady', 'keypad="on"', timedQuiz(15)],
    urgent: ['urgent', 'keypad="off"', timedQuiz(5), page => enter(page, 'six')],
    paused: ['start', '', restoring(records.quizWith(15))],
    'a run': ['run', 'sound', start, thrice(answerProblem)],
    result: ['muted', 'sound', restoring(records.quizPlayed()), pressing('mute')],
    details: ['review', '', restoring(records.quizPlayed({ preset: 'tables-check', missing: 'mixed' })), details],
    lesson: ['bond-circle', 'teach speak keypad="on" facts="?-8=7"', speaking, showMe],
    'lesson on a chart': ['jumps', taught('470x10'), showMe],
    pictures: ['picture', 'pictures keypad="on" facts="47x6"', start],
    'show later': ['show-me', 'teach feedback="end" keypad="on"', start],
    'review with pictures': ['explanation', '', restoring(records.quizMissed('9x7, 8+6, 14-6, 347x68')), details],
    fraction: ['feedback', listed('1/5+2/5, 1 1/2+3/4, 0.5-1'), start, page => enter(page, '6/10')],
    counting: ['counters', 'topics="count-10"', start],
    remainder: ['show-me', `teach ${listed('57/8=? r ?, 0.5-1')}`, start],
    'lesson in steps': ['strategy-step', `teach ${listed('(1/2+1/3)x6, 0.5-1')}`, showMe],
    'lesson with a bar model': ['picture', `teach ${listed('3/4 of 24')}`, showMe],
    'review of equations': ['review', '', restoring(records.equationsPlayed()), details],
    'result by topic': ['topic-misses', '', restoring(topicQuiz({ topics: 'year-6', questions: 6 }, '+-')), details],
    'result with slow answers': [
      'slow',
      '',
      restoring(records.quizPlayed({ questionSeconds: 20, tables: '6-8' })),
      details,
    ],
    'stopped early': ['note', '', start, answerProblem, pressing('end')],
    'counting by choice': ['choices', 'topics="count-10" answers="choose" teach', start],
    'details of choices': ['right', '', restoring(CHOSEN_QUIZ), details],
    'long choices': ['choice', choosing('250000+50001'), start],
    'fractions to choose': ['choice', choosing('1/2+1/3', 'teach'), start],
    'lesson with choices': ['suggested', choosing('3.4x10', 'teach'), start, missingTwice(34)],
    'own choices': ['unit', 'answers="choose"', holding(OWN), start],
    'own question': ['unit', 'keypad="on"', holding(OWN), start],
    'own lesson': ['unit', 'teach keypad="on"', holding(OWN), start, typing(1)],
    'own result': ['passed', 'pass-mark="50"', holding(OWN), start, typing(1), typing(56)],
    'own review': ['review', '', holding(OWN), start, typing(1), typing(56), details],
    memory: ['memory-confirm', 'remember', remembering, openMemory],
    drill: ['answer', 'keypad="on"', restoring(records.quizPlayed()), pressing('practise')],
  }),
  ...rowsOf('mystery-number', {
    welcome: ['start', ''],
    'bad attribute': ['error', 'operations="square"'],
    chooser: ['choice', 'sound', start],
    think: ['next', 'difficulty="hard"', start],
    step: ['step-count', 'difficulty="hard"', pressing('start', 'next')],
    'non-numeric input': ['keypad', 'difficulty="easy" keypad="on"', toResult, page => enter(page, 'banana')],
    'impossible result': ['steps', 'difficulty="hard" keypad="on"', toResult, page => enter(page, 9999)],
    cancelled: ['again', '', pressing('start', 'cancel')],
    'easy reveal': ['reveal', 'difficulty="easy"', reveal],
    'hard reveal': ['algebra', 'difficulty="hard"', reveal],
    'own number': ['keypad', 'difficulty="easy" keypad="on"', dispute, page => enter(page, 11)],
    slip: ['worked', 'difficulty="hard"', dispute, page => enter(page, 8)],
    result: ['muted', 'sound', restoring(records.trickPlayed()), pressing('mute')],
    details: ['download', '', restoring(records.trickPlayed()), details],
  }),
  ...rowsOf('math-question', {
    right: ['correct', 'ask="4x6" speak', speaking, typing(24)],
    'bad answer': ['error', 'answer="lots"', holding(EGGS)],
    explained: ['explanation', 'answer="24" unit="eggs"', holding(EGGS), typing(1)],
    'lesson with dots': ['dots', 'ask="9x7"', typing(1)],
    'lesson with a bond': ['bond-circle', 'ask="?-8=7"', typing(1)],
    'lesson on a chart': ['jumps', 'ask="470x10"', typing(1)],
    'lesson on ten-frames': ['second', 'ask="8+6"', typing(1)],
    counting: ['counters', 'ask="count 7"'],
    remainder: ['remainder-sign', 'ask="57/8 = ? r ?"'],
  }),
  ...rowsOf('math-hand-in', {
    empty: ['empty', ''],
    'bad record': ['error', '', handingIn({ sessions: [{}] })],
    'copied by hand': ['code-status', '', handingIn({ sessions: records.raceWon() }), pressing('copy')],
    'in parts': ['qr-caption', '', handingIn({ sessions: records.resultsOfZoe(1, 600) })],
    'with the list': ['primary', '', handingIn({ sessions: records.resultsOfZoe(2), handedIn: ['0'] })],
    'too long': ['primary', '', handingIn({ sessions: records.resultsOfZoe(8, 600), handedIn: [] })],
    erasing: [
      'danger',
      '',
      handingIn({ sessions: records.resultsOfZoe(1), handedIn: [], selected: [] }),
      page => part(page, 'hand-in-button').last().click(),
    ],
  }),
  ...rowsOf('math-practice', PRACTICE_SCREENS),
  ...rowsOf('math-worksheet', {
    'bad attribute': ['error', 'facts="7x8, 5/0"'],
    'versions and keys': [
      'answer-key',
      'questions="4" versions="2" answer-key player="Zoë" link="https://example.org/"',
    ],
    counting: ['counters', 'topics="count-10 count-20" questions="4" answer-key'],
    equations: [
      'gap',
      'order="listed" answer-key facts="3/4 = ?/12, 57 ÷ 8 = ? r ?, 4698 to the nearest 100, 0.3+0.7"',
    ],
  }),
  ...rowsOf('math-board', {
    welcome: ['start', 'topics="year-4" questions="10" question-seconds="10"'],
    'bad attribute': ['error', 'panels="5"'],
    question: ['speak', 'topics="year-4" speak sound', speaking, start],
    answer: ['muted', `sound ${onBoard('7x8, 9+6')}`, boardAt({ screen: 'answer', ...TRICKY }), pressing('mute')],
    timed: ['timer', 'topics="count-20" question-seconds="60" reveal="end"', start],
    'four panels, paused': ['paused', 'topics="year-6" panels="4" question-seconds="10"', boardAt()],
    'levels with pictures': ['picture', 'topics="add-20 | times-7" pictures', boardAt({ screen: 'answer' })],
    lesson: ['solution', onBoard('52-27'), showHow, pressing('next')],
    'lesson with dots': ['picture', onBoard('9x7'), showHow],
    'lesson with a bond': ['bond-circle', onBoard('?-8=7'), showHow],
    review: ['marked', onBoard('7x8, 9+6, 3/4 of 24'), boardAt({ screen: 'review', shown: [0], ...TRICKY })],
    'review of two panels': ['review', 'tables="7" questions="3" panels="2"', boardAt({ screen: 'review' })],
    'the end': ['confetti', '', boardAt({ screen: 'end' })],
    'tricky questions': [
      'qr',
      `site="https://example.org/" ${onBoard('7x8, 9+6')}`,
      boardAt({ screen: 'end', ...TRICKY }),
    ],
  }),
  ...rowsOf('math-fact-map', {
    empty: ['empty', ''],
    'bad memory': ['error', 'memory="{}"'],
    memory: ['others-section', '', mapping({ memory: records.pathMemory() })],
    records: ['topic-score', '', mapping({ sessions: topicQuiz({ topics: 'year-6', seed: 'week-3' }, '++-+~') })],
    states: ['facts', '', mapping({ states: records.EVERY_STATE })],
    compact: ['small-map', 'compact', mapping({ states: records.EVERY_STATE })],
  }),
  ...rowsOf('session-analysis', {
    empty: ['empty', ''],
    'bad record': ['error', '', showing([{}])],
    'many players': ['players', '', showing(records.classRaces())],
    'tables 1 to 99': ['facts', '', showing(records.allTablesRace())],
    topics: ['topic-misses', '', showing(topicQuiz({ topics: 'year-6' }, '++-+~'))],
    chosen: ['right', '', showing(CHOSEN_QUIZ)],
    subtraction: ['axis', '', showing(records.subtractionRace())],
    'several games': ['facts', '', showing([records.bondsPlayed(26), { ...records.trickPlayed(), id: 'trick' }])],
  }),
];

/**
 * Puts a screen on a page, in place of the last. The games' clock stands still while timers run, which axe needs.
 * `more` holds further attributes.
 */
export async function show(page, name, more = '') {
  const { tag, shows, attributes, steps } = SCREENS.find(screen => screen.name === name);
  if (!(await page.evaluate(name => !!customElements.get(name), tag)))
    await page.addScriptTag({ url: `/dist/${tag}.js` });
  await page.evaluate(html => {
    performance.now = () => 0;
    localStorage.clear();
    document.querySelector('main').innerHTML = html;
  }, `<${tag} seed="week-3" ${more} ${attributes}></${tag}>`);
  for (const step of steps) await step(page);
  await part(page, shows).first().waitFor();
}

/** Gives the window a size, and the element a `size` or, with null, its default. Waits for `frames` frames after that. */
export async function resize(page, viewport, size, frames = 0) {
  await page.setViewportSize(viewport);
  await page.evaluate(
    async ([{ width, height }, value, count]) => {
      const element = document.querySelector('main > *');
      if (value) element.setAttribute('size', value);
      else element.removeAttribute('size');
      while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    },
    [viewport, size, frames],
  );
}

/** Opens a page for `show`, with `css` as its styles. Other options are Playwright's. */
export const openEmptyPage = (kit, { css = '', ...options } = {}) =>
  kit.open(`<style>body { margin: 0 } ${css}</style><main></main>`, options);

/** Opens a page at one screen. */
export async function openScreen(kit, name, options) {
  const page = await openEmptyPage(kit, options);
  await show(page, name);
  return page;
}

/** The names of one element's screens. A test shows them in turn on one page, which is far cheaper than a page for each. */
export const screensOf = tag => SCREENS.filter(screen => screen.tag === tag).map(screen => screen.name);

/** Options for a test that shows many screens. */
export const MANY_SCREENS = { timeout: 600_000 };
