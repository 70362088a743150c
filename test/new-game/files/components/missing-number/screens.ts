import { solve } from '../../../../../src/engine/questions/facts';
import { scoreOf } from '../../../../../src/engine/record/session';
import type { AnswerField } from '../../../../../src/ui/answer-field';
import { resultScreen, welcomeScreen } from '../../../../../src/ui/between-games';
import { button } from '../../../../../src/ui/box';
import type { GameController } from '../../../../../src/ui/game-controller';
import { endButton, prompt, type Screen } from '../../../../../src/ui/screen';
import { openQuestion, type MissingMove, type MissingState } from '../../engine/games/missing/moves';
import type { enMissing } from '../../locales/english/missing';

/** The controller of a `<missing-number>`. */
export type MissingController = GameController<MissingState, MissingMove, keyof typeof enMissing>;

/** The screen for the state that the game is in. */
export function missingScreen(controller: MissingController, field: AnswerField, keypad: unknown): Screen {
  const { text } = controller.view.words;
  const session = controller.state?.session;
  if (!session) return welcomeScreen(controller, null, text('missingWelcome'));
  if (session.outcome !== 'playing') {
    return resultScreen(controller, session, {
      message: text('gameOver'),
      figure: text('score', { ...scoreOf(session) }),
    });
  }
  const { fact } = openQuestion(session);
  const pass = button('pass', 'quiet', text('missingPass'), () => controller.play({ type: 'answer', given: null }));
  return {
    name: 'question',
    tools: [pass, endButton(controller)],
    talk: [field.hint(), prompt(`${fact.operands[0]} + ? = ${solve(fact)}`, session.position.index)],
    controls: field.render(keypad),
  };
}
