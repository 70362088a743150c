import { h, type VNode } from '@stencil/core';
import { TRICK_LIMITS, undoSteps } from '../../engine/games/mystery/chain';
import type { MysteryState } from '../../engine/games/mystery/moves';
import { playableDifficulties } from '../../engine/games/mystery/settings-check';
import { scoreOf } from '../../engine/record/session';
import type { Difficulty } from '../../engine/settings/shared';
import { describeStep } from '../../locales/steps';
import type { AnswerField } from '../../ui/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/between-games';
import { button, FOCUS, type Content } from '../../ui/box';
import { feedback, mainButton, prompt, type Screen } from '../../ui/screen';
import type { MysteryController } from './controller';
import { working } from './working';

type StageScreen = Omit<Screen, 'name'>;

function card(content: Content): VNode {
  return (
    <div part="card" class="card" key="card">
      {content}
    </div>
  );
}

function moveButton(controller: MysteryController, type: 'back' | 'cancel', look: string, more?: object): VNode {
  return button(type, look, controller.view.words.text(type), () => controller.play({ type }), more);
}

function chooseScreen(controller: MysteryController, { session }: MysteryState): StageScreen {
  const { text } = controller.view.words;
  const choice = (difficulty: Difficulty, i: number): VNode =>
    button('choice', 'choice', text(difficulty), () => controller.play({ type: 'choose', difficulty }), {
      key: difficulty,
      ...(i === 0 && FOCUS),
    });
  return { talk: card(prompt(text('choose'))), controls: playableDifficulties(session.settings).map(choice) };
}

function stepScreen(controller: MysteryController, { session, steps }: MysteryState, top: number): StageScreen {
  const { words } = controller.view;
  const { step } = session.position;
  const count = step > 0 && (
    <p part="step-count" class="step-count" key={step}>
      {words.text('stepCount', { n: step, total: steps.length })}
    </p>
  );
  return {
    talk: card([
      count,
      prompt(step === 0 ? words.text('think', { n: top }) : describeStep(words, steps[step - 1]), step),
    ]),
    controls: [
      moveButton(controller, 'back', '', { disabled: step === 0 }),
      mainButton('next', words.text('next'), () => controller.play({ type: 'next' })),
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
  const { words } = controller.view;
  const { given } = session.position;
  const key = session.attempts.length;
  const mark = given === null ? feedback('', 0) : feedback(words.text('impossible', { n: top, given }), key, false);
  return {
    talk: [field.hint() || mark, card(prompt(words.text('askResult')))],
    below: given !== null && (
      <ol part="steps" class="recap">
        {steps.map(step => (
          <li part="step">{describeStep(words, step)}</li>
        ))}
      </ol>
    ),
    tools: [moveButton(controller, 'back', 'quiet'), moveButton(controller, 'cancel', 'quiet')],
    controls: field.render(keypad),
  };
}

function closingScreen(controller: MysteryController, { session, steps }: MysteryState): StageScreen {
  const { view } = controller;
  const { text } = view.words;
  const { stage, difficulty, given } = session.position;
  const lines = stage === 'revealed' && undoSteps(steps, difficulty as Difficulty, given as number);
  const question = prompt(text('playAgain'));
  const buttons = [
    mainButton('again', text('yes'), () => controller.play({ type: 'again' })),
    button('end', 'choice', text('no'), () => controller.play({ type: 'end' })),
  ];
  if (!lines) return { tools: null, talk: card(question), controls: buttons };
  const reveal = (
    <p part="reveal" class="reveal" key="reveal">
      {text('reveal', { n: lines[lines.length - 1]?.before })}
    </p>
  );
  return {
    tools: null,
    talk: reveal,
    below: working(view, lines, difficulty === 'hard'),
    controls: [question, buttons],
  };
}

function stageScreen(
  controller: MysteryController,
  state: MysteryState,
  field: AnswerField,
  keypad: unknown,
): StageScreen {
  const { stage, difficulty } = state.session.position;
  if (stage === 'choose') return chooseScreen(controller, state);
  if (stage === 'revealed' || stage === 'cancelled') return closingScreen(controller, state);
  const { top } = TRICK_LIMITS[difficulty as Difficulty];
  return stage === 'steps' ? stepScreen(controller, state, top) : answerScreen(controller, state, top, field, keypad);
}

/** The screen for the stage that the game is at. */
export function mysteryScreen(controller: MysteryController, field: AnswerField, keypad: unknown): Screen {
  const { state } = controller;
  const { text } = controller.view.words;
  if (!state) return welcomeScreen(controller, card(<b aria-hidden="true">?</b>), text('mysteryWelcome'));
  const { session } = state;
  if (session.outcome !== 'playing') {
    return resultScreen(controller, session, {
      message: text('thanks'),
      figure: text('revealCount', { count: scoreOf(session).correct }),
    });
  }
  const { stage, step } = session.position;
  // Back is disabled on the first card. Giving that card its own screen name moves the focus off the button.
  const name = stage === 'steps' && step === 0 ? 'think' : stage;
  return { name, tools: moveButton(controller, 'cancel', 'quiet'), ...stageScreen(controller, state, field, keypad) };
}
