import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { holdClock, skip } from '../../../.storybook/support/clock';
import { elementMeta, ON_PHONE } from '../../../.storybook/support/element';
import { eventually } from '../../../.storybook/support/play';
import { atOnce, playTo, type Player } from '../../../.storybook/support/story';
import { quizPlayed, quizWith } from '../../../test/support/sample-games';

const meta: Meta = {
  ...elementMeta('math-quiz'),
  title: 'Elements/math-quiz',
  tags: ['autodocs'],
  beforeEach: ({ viewMode }) => (viewMode === 'docs' ? undefined : holdClock()),
};
export default meta;

const CHECK = { preset: 'tables-check' };
const BONDS = { operations: 'add', sums: '10', missing: 'operand', questions: 12 };

/** Presses Start, and skips any countdown. */
async function started(quiz: Player): Promise<void> {
  await quiz.press('start');
  skip(3000);
  await quiz.find('answer');
}

const answering = (right: boolean) => async (quiz: Player) => {
  await started(quiz);
  await quiz.answerProblem(right);
};

const finished = (quiz: Player) => quiz.host.restore(quizPlayed(quiz.settings));

export const Welcome: StoryObj = {
  play: playTo('start', atOnce, quiz => quiz.sees('prompt', '20 questions')),
};

export const BondsToTen: StoryObj = {
  name: 'Bonds to 10',
  args: BONDS,
  play: playTo('answer', started, quiz => quiz.sees('prompt', /\?.* = 10$/)),
};

export const AfterAMiss: StoryObj = {
  name: 'After a Miss',
  args: { facts: '7x8' },
  play: playTo('feedback wrong', answering(false), quiz => quiz.sees('feedback wrong', '7 × 8 = 56')),
};

export const MarksAtTheEnd: StoryObj = {
  name: 'Marks at the End',
  args: { feedback: 'end' },
  play: playTo('answer', answering(false), async quiz => {
    await quiz.sees('round', 'Question 2 / 20');
    await expect([...quiz.all('wrong'), ...quiz.all('points')]).toHaveLength(0);
  }),
};

export const TablesCheck: StoryObj = {
  args: CHECK,
  play: playTo('note', atOnce, quiz => quiz.sees('prompt', 'Tables check rehearsal')),
};

export const WarmUp: StoryObj = {
  name: 'Warm-up',
  args: CHECK,
  play: playTo('timer calm', started, quiz => quiz.sees('round', 'Warm-up 1 / 3')),
};

export const BetweenQuestions: StoryObj = {
  args: CHECK,
  play: playTo('answer', answering(true), quiz => quiz.sees('prompt', 'Get ready!')),
};

export const TimesUp: StoryObj = {
  name: "Time's Up",
  args: { 'question-seconds': '6' },
  play: playTo(
    'timer urgent',
    async quiz => {
      await started(quiz);
      skip(240_000);
      await eventually(() => expect(quiz.all('feedback wrong')).toHaveLength(1), 5000);
    },
    quiz => quiz.sees('prompt', "Time's Up!"),
  ),
};

export const Paused: StoryObj = {
  play: playTo(
    'start',
    quiz => quiz.host.restore(quizWith(15, quiz.settings)),
    quiz => quiz.sees('timer', '15'),
  ),
};

export const Result: StoryObj = {
  args: CHECK,
  play: playTo('stars', finished, quiz => quiz.sees('result', '21 of 25 right')),
};

export const Details: StoryObj = {
  args: CHECK,
  play: playTo(
    'review',
    async quiz => {
      await finished(quiz);
      await quiz.press('details');
    },
    async quiz => {
      await expect(quiz.all('given')).toHaveLength(25);
      await quiz.sees('given wrong', 'No answer');
    },
  ),
};

export const StoppedEarly: StoryObj = {
  play: playTo(
    'note',
    async quiz => {
      await answering(true)(quiz);
      await quiz.press('end');
    },
    quiz => quiz.sees('note', 'Not answered: 19'),
  ),
};

export const EndedBeforeAnyPlay: StoryObj = {
  play: playTo(
    'result',
    async quiz => {
      for (const button of ['start', 'end']) await quiz.press(button);
    },
    quiz => quiz.sees('result', 'No answers'),
  ),
};

export const DrillOfMistakes: StoryObj = {
  name: 'Drill of Mistakes',
  args: BONDS,
  play: playTo(
    'answer',
    async quiz => {
      await finished(quiz);
      await quiz.press('practise');
    },
    quiz => quiz.sees('round', /^To practise \d$/),
  ),
};

export const OnlyZeros: StoryObj = {
  args: { facts: '0x0', missing: 'operand' },
  play: playTo('answer', started, quiz => quiz.sees('prompt', '0 × 0 = ?')),
};

export const WrongEntry: StoryObj = {
  args: { facts: '6x7, 7x8=54' },
  play: playTo('error', atOnce, quiz => quiz.sees('error', '“7x8=54” has a wrong answer.')),
};

export const LongestQuestionOnAPhone: StoryObj = {
  ...ON_PHONE,
  name: 'Longest Question on a Phone',
  args: { facts: '99999x99999', missing: 'operand', keypad: 'on' },
  play: playTo('keypad', started, quiz => quiz.fitsWidth()),
};
