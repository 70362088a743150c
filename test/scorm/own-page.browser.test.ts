import { describe, expect, test } from 'vitest';
import { writeSuspend } from '../../src/lms/bridge/suspend-data/suspend';
import { questionText, raceGame } from '../../src/engine';
import { questionFromId } from '../../src/engine/questions/notation/question-from-id';
import { SCRIPT } from '../support/browser';
import { answerPuzzle, call, enter, part, press, sessionOf } from '../support/play';
import { recordOf } from '../support/records';
import { useCourse, VERSIONS } from './course';

const BRIDGE = '<script src="/dist/scorm.js"></script>';
const GAME = '<math-game questions="2"></math-game>';

const course = useCourse();

async function launch(version, body, { head = SCRIPT, headers, given } = {}) {
  const pupil = await course.enrol(version, course.write(body, head, headers));
  await pupil.launch(given);
  return pupil;
}

const addScript = (scope, url) => scope.addScriptTag({ url });

describe.each(VERSIONS)('a hand-written page under SCORM %s', version => {
  test.each([
    ['before everything', BRIDGE + SCRIPT, GAME],
    ['before the main script', '', GAME + BRIDGE + SCRIPT],
    ['twice', SCRIPT + BRIDGE, GAME + BRIDGE],
    ['before a div', BRIDGE, `<div data-math-element="math-game" data-questions="2"></div>${SCRIPT}`],
  ])('saves and resumes with the bridge loaded %s', async (_, head, body) => {
    const pupil = await launch(version, body, { head });
    await pupil.start();
    await pupil.answer('+');
    await pupil.reopen();
    await pupil.resumed();
    await pupil.answer('+');
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
    expect(await pupil.count('Initialize')).toBe(2);
  });

  test.each([
    ['after the quiz', '', BRIDGE],
    ['before the quiz', BRIDGE, ''],
  ])('reports and resumes an autostart quiz of own questions, with the bridge %s', async (_, before, after) => {
    const quiz = `<math-quiz autostart pass-mark="60">
      <math-question answer="24">How many eggs?</math-question>
      <math-question ask="7x8"></math-question>
      <math-question answer="1/4">How much pizza?</math-question></math-quiz>`;
    const pupil = await launch(version, before + quiz + after);
    await pupil.frame.getByText('How many eggs?').waitFor();
    await enter(pupil.frame, 24);
    await pupil.reopen();
    await press(pupil.frame, 'start');
    for (const typed of [55, '2/8']) await enter(pupil.frame, typed);
    await expect.poll(pupil.result).toEqual(['66.67', 'passed']);
    expect((await pupil.answers()).map(id => questionText(questionFromId(id)))).toEqual([
      '“How many eggs?”',
      '7 × 8 = ?',
      '“How much pizza?”',
    ]);
  });

  test('gives an endless game 20 questions', async () => {
    const pupil = await launch(version, `<math-game></math-game>${BRIDGE}`);
    await pupil.start();
    await expect.poll(async () => (await sessionOf(pupil.frame)).settings.questions).toBe(20);
  });

  test('takes up a game that began before the bridge loaded', async () => {
    const pupil = await course.enrol(version, '');
    const address = course.write('<math-game></math-game><p class="math-lms-notice"></p>');
    await pupil.launch({}, address);
    await pupil.start();
    await pupil.answer('++');
    await addScript(pupil.inner(), '/dist/scorm.js');
    await expect.poll(pupil.waiting).toEqual([2]);
    await press(pupil.frame, 'end');
    await expect.poll(pupil.result).toEqual(['10', 'incomplete']);
    await expect.poll(async () => (await pupil.stored())['cmi.interactions.1.result']).toBe('correct');
  });

  test('resumes a long race with extra time, and stops at the limit of interactions', async () => {
    const game = recordOf(raceGame, { target: 1000, rounds: 100, timeFactor: 2 }, '+'.repeat(700), { end: false });
    const full = Array.from({ length: 249 }, (_, row) => [`cmi.interactions.${row}.id`, `add_1_${row}`]);
    const given = { 'cmi.suspend_data': writeSuspend({ best: null, done: false, game }), ...Object.fromEntries(full) };
    const pupil = await launch(version, `<mathmatic-race target="1000" rounds="100"></mathmatic-race>${BRIDGE}`, {
      given,
    });
    await expect
      .poll(() => sessionOf(pupil.frame))
      .toMatchObject({ position: game.position, settings: { timeFactor: 2 } });
    await pupil.start();
    await pupil.answer('++');
    await pupil.close();
    const points = game.attempts.length + 2;
    await expect.poll(pupil.result).toEqual([`${points / 10}`, 'incomplete']);
    await expect.poll(pupil.answers).toHaveLength(version === '1.2' ? 251 : 250);
  });
});

describe('a hand-written page', () => {
  test.each([
    ['100', '50', 'passed', true],
    ['50', '100', 'incomplete', false],
    ['50', 'lots', 'incomplete', false],
  ])('with pass-mark="%s" and data-pass-mark="%s", the game and the LMS agree', async (own, bridge, status, passed) => {
    const script = BRIDGE.replace('>', ` data-pass-mark="${bridge}">`);
    const pupil = await launch('1.2', GAME.replace('>', ` pass-mark="${own}">`) + script);
    await pupil.start();
    await pupil.answer('+-');
    await expect.poll(pupil.result).toEqual(['50', status]);
    expect(await pupil.inner().evaluate(() => window.events.at(-1).result)).toEqual({
      mark: 50,
      complete: true,
      passed,
    });
    // The bridge's notice gives the mark.
    expect(await part(pupil.frame, 'verdict').count()).toBe(0);
  });

  test('reports its first game only', async () => {
    const pupil = await launch('1.2', GAME + GAME + BRIDGE);
    const second = pupil.frame.locator('math-game').nth(1);
    await press(second, 'start');
    await answerPuzzle(second);
    await pupil.close();
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
  });

  test('names a pass mark that it cannot read, saves the score and does not complete', async () => {
    const pupil = await launch('1.2', `${GAME}<script src="/dist/scorm.js" data-pass-mark="high"></script>`);
    await expect.poll(pupil.notice).toMatch(/data-pass-mark must be a number from 0 to 100/);
    await pupil.start();
    await pupil.answer('++');
    await expect.poll(pupil.result).toEqual(['100', 'incomplete']);
  });

  test.each([
    ['only one game’s script', '', 0],
    ['its own <math-hand-in>, which comes later', '<script src="/dist/math-hand-in.js"></script>', 1],
  ])('with %s, shows a result code when nothing more can be downloaded', async (_, more, lists) => {
    const head = '<script src="/dist/math-game.js"></script>';
    const pupil = await launch('1.2', GAME + BRIDGE + more, { head });
    await pupil.start();
    await pupil.page.route('**/*.js*', route => route.abort());
    await pupil.fail({ call: 'Commit' });
    await pupil.answer('+-');
    expect(await pupil.recordsOffered()).toMatchObject([{ attempts: [{ correct: true }, { correct: false }] }]);
    // The bridge's copy has no list, so it must not take the place of the page's.
    await pupil.frame.locator('math-hand-in').evaluate(element => (element.handedIn = []));
    await expect.poll(() => part(pupil.frame, 'result-item').count()).toBe(lists);
  });

  test('styles its notice under a strict policy, in a language that arrives later', async () => {
    const policy = "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";
    const page = await course.kit.visit(
      course.write(`<p lang="ar">${GAME}</p>${BRIDGE}`, SCRIPT, { 'content-security-policy': policy }),
    );
    const notice = page.locator('.math-lms-notice');
    await expect.poll(() => notice.evaluate(line => getComputedStyle(line).borderTopWidth)).toBe('1px');
    await page.evaluate(() => {
      window.mathGameLocales.ar = { direction: 'rtl', lmsNone: '<b>لا</b>' };
      dispatchEvent(new Event('math-locale'));
    });
    await expect
      .poll(() => Promise.all([notice.textContent(), notice.getAttribute('dir')]))
      .toEqual(['<b>لا</b>', 'rtl']);
  });

  test('finds the LMS through nested frames and through an opener', async () => {
    const pupil = await launch('2004', GAME + BRIDGE);
    await pupil.close();
    const inner = course.write(GAME + BRIDGE);
    await pupil.page.evaluate(() => window.lms.launch('2004', 'about:blank', {}));
    const outer = course.write(`<iframe src="${inner}" width="600" height="600"></iframe>`, '');
    const [popup] = await Promise.all([
      pupil.page.waitForEvent('popup'),
      pupil.inner().evaluate(url => void open(url), outer),
    ]);
    const frame = popup.frameLocator('iframe');
    await press(frame, 'start');
    await answerPuzzle(frame);
    await call(frame, 'end');
    await expect.poll(pupil.result).toEqual(['50', 'incomplete']);
  });

  test('says that marks are not recorded in a sandbox that hides the LMS', async () => {
    const page = await course.kit.open(
      `<iframe sandbox="allow-scripts" src="${course.write(GAME + BRIDGE)}"></iframe>`,
    );
    await expect
      .poll(() => page.frameLocator('iframe').locator('.math-lms-notice').textContent())
      .toMatch(/not being recorded/);
  });

  test('uses the version that its tag names when the LMS offers both', async () => {
    const pupil = await course.enrol(
      '1.2',
      course.write(`${GAME}<script src="/dist/scorm.js" data-scorm-version="1.2"></script>`),
    );
    await pupil.page.addScriptTag({ url: '/node_modules/scorm-again/dist/scorm2004.min.js' });
    await pupil.page.evaluate(() => (window.API_1484_11 = new window.Scorm2004API({})));
    await pupil.launch();
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
  });
});
