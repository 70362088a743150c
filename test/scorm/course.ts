import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect } from 'vitest';
import { readResultCode } from '../../src/engine';
import { readSuspend } from '../../src/lms/bridge/suspend-data/suspend';
import { pageHtml, useBrowser } from '../support/browser';
import { answerProblem, answerPuzzle, part, press, sessionOf } from '../support/play';
import { copiedText } from '../support/pupil';
import { buttonNamed } from '../support/site';
import { unfold } from '../support/teacher';

export const VERSIONS = ['1.2', '2004'];

/** Each version's names, written out here so that a slip in the bridge's own table shows. */
export const NAMES = {
  '1.2': {
    score: 'cmi.core.score.raw',
    status: 'cmi.core.lesson_status',
    mode: 'cmi.core.lesson_mode',
    core: 'cmi.core.',
    name: 'cmi.core.student_name',
    id: 'cmi.core.student_id',
  },
  '2004': {
    score: 'cmi.score.raw',
    status: 'cmi.completion_status',
    mode: 'cmi.mode',
    core: 'cmi.',
    name: 'cmi.learner_name',
    id: 'cmi.learner_id',
  },
};

// What Moodle or the standards refuse, and scorm-again lets through.
const STRICT = [
  [/suspend_data$/, /^[\w.~-]{1,4096}$/],
  [/exit$/, /^suspend$/],
  [/lesson_status$/, /^(incomplete|completed|passed)$/],
  [/success_status$/, /^(passed|failed)$/],
  [/score\.raw$/, /^(100|\d\d?(\.\d\d?)?)$/],
  [/\.id$/, /^(?=.{1,255}$)([a-z]+(_[a-z\d]+)+|words_\w+_[a-z\d]+)$/],
  [/\.timestamp$/, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/],
];
const STRICT_BY_VERSION = {
  '1.2': [
    [/result$/, /^(correct|wrong)$/],
    [/(latency|session_time)$/, /^\d{2,4}:[0-5]\d:[0-5]\d\.\d\d$/],
  ],
  '2004': [
    [/result$/, /^(correct|incorrect)$/],
    [/(latency|session_time)$/, /^PT\d+(\.\d\d?)?S$/],
    [/interactions\.(2[5-9]\d|[3-9]\d\d)\./, /^never$/],
  ],
};

// An interaction's right answer and response, by its type.
const FILL_IN = /^-?\d+(\.\d+|( \d+)?\/\d+| r \d+)?$/;
const ANSWER_FORMATS = {
  '1.2': {
    numeric: { pattern: /^-?\d+(\.\d+)?$/, response: /^-?\d+(\.\d+)?$/ },
    'fill-in': { pattern: FILL_IN, response: FILL_IN },
  },
  '2004': {
    numeric: { pattern: /^(-?\d{1,5}(\.\d{1,7})?)\[:\]\1$/, response: /^-?\d{1,5}(\.\d{1,7})?$/ },
    'fill-in': { pattern: FILL_IN, response: FILL_IN },
  },
};

const lmsHead =
  version => `<script src="/node_modules/scorm-again/dist/scorm${version.replace('.', '')}.min.js"></script>
  <script src="/test/scorm/lms-page.js"></script>
  <style>body { margin: 0 } iframe { display: block; width: 100%; height: 500px; border: 0 }</style>`;

/** Runs in the page: the work that waits on the device, for any pupil. */
async function readDevice() {
  const name = 'math-game-lms';
  if (!(await indexedDB.databases()).some(database => database.name === name)) return [];
  const resultOf = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open(name));
  return resultOf(database.transaction('work').objectStore('work').getAll()).finally(() => database.close());
}

/** Runs in the page: whether the browser would ask before leaving it. */
const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

/** A pupil's view of one activity in an LMS, on a stopped clock. */
function activity(page, version, address) {
  const names = NAMES[version];
  const self = {
    page,
    /** The frame of the last launch. A frame locator would look for it again at every step, which doubles the cost. */
    frame: null,
    version,
    /** Opens the activity, or another in its place, with some values of the LMS changed. */
    async launch(given = {}, other = address) {
      [self.frame] = await Promise.all([
        page.waitForEvent('frameattached'),
        page.evaluate(values => window.lms.launch(...values), [version, other, given]),
      ]);
      await part(self.frame, 'frame').first().waitFor();
      await self.frame.locator('.math-lms-notice').waitFor({ state: 'attached' });
    },
    /** Takes the frame away, as an LMS does. */
    close: () => page.evaluate(() => document.querySelector('iframe').remove()),
    async reopen(given, other) {
      await self.close();
      await self.launch(given, other);
    },
    /** Waits until the last visit's game is back. */
    resumed: () => expect.poll(() => sessionOf(self.frame)).toBeTruthy(),
    async start() {
      await press(self.frame, 'start');
      await page.clock.runFor(3000);
    },
    /** Gives one answer for each mark: `+` right, `-` wrong. Gives the questions. */
    async answer(marks) {
      const one = (await self.frame.locator('math-game').count()) > 0 ? answerPuzzle : answerProblem;
      const asked = [];
      for (const mark of marks) asked.push(await one(self.frame, mark === '+'));
      return asked;
    },
    fail: fault => page.evaluate(value => (window.lms.fault = value), fault),
    calls: () => page.evaluate(() => window.lms.calls),
    count: async name => (await self.calls()).filter(([call]) => call === name).length,
    /** Every value that was set under a name, in order. */
    written: async name =>
      (await self.calls()).flatMap(([call, key, value]) => (call === 'SetValue' && key === name ? value : [])),
    stored: () => page.evaluate(() => window.lms.stored),
    /** The score and status on the server. */
    async result() {
      const stored = await self.stored();
      const passed = stored['cmi.success_status'] === 'passed' && stored[names.status] === 'completed';
      return [stored[names.score], passed ? 'passed' : stored[names.status]];
    },
    /** The ids of the answers on the server. */
    answers: async () => Object.entries(await self.stored()).flatMap(([name, id]) => (name.endsWith('.id') ? id : [])),
    /** The fact memory on the server. */
    facts: async () => readSuspend((await self.stored())['cmi.suspend_data']).value.memory?.facts,
    /** How many answers each visit has left on the device. */
    waiting: async () => (await page.evaluate(readDevice)).map(work => work.answers.length),
    asksBeforeLeaving: () => self.inner().evaluate(asksBeforeLeaving),
    /** Opens the result code, and gives its records. */
    async recordsOffered() {
      await buttonNamed(self.frame, 'Result code').click();
      return readResultCode(await copiedText(self.frame, 'Copy')).value;
    },
    /** Changes the settings of `moodle-page.js`, and gives them all. */
    moodle: (changes = {}) => page.evaluate(values => ({ ...Object.assign(window.moodle, values) }), changes),
    /** The pupil does something on another device, starting from this server's values and ending in them. */
    async elsewhere(other, play) {
      await other.launch(await self.stored());
      await play(other);
      await other.close();
      await page.evaluate(values => (window.lms.stored = values), await other.stored());
    },
    notice: () => self.frame.locator('.math-lms-notice').textContent(),
    /** The frame itself, for `evaluate`. */
    inner: () => page.mainFrame().childFrames()[0],
  };
  return self;
}

async function checkCalls({ page, version, calls }) {
  expect(await page.evaluate(() => window.lms.refused)).toEqual([]);
  const made = await calls();
  expect(made.flat().filter(value => typeof value !== 'string')).toEqual([]);
  let type;
  for (const [, name, value] of made.filter(([call]) => call === 'SetValue')) {
    if (name.endsWith('.type')) type = value;
    const [field] = /(pattern|response)$/.exec(name) ?? [];
    if (field) expect(value, name).toMatch(ANSWER_FORMATS[version][type][field]);
    for (const [key, format] of [...STRICT, ...STRICT_BY_VERSION[version]])
      if (key.test(name)) expect(value, name).toMatch(format);
  }
  const order = made.map(([call]) => ({ Initialize: '(', Finish: ')' })[call] ?? '.').join('');
  expect(order, 'one Initialize and one Finish around each sitting').toMatch(/^(\(\.*\))*(\(\.*)?$/);
}

/** The files of each package that the builder has made, kept for every test file that this worker runs. */
const downloads = new Map();

/** Gives a test file packages from the builder and an LMS. After each test it checks every call that was made. */
export function useCourse() {
  const kit = useBrowser();
  const opened = [];
  let pages = 0;
  afterEach(() => Promise.all(opened.splice(0).map(checkCalls)));

  async function fetchPackage(version, query) {
    const page = await kit.visit(`/site/build.html?${query}`);
    await unfold(page);
    const button = page.getByRole('button', { name: `SCORM ${version}`, exact: true });
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return unzipSync(readFileSync(await download.path()));
  }

  function serve(files) {
    const folder = `/package-${++pages}/`;
    for (const [path, bytes] of Object.entries(files)) kit.server.put(folder + path, Buffer.from(bytes));
    return folder + /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml']))[1];
  }

  return {
    kit,
    /** Downloads a package from the builder, serves its files and gives the address that its manifest launches. */
    download(version, query) {
      const key = `${version}?${query}`;
      if (!downloads.has(key)) downloads.set(key, fetchPackage(version, query));
      return downloads.get(key).then(serve);
    },
    /** Serves a hand-written page. */
    write: (body, head, headers) => kit.server.put(`/own-${++pages}.html`, pageHtml(body, head), headers),
    /** An LMS that holds an activity and has not launched it yet. With the settings `moodle`, it acts as Moodle. */
    async enrol(version, address, { moodle, ...options } = {}) {
      const head = lmsHead(version) + (moodle ? '<script src="/test/scorm/moodle-page.js"></script>' : '');
      const page = await kit.open('', { head, clock: true, ...options });
      opened.push(activity(page, version, await address));
      if (moodle) await opened.at(-1).moodle(moodle);
      return opened.at(-1);
    },
    /** Launches the builder's package for a query. */
    async open(version, query, given) {
      const pupil = await this.enrol(version, await this.download(version, query));
      await pupil.launch(given);
      return pupil;
    },
  };
}
