// What `<mystery-number>` loads during play, for the screens after an answer.
import { h, type VNode } from '@stencil/core';
import { applySteps, type Undone } from '../../engine/games/mystery/chain';
import type { MysteryState } from '../../engine/games/mystery/moves';
import type { Step } from '../../engine/games/mystery/operations';
import { enWorking } from '../../locales/english/mystery-working';
import { describeStep } from '../../locales/steps';
import type { AnswerField } from '../../ui/answer/answer-field';
import { button, MATHS, type Content } from '../../ui/frame/box';
import { feedback, prompt } from '../../ui/game/screen';
import css from './after-answer.css';
import type { MysteryController } from './controller';
import { againButtons, card, moveButton, type StageScreen } from './pieces';
import { workedBack, workedForwards, type WorkingView } from './working';

/** How many revealed numbers the result shows as cards. */
const MAX_CARDS = 4;

const extended = (view: MysteryController['view']): WorkingView => view.extend(enWorking, css);

/** The trick's steps, to check after a result that no number leads to. */
export function recap(view: MysteryController['view'], steps: readonly Step[]): VNode {
  const { i18n } = extended(view);
  return (
    <ol part="steps" class="recap">
      {steps.map((step, i) => (
        <li part="step" data-place={i18n.number(i + 1)}>
          {describeStep(i18n, step)}
        </li>
      ))}
    </ol>
  );
}

/** "That's not my number", over the steps undone. */
export function underReveal(controller: MysteryController, lines: readonly Undone[], withAlgebra: boolean): Content {
  const view = extended(controller.view);
  return [
    button('dispute', 'quiet dispute', view.i18n.text('dispute'), () => controller.play({ type: 'dispute' })),
    workedBack(view, lines, withAlgebra),
  ];
}

/** Asks for the number that the player thought of. */
export function ownNumberScreen(controller: MysteryController, field: AnswerField, keypad: unknown): StageScreen {
  return {
    talk: [field.hint() || feedback('', 0), card(prompt(extended(controller.view).i18n.text('askOwnNumber')))],
    tools: moveButton(controller, 'back', 'quiet'),
    controls: field.render(keypad),
  };
}

/** Shows where the steps lead from the player's own number. */
export function slipScreen(controller: MysteryController, { session, steps }: MysteryState): StageScreen {
  const view = extended(controller.view);
  const { text } = view.i18n;
  const { thought: n, given } = session.position as { thought: number; given: number };
  return {
    tools: null,
    talk: (
      <p part="slip" key="slip">
        <b>{text('slip', { n, result: applySteps(steps, n), given })}</b> <span>{text('findSlip')}</span>
      </p>
    ),
    below: workedForwards(view, steps, n),
    controls: [prompt(text('playAgain')), againButtons(controller)],
  };
}

/** The last numbers that were revealed, each on a card. */
export function revealedCards(view: MysteryController['view'], { session }: MysteryState): Content {
  const { i18n } = extended(view);
  const numbers = session.attempts.flatMap(attempt => attempt.revealed ?? []).slice(-MAX_CARDS);
  return (
    numbers.length > 0 && (
      <div class="hand" aria-hidden="true" {...MATHS}>
        {numbers.map(number => card(<b>{i18n.number(number)}</b>))}
      </div>
    )
  );
}
