// The activities that the builder sets up by itself, played from their links.
import { describe, expect, test } from 'vitest';
import { paramsIn } from '../../test/support/address';
import { useBrowser } from '../../test/support/browser';
import { chooseAnswer, chooseWrong, countersOn } from '../../test/support/choices';
import { answerProblem, part, press, sessionOf, textOf } from '../../test/support/play';
import { choose, giveName } from '../../test/support/pupil';
import { pick } from '../../test/support/teacher';
import { giveVoices, heard } from '../../test/support/voices';

const kit = useBrowser();

const build = (query = '') => kit.visit(`/site/build.html?${query}`);
const topic = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
const linked = async page => paramsIn(await page.inputValue('#link'));

const QUIZ = { game: 'math-quiz', teach: 'true' };
const NO_READING = { answers: 'choose', pictures: 'true', speak: 'true', sound: 'true' };

describe('for the youngest', () => {
  test('their topics need no reading or typing, until an older topic joins them', async () => {
    const page = await build();
    await topic(page, 'Counting to 10').click();
    expect(await linked(page)).toEqual({ ...QUIZ, ...NO_READING, topics: 'count-10', questions: '10' });
    await pick(page, 'Ages 6–7');
    await topic(page, 'Subtracting across a ten').click();
    expect(await linked(page)).toEqual({ ...QUIZ, topics: 'count-10,subtract-ones-crossing' });
  });

  test('what the teacher changes stands, and so does an existing link', async () => {
    const page = await build('topics=count-10');
    await pick(page, 'Type it');
    await page.getByLabel('Play sounds').uncheck();
    await topic(page, 'Counting to 20').click();
    await pick(page, 'Race');
    const params = await linked(page);
    expect([params.answers, params.sound, params.speak]).toEqual([undefined, undefined, 'true']);
    const old = await build('game=math-quiz&topics=count-10');
    await topic(old, 'Counting to 20').click();
    expect(await linked(old)).toEqual({ game: 'math-quiz', topics: 'count-10,count-20' });
  });

  test.for([true, false])(
    'a child who cannot read gets to the end, with teach %s',
    { tags: 'quick' },
    async teaches => {
      const builder = await build('topics=count-10');
      await builder.getByLabel('Explain each miss').setChecked(teaches);
      await builder.locator('main').getByLabel('Language').selectOption('hi');
      const page = await kit.visit(await builder.inputValue('#link'), { viewport: { width: 360, height: 640 } });
      const pressIcon = name => page.locator(`button:has([part~="icon"][part~="${name}"])`).click();
      await giveVoices(page, [{ lang: 'hi-IN' }]);
      await pressIcon('play');
      const missed = await countersOn(page);
      await chooseWrong(page, missed);
      if (teaches) {
        await expect.poll(async () => (await heard(page)).at(-1)).toContain(`${missed} चुनें`);
        await chooseWrong(page, missed);
        await page.keyboard.press('Shift');
        await press(page, 'suggested');
      }

      // After a reload, the way on is the button with an arrow.
      await page.reload();
      await giveVoices(page, [{ lang: 'hi-IN' }]);
      const carryOn = page.locator('.card .main');
      expect(await carryOn.evaluate(button => getComputedStyle(button, '::before').clipPath)).toMatch(/^polygon/);
      await carryOn.click();
      await page.keyboard.press('Shift');
      await pressIcon('play');
      if (teaches && (await part(page, 'tried').count()) > 0) await chooseAnswer(page, missed);

      for (let question = 2; question <= 10; question++) {
        const count = await countersOn(page);
        const before = (await heard(page)).length;
        await chooseAnswer(page, count);
        await expect.poll(async () => (await heard(page)).length).toBeGreaterThan(before);
      }
      await page.locator('[part~="again"] [part~="icon"]').waitFor();
      await expect.poll(() => part(page, 'earned').count()).toBe(3);
      expect(await sessionOf(page)).toMatchObject({ outcome: 'finished', attempts: { length: 10 } });
    },
  );
});

describe('Beat your best', () => {
  const BEST = { 'round-seconds': '60', rounds: '1', remember: 'true', 'ask-name': 'true' };

  test('its track suits the topic, it has no warnings, and another card undoes it', async () => {
    const page = await build('topics=times-7');
    await pick(page, 'Beat your best');
    expect(await linked(page)).toMatchObject({ ...BEST, game: 'mathmatic-race', target: '40' });
    expect(await page.locator('#settings .clash').count()).toBe(0);
    expect(await page.textContent('#marking')).toContain('compare each pupil’s mark with their own');
    await page.locator('#topic-list input[value="times-7"]').click();
    await page.locator('#topic-list input[value="times-2digit"]').click();
    expect((await linked(page)).target).toBe('25');
    await pick(page, 'Race');
    expect(await linked(page)).toMatchObject({ target: '30', 'round-seconds': '60' });
    await pick(page, 'Beat your best');
    await pick(page, 'Quiz');
    expect(await linked(page)).toEqual({ ...QUIZ, topics: 'times-2digit' });
  });

  test('a second play has the ghost, and the next pupil has none', async () => {
    const builder = await build('topics=times-7');
    await pick(builder, 'Beat your best');
    const page = await kit.visit(await builder.inputValue('#link'), { clock: true });
    async function play(button, points) {
      await page.keyboard.press('Shift');
      await press(page, button);
      await part(page, 'countdown').waitFor();
      await page.clock.runFor(3000);
      for (let point = 0; point < points; point++) await answerProblem(page);
      const ghosts = await part(page, 'ghost').count();
      await page.clock.runFor(60_000);
      await part(page, 'stars').or(part(page, 'details')).first().waitFor();
      return ghosts;
    }

    await giveName(page, 'Zoë');
    await page.getByText('How many can you get right?').waitFor();
    expect(await play('start', 3)).toBe(0);
    expect(await textOf(page, 'prompt')).toBe("Time's Up!");
    expect(await play('again', 2)).toBe(1);
    expect(await textOf(page, 'praise')).toBe('Your best is 3. Can you beat it?');
    await play('again', 4);
    expect(await textOf(page, 'best')).toBe('You beat your best!');

    await choose(page, 'Not Zoë?');
    await giveName(page, 'Sam');
    await page.getByText('How many can you get right?').waitFor();
    expect(await play('start', 1)).toBe(0);
  });
});
