import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { holdClock, skip } from '../../../.storybook/support/clock';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { eventually } from '../../../.storybook/support/play';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';
import { raceBetweenRounds, raceLost, raceNearlyWon, raceWith, tablesRace } from '../../../test/support/sample-games';
import { answerTo } from '../../../test/support/solve';

const meta: Meta = {
  ...elementMeta('mathmatic-race'),
  title: 'Elements/mathmatic-race',
  tags: ['autodocs'],
  beforeEach: ({ viewMode }) => (viewMode === 'docs' ? undefined : holdClock()),
};
export default meta;

const pressing = (name: string) => (race: Player) => race.press(name);

const restored = (makeSession: (settings: object) => object) => (race: Player) =>
  race.host.restore(makeSession(race.settings));

const resumedWith = (secondsLeft: number) => async (race: Player) => {
  await race.host.restore(raceWith(secondsLeft, race.settings));
  await race.press('start');
};

const showsTime = (seconds: number, state: string) => async (race: Player) => {
  await race.sees(`timer ${state}`, String(seconds));
  await expect(race.all(`answer ${state}`)).toHaveLength(1);
};

export const Welcome: StoryObj = {
  play: playTo('start', atOnce, async race => {
    await race.sees('title', 'MathMatic');
    await race.sees('prompt', 'Race to 101 points!');
  }),
};

export const Countdown: StoryObj = {
  play: playTo('countdown', pressing('start'), async race => {
    await race.sees('countdown', '3');
    await expect(race.all('answer')).toHaveLength(0);
  }),
};

export const TimerCalm: StoryObj = {
  play: playTo('timer calm', resumedWith(20), showsTime(20, 'calm')),
};

export const TimerSteady: StoryObj = {
  play: playTo('timer steady', resumedWith(19), showsTime(19, 'steady')),
};

export const TimerUrgent: StoryObj = {
  play: playTo('timer urgent', resumedWith(10), showsTime(10, 'urgent')),
};

export const AfterAMiss: StoryObj = {
  name: 'After a Miss',
  play: playTo(
    'feedback wrong',
    async race => {
      await resumedWith(24)(race);
      return race.answerProblem(false);
    },
    async (race, asked) => {
      await race.sees('feedback wrong', `${asked} = ${answerTo(asked)}`);
      await race.sees('points', 'Points 4 / 101');
    },
  ),
};

export const TimesUp: StoryObj = {
  name: "Time's Up",
  play: playTo(
    'timer urgent',
    async race => {
      await resumedWith(1)(race);
      skip((await race.host.getSession()).position.msLeft);
      await eventually(() => expect(race.all('answer')).toHaveLength(0), 5000);
    },
    race => race.sees('prompt', "Time's Up!"),
  ),
};

export const BetweenRounds: StoryObj = {
  play: playTo('start', restored(raceBetweenRounds), async race => {
    await race.sees('prompt', 'Ready for round 2?');
    await race.sees('start', 'Start');
  }),
};

export const Paused: StoryObj = {
  play: playTo(
    'start',
    restored(settings => raceWith(15, settings)),
    async race => {
      await race.sees('prompt', 'Paused');
      await race.sees('start', 'Resume');
      await race.sees('timer', '15');
    },
  ),
};

export const Won: StoryObj = {
  play: playTo(
    'star earned',
    async race => {
      await restored(raceNearlyWon)(race);
      await race.press('start');
      await race.answerProblem();
    },
    async race => {
      await race.sees('prompt', 'Game Over. You Win!');
      await race.sees('result', '101 points');
      await race.sees('praise', 'only 6 rounds');
      await expect(race.all('star earned')).toHaveLength(3);
    },
  ),
};

export const Lost: StoryObj = {
  play: playTo('result', restored(raceLost), async race => {
    await race.sees('prompt', /^Game Over$/);
    await race.sees('result', '25 points');
  }),
};

export const Instructions: StoryObj = {
  play: playTo('instructions', pressing('help'), async race => {
    await race.sees('instructions', 'Rounds: 25. Seconds in a round: 30.');
    await expect((await race.find('dialog')).matches(':modal')).toBe(true);
  }),
};

export const Settings: StoryObj = {
  play: playTo(
    'options',
    async race => {
      await race.press('settings');
      if (race.all('options').length > 1) await race.pressAt('option', -2);
    },
    async race => {
      const chosen = race.all('option').filter(option => option.matches(':has(:checked)'));
      await expect(chosen.map(option => option.textContent)).toEqual(['On touch screens', '2× time']);
    },
  ),
};

export const SettingsLocked: StoryObj = {
  args: { locked: true },
  play: playTo('options', pressing('settings'), race =>
    expect(race.texts('option')).toEqual(['On touch screens', 'Always', 'Never']),
  ),
};

export const Keypad: StoryObj = {
  args: { keypad: 'on' },
  play: playTo(
    'feedback correct',
    async race => {
      await resumedWith(24)(race);
      for (const digit of String(await race.rightAnswer())) await race.press('key', Number(digit));
      await race.press('submit');
    },
    race => race.sees('points', 'Points 5 / 101'),
  ),
};

export const UntimedTimesTables: StoryObj = {
  args: { tables: '7', 'round-seconds': 'off', target: 20 },
  play: playTo('answer', pressing('start'), async race => {
    await race.sees('prompt', /^7 × \d+$|^\d+ × 7$/);
    await expect(race.all('timer')).toHaveLength(0);
  }),
};

export const PractiseMyMistakes: StoryObj = {
  args: { tables: '7, 8' },
  play: playTo(
    'answer',
    async race => {
      const session = tablesRace(race.settings.tables, 26, race.settings);
      await race.host.restore(session);
      await race.press('practise');
      return session.attempts.find(attempt => !attempt.correct);
    },
    async (race, missed) => {
      await race.sees('points', /^To practise [1-4]$/);
      await race.sees('prompt', missed.operands.join(' × '));
      await expect(race.all('timer')).toHaveLength(0);
    },
  ),
};

export const BadAttribute: StoryObj = {
  args: { tables: 'seven' },
  play: playTo('error', atOnce, async race => {
    await race.sees('error', /tables.*from 1 to 99/);
    await expect(race.all('start')).toHaveLength(0);
  }),
};

export const At320Px: StoryObj = {
  ...ON_PHONE,
  name: 'At 320 px',
  args: { keypad: 'on' },
  play: playTo('answer', resumedWith(24), async race => {
    await race.fitsWidth();
    await expect((await race.find('keypad')).getBoundingClientRect().bottom).toBeLessThan(500);
  }),
};

export const ChoosingFromFour: StoryObj = {
  args: { answers: 'choose', tables: '7', 'round-seconds': 'off' },
  play: playTo(
    'choices',
    race => race.press('start'),
    race => expect(race.all('choice')).toHaveLength(4),
  ),
};
