import { openQuestion, type MissingMove, type MissingState } from '../../engine/games/missing/moves';
import { solve } from '../../engine/questions/facts';
import type { enMissing } from '../../locales/english/missing';
import type { AnswerField } from '../../ui/answer/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import { button } from '../../ui/frame/box';
import type { GameController } from '../../ui/game/game-controller';
import { endButton } from '../../ui/game/game-frame';
import { prompt, type Screen } from '../../ui/game/screen';

/** The controller of a `<missing-number>`. */
export type MissingController = GameController<MissingState, MissingMove, keyof typeof enMissing>;

/** The screen for the state that the game is in. */
export function missingScreen(controller: MissingController, field: AnswerField, keypad: unknown): Screen {
  const { text } = controller.view.i18n;
  const session = controller.state?.session;
  if (!session) return welcomeScreen(controller, null, text('missingWelcome'));
  if (session.outcome !== 'playing') return resultScreen(controller, session, { message: text('gameOver') });
  const { fact } = openQuestion(session);
  const pass = button('pass', 'quiet', text('missingPass'), () => controller.play({ type: 'answer', given: null }));
  return {
    name: 'question',
    tools: [pass, endButton(controller)],
    talk: [field.hint(), prompt(`${fact.operands[0]} + ? = ${solve(fact)}`, session.position.index)],
    controls: field.render(keypad),
  };
}
