import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { atOnce, playTo } from '../../../.storybook/support/story';

const meta: Meta = { component: 'math-quiz', title: 'Elements/math-quiz/Your own words' };
export default meta;

const quizWith = lastAnswer => () =>
  html`<math-quiz pass-mark="60" size="auto" autostart>
    <math-question answer="24" unit="eggs">
      A box holds 6 eggs. How many are in 4 boxes?
      <span slot="explanation">Four sixes: 6, 12, 18, 24.</span>
    </math-question>
    <math-question ask="7 × 6"></math-question>
    <math-question answer=${lastAnswer}>How many legs do 5 dogs have?</math-question>
  </math-quiz>`;

export const BeforeThePlayerActs: StoryObj = {
  render: quizWith('20'),
  play: playTo('unit', atOnce, quiz => quiz.sees('unit', 'eggs')),
};

export const Passed: StoryObj = {
  render: quizWith('20'),
  play: playTo(
    'passed',
    async quiz => {
      await quiz.find('unit');
      for (const typed of ['20', '42', '20']) await quiz.enter(typed);
    },
    quiz => quiz.sees('verdict', 'Your mark: 66.67%. Pass mark: 60%. You have passed.'),
  ),
};

export const UnreadableAnswer: StoryObj = {
  render: quizWith('lots'),
  play: playTo('error', atOnce, quiz => quiz.sees('error', /^Question 3: “How many legs do 5 dogs have\?”/)),
};
