import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { holdClock, skip } from '../../../.storybook/support/clock';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { player } from '../../../.storybook/support/play';
import { raceBetweenRounds, raceLost, raceNearlyWon, raceWith, tablesRace } from '../../../test/support/scenes';
import { answerTo } from '../../../test/support/solve';

const meta: Meta = {
  ...elementMeta('mathmatic-race'),
  title: 'Elements/mathmatic-race',
  tags: ['autodocs'],
  beforeEach: ({ viewMode }) => (viewMode === 'docs' ? undefined : holdClock()),
};
export default meta;

async function restored(canvasElement: HTMLElement, session: object) {
  const race = await player(canvasElement);
  await race.host.restore(session);
  return race;
}

async function resumed(canvasElement: HTMLElement, session: object = raceWith(24)) {
  const race = await restored(canvasElement, session);
  await race.press('start');
  return race;
}

const timerStory = (seconds: number, state: string): StoryObj => ({
  async play({ canvasElement }) {
    const race = await resumed(canvasElement, raceWith(seconds));
    await race.sees(`timer ${state}`, String(seconds));
    await expect(race.all(`answer ${state}`)).toHaveLength(1);
  },
});

export const Welcome: StoryObj = {
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.sees('title', 'MathMatic');
    await race.sees('prompt', 'Race to 101 points!');
  },
};

export const Countdown: StoryObj = {
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.press('start');
    await race.sees('countdown', '3');
    await expect(race.all('answer')).toHaveLength(0);
  },
};

export const TimerCalm: StoryObj = { ...timerStory(20, 'calm') };
export const TimerSteady: StoryObj = { ...timerStory(19, 'steady') };
export const TimerUrgent: StoryObj = { ...timerStory(10, 'urgent') };

export const AfterAMiss: StoryObj = {
  name: 'After a Miss',
  async play({ canvasElement }) {
    const race = await resumed(canvasElement);
    const asked = await race.answerProblem(false);
    await race.sees('feedback wrong', `${asked} = ${answerTo(asked)}`);
    await race.sees('points', 'Points 4 / 101');
  },
};

export const TimesUp: StoryObj = {
  name: "Time's Up",
  async play({ canvasElement }) {
    const race = await resumed(canvasElement, raceWith(1));
    skip(1000);
    await race.sees('prompt', "Time's Up!");
    await expect(race.all('answer')).toHaveLength(0);
  },
};

export const BetweenRounds: StoryObj = {
  async play({ canvasElement }) {
    const race = await restored(canvasElement, raceBetweenRounds());
    await race.sees('prompt', 'Ready for round 2?');
    await race.sees('start', 'Start');
  },
};

export const Paused: StoryObj = {
  async play({ canvasElement }) {
    const race = await restored(canvasElement, raceWith(15));
    await race.sees('prompt', 'Paused');
    await race.sees('start', 'Resume');
    await race.sees('timer', '15');
  },
};

export const Won: StoryObj = {
  async play({ canvasElement }) {
    const race = await resumed(canvasElement, raceNearlyWon());
    await race.answerProblem();
    await race.sees('prompt', 'Game Over. You Win!');
    await race.sees('result', '101 points');
    await race.sees('praise', 'only 6 rounds');
  },
};

export const Lost: StoryObj = {
  async play({ canvasElement }) {
    const race = await restored(canvasElement, raceLost());
    await race.sees('prompt', /^Game Over$/);
    await race.sees('result', '25 points');
  },
};

export const Instructions: StoryObj = {
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.press('help');
    await race.sees('instructions', 'Rounds: 25. Seconds in a round: 30.');
    await expect((await race.find('dialog')).matches(':modal')).toBe(true);
  },
};

export const Settings: StoryObj = {
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.press('settings');
    await race.press('option', '2× time');
    const chosen = race.all('option').filter(option => option.matches(':has(:checked)'));
    await expect(chosen.map(option => option.textContent)).toEqual(['On touch screens', '2× time']);
  },
};

export const SettingsLocked: StoryObj = {
  args: { locked: true },
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.press('settings');
    await expect(race.texts('option')).toEqual(['On touch screens', 'Always', 'Never']);
  },
};

export const Keypad: StoryObj = {
  args: { keypad: 'on' },
  async play({ canvasElement }) {
    const race = await resumed(canvasElement);
    for (const digit of String(answerTo(await race.read('prompt')))) await race.press('key', digit);
    await race.press('submit');
    await race.sees('points', 'Points 5 / 101');
  },
};

export const UntimedTimesTables: StoryObj = {
  args: { tables: '7', 'round-seconds': 'off', target: 20 },
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.press('start');
    await race.sees('prompt', /^7 × \d+$|^\d+ × 7$/);
    await expect(race.all('timer')).toHaveLength(0);
  },
};

export const PractiseMyMistakes: StoryObj = {
  async play({ canvasElement }) {
    const session = tablesRace('7, 8', 26);
    const race = await restored(canvasElement, session);
    await race.press('practise');
    await race.sees('points', /^To practise [1-4]$/);
    await race.sees('prompt', session.attempts.find(attempt => !attempt.correct).operands.join(' × '));
    await expect(race.all('timer')).toHaveLength(0);
  },
};

export const BadAttribute: StoryObj = {
  args: { tables: 'seven' },
  async play({ canvasElement }) {
    const race = await player(canvasElement);
    await race.sees('error', /tables.*from 1 to 99/);
    await expect(race.all('start')).toHaveLength(0);
  },
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  args: { keypad: 'on' },
  async play({ canvasElement }) {
    const race = await resumed(canvasElement);
    await race.fitsWidth();
    await expect((await race.find('keypad')).getBoundingClientRect().bottom).toBeLessThan(500);
  },
};
