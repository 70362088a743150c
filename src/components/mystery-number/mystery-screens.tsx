import { h, type VNode } from '@stencil/core';
import { Feature } from '../../browser/feature';
import { TRICK_LIMITS, undoSteps } from '../../engine/games/mystery/chain';
import { screenAt, type MysteryState } from '../../engine/games/mystery/moves';
import { playableDifficulties } from '../../engine/games/mystery/settings-check';
import type { Difficulty } from '../../engine/settings/shared';
import { describeStep } from '../../locales/steps';
import type { AnswerField } from '../../ui/answer/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import { button, FOCUS, loadFailure } from '../../ui/frame/box';
import { NEXT } from '../../ui/frame/arrows';
import { endButton } from '../../ui/game/game-frame';
import { feedback, mainButton, prompt, type Screen } from '../../ui/game/screen';
import type { MysteryController } from './controller';
import { againButtons, card, moveButton, type StageScreen } from './pieces';

/** What follows an answer: the steps worked out, and "That's not my number". It loads during play. */
const WORKING = new Feature(() => import('./after-answer'));

function chooseScreen(controller: MysteryController, { session }: MysteryState): StageScreen {
  const { text } = controller.view.i18n;
  const choice = (difficulty: Difficulty, i: number): VNode =>
    button('choice', 'choice', text(difficulty), () => controller.play({ type: 'choose', difficulty }), {
      key: difficulty,
      ...(i === 0 && FOCUS),
    });
  return { talk: card(prompt(text('choose'))), controls: playableDifficulties(session.settings).map(choice) };
}

function stepScreen(controller: MysteryController, { session, steps }: MysteryState, top: number): StageScreen {
  const { i18n } = controller.view;
  const { step } = session.position;
  const count = step > 0 && (
    <p part="step-count" class="step-count" key={step}>
      {i18n.text('stepCount', { n: step, total: steps.length })}
    </p>
  );
  return {
    // Back is disabled on the first card. Giving that card its own screen name moves the focus off the button.
    name: step === 0 ? 'think' : 'steps',
    turn: step,
    talk: card([
      count,
      prompt(step === 0 ? i18n.text('think', { n: top }) : describeStep(i18n, steps[step - 1]), step),
    ]),
    controls: [
      moveButton(controller, 'back', '', { disabled: step === 0 }),
      mainButton('next', i18n.text('next'), () => controller.play({ type: 'next' }), NEXT),
    ],
  };
}

function answerScreen(
  controller: MysteryController,
  { session, steps }: MysteryState,
  top: number,
  field: AnswerField,
  keypad: unknown,
): StageScreen {
  const { i18n } = controller.view;
  const { given } = session.position;
  const key = session.attempts.length;
  const mark = given === null ? feedback('', 0) : feedback(i18n.text('impossible', { n: top, given }), key, false);
  return {
    name: given === null ? 'answer' : 'retry',
    talk: [field.hint() || mark, card(prompt(i18n.text('askResult')))],
    below: given !== null && controller.view.use(WORKING)?.recap(controller.view, steps),
    tools: [moveButton(controller, 'back', 'quiet'), moveButton(controller, 'cancel', 'quiet')],
    controls: field.render(keypad),
  };
}

function revealScreen(controller: MysteryController, { session, steps }: MysteryState): StageScreen {
  const { view } = controller;
  const { text } = view.i18n;
  const { stage, difficulty, given } = session.position;
  const lines = stage === 'revealed' && undoSteps(steps, difficulty as Difficulty, given as number);
  const question = prompt(text('playAgain'));
  if (!lines) return { tools: null, talk: card(question), controls: againButtons(controller) };
  const withAlgebra = difficulty === 'hard';
  return {
    name: withAlgebra ? 'revealed crowded' : 'revealed',
    tools: null,
    talk: (
      <p part="reveal" class="reveal" key="reveal">
        {text('reveal', { n: lines[lines.length - 1]?.before })}
      </p>
    ),
    below: view.use(WORKING)?.underReveal(controller, lines, withAlgebra),
    controls: [question, againButtons(controller)],
  };
}

function stageScreen(
  controller: MysteryController,
  state: MysteryState,
  field: AnswerField,
  keypad: unknown,
): StageScreen {
  const { position } = state.session;
  const screen = screenAt(position);
  if (screen === 'choose') return chooseScreen(controller, state);
  if (screen === 'revealed' || screen === 'cancelled') return revealScreen(controller, state);
  if (screen === 'own-number' || screen === 'slip') {
    // Only a restored game gets here before the feature has loaded.
    const working = controller.view.use(WORKING);
    if (!working) return { talk: loadFailure(controller.view), tools: endButton(controller), name: 'loading' };
    return screen === 'slip'
      ? working.slipScreen(controller, state)
      : working.ownNumberScreen(controller, field, keypad);
  }
  const { top } = TRICK_LIMITS[position.difficulty as Difficulty];
  return screen === 'steps' ? stepScreen(controller, state, top) : answerScreen(controller, state, top, field, keypad);
}

/** The screen for the stage that the game is at. */
export function mysteryScreen(controller: MysteryController, field: AnswerField, keypad: unknown): Screen {
  const { state } = controller;
  const { text } = controller.view.i18n;
  if (!state) return welcomeScreen(controller, card(<b aria-hidden="true">?</b>), text('mysteryWelcome'));
  const { session } = state;
  const working = controller.view.use(WORKING);
  if (session.outcome !== 'playing') {
    return resultScreen(controller, session, {
      message: text('thanks'),
      hasStars: false,
      figure: count => text('revealCount', { count }),
      picture: working?.revealedCards(controller.view, state),
    });
  }
  return {
    name: screenAt(session.position),
    isNeutral: session.position.given === null,
    tools: moveButton(controller, 'cancel', 'quiet'),
    ...stageScreen(controller, state, field, keypad),
  };
}
