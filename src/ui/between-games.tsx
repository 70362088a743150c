import { h, type VNode } from '@stencil/core';
import type { Session } from '../engine/games/lookup';
import { ANALYSIS_PARTS } from './analysis-parts';
import { button, errorMessage, type Content } from './box';
import { mainButton, prompt, type AnyController, type Screen } from './screen';

/** How a game's end is told. */
export interface Ending {
  /** The headline, such as "Game Over". */
  readonly message: string;
  /** The result that a child reads at a glance. */
  readonly figure: string;
  /** A line of praise. */
  readonly praise?: string | false;
  /** More buttons, after New Game. */
  readonly extras?: Content;
}

function unlessError(controller: AnyController, control: VNode): VNode {
  const rules = controller.rules();
  return rules.ok ? control : errorMessage(controller.view, rules.error);
}

/** The screen before the first game: a picture, a greeting and Start, or what is wrong with the settings. */
export function welcomeScreen(controller: AnyController, picture: Content, greeting: string, extras?: Content): Screen {
  const rules = controller.rules();
  const start = mainButton('start', controller.view.words.text('start'), () => controller.start());
  return {
    name: 'welcome',
    above: picture,
    talk: prompt(greeting),
    controls: [
      unlessError(controller, start),
      extras,
      rules.ok && controller.memory?.render(controller.view, rules.value.player),
    ],
  };
}

/** The screen after a game: its result, New Game, and the analysis. After a drill the analysis stays the parent's. */
export function resultScreen(controller: AnyController, session: Session, ending: Ending): Screen {
  const { words, element } = controller.view;
  const graded = controller.parent ?? session;
  const missed = controller.game.drill !== undefined && graded.attempts.some(attempt => !attempt.correct);
  // The second half of a double tap on the last answer must not throw the result away.
  const once = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();
  return {
    name: 'result',
    focusTalk: true,
    talk: [
      prompt(session.practiceOf ? words.text('practiceDone') : ending.message),
      <p part="result" class="figure" key="figure">
        {ending.figure}
      </p>,
      ending.praise && <p part="praise">{ending.praise}</p>,
    ],
    controls: [
      unlessError(
        controller,
        button(
          'again',
          'main',
          words.text('newGame'),
          once(() => controller.again()),
        ),
      ),
      missed &&
        button(
          'practise',
          '',
          words.text('practise'),
          once(() => controller.practise()),
        ),
      ending.extras,
      controller.memory?.render(controller.view, session.player),
    ],
    after: (
      <session-analysis
        part="analysis"
        exportparts={ANALYSIS_PARTS}
        size="auto"
        sessions={graded}
        strings={element.strings}
        symbols={element.symbols as string}
      />
    ),
  };
}
