import { h, type VNode } from '@stencil/core';
import { Feature } from '../../browser/feature';
import { applySteps, TRICK_LIMITS, undoSteps } from '../../engine/games/mystery/chain';
import { screenAt, type MysteryState } from '../../engine/games/mystery/moves';
import { playableDifficulties } from '../../engine/games/mystery/settings-check';
import type { Difficulty } from '../../engine/settings/shared';
import { describeStep } from '../../locales/steps';
import type { AnswerField } from '../../ui/answer/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import { button, FOCUS, MATHS, type Content } from '../../ui/frame/box';
import { AGAIN, NEXT } from '../../ui/frame/icons';
import { feedback, mainButton, prompt, type Screen } from '../../ui/game/screen';
import type { MysteryController } from './controller';

/** The steps worked out under the reveal. They load during play. */
const WORKING = new Feature(() => import('./working'));

type StageScreen = Partial<Screen> & Pick<Screen, 'talk'>;

/** How many revealed numbers the result shows as cards. */
const MAX_CARDS = 4;

function card(content: Content): VNode {
  return (
    <div part="card" class="card" key="card">
      {content}
    </div>
  );
}

function moveButton(
  controller: MysteryController,
  type: 'back' | 'cancel' | 'dispute',
  className: string,
  attributes?: object,
): VNode {
  return button(type, className, controller.view.i18n.text(type), () => controller.play({ type }), attributes);
}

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
    below: given !== null && (
      <ol part="steps" class="recap">
        {steps.map((step, i) => (
          <li part="step" data-place={i18n.number(i + 1)}>
            {describeStep(i18n, step)}
          </li>
        ))}
      </ol>
    ),
    tools: [moveButton(controller, 'back', 'quiet'), moveButton(controller, 'cancel', 'quiet')],
    controls: field.render(keypad),
  };
}

function ownNumberScreen(controller: MysteryController, field: AnswerField, keypad: unknown): StageScreen {
  return {
    talk: [field.hint() || feedback('', 0), card(prompt(controller.view.i18n.text('askOwnNumber')))],
    tools: moveButton(controller, 'back', 'quiet'),
    controls: field.render(keypad),
  };
}

function againButtons(controller: MysteryController): Content {
  const { text } = controller.view.i18n;
  return [
    mainButton('again', text('yes'), () => controller.play({ type: 'again' }), AGAIN),
    button('end', 'choice', text('no'), () => controller.play({ type: 'end' })),
  ];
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
    below: [
      moveButton(controller, 'dispute', 'quiet dispute'),
      view.use(WORKING)?.workedBack(view, lines, withAlgebra),
    ],
    controls: [question, againButtons(controller)],
  };
}

function slipScreen(controller: MysteryController, { session, steps }: MysteryState): StageScreen {
  const { view } = controller;
  const { text } = view.i18n;
  const { thought: n, given } = session.position as { thought: number; given: number };
  return {
    tools: null,
    talk: (
      <p part="slip" key="slip">
        <b>{text('slip', { n, result: applySteps(steps, n), given })}</b> <span>{text('findSlip')}</span>
      </p>
    ),
    below: view.use(WORKING)?.workedForwards(view, steps, n),
    controls: [prompt(text('playAgain')), againButtons(controller)],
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
  if (screen === 'own-number') return ownNumberScreen(controller, field, keypad);
  if (screen === 'slip') return slipScreen(controller, state);
  const { top } = TRICK_LIMITS[position.difficulty as Difficulty];
  return screen === 'steps' ? stepScreen(controller, state, top) : answerScreen(controller, state, top, field, keypad);
}

/** The last numbers that were revealed, each on a card. */
function revealedCards({ i18n }: MysteryController['view'], { session }: MysteryState): Content {
  const numbers = session.attempts.flatMap(attempt => attempt.revealed ?? []).slice(-MAX_CARDS);
  return (
    numbers.length > 0 && (
      <div class="hand" aria-hidden="true" {...MATHS}>
        {numbers.map(number => card(<b>{i18n.number(number)}</b>))}
      </div>
    )
  );
}

/** The screen for the stage that the game is at. */
export function mysteryScreen(controller: MysteryController, field: AnswerField, keypad: unknown): Screen {
  const { state } = controller;
  const { text } = controller.view.i18n;
  if (!state) return welcomeScreen(controller, card(<b aria-hidden="true">?</b>), text('mysteryWelcome'));
  const { session } = state;
  controller.view.use(WORKING);
  if (session.outcome !== 'playing') {
    return resultScreen(controller, session, {
      message: text('thanks'),
      hasStars: false,
      figure: count => text('revealCount', { count }),
      picture: revealedCards(controller.view, state),
    });
  }
  return {
    name: screenAt(session.position),
    isNeutral: session.position.given === null,
    tools: moveButton(controller, 'cancel', 'quiet'),
    ...stageScreen(controller, state, field, keypad),
  };
}
