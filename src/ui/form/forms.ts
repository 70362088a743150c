// What an element loads to be a form control.
import { markingFor } from '../../engine/games/marking';
import type { Session } from '../../engine/games/names';
import type { GameState } from '../../engine/record/game';
import { enMarks } from '../../locales/english/marks';
import { writeMark } from '../../locales/marks';
import type { View } from '../frame/view';
import type { GameController } from '../game/game-controller';
import { FormControl, type FormOwner } from './form-control';

/** Who was asked what. The player's choice of extra time does not make another task. */
const taskOf = ({ player, settings }: Session): string => JSON.stringify([player, { ...settings, timeFactor: 1 }]);

const isEarlierTry = (other: Session, current: Session): boolean =>
  other.id !== current.id && taskOf(other) === taskOf(current);

/** Makes a form control. */
export function createFormControl(view: View, owner: FormOwner): FormControl {
  return new FormControl(view, owner);
}

/** Makes the form control of any game's controller. */
export function formControlFor(game: object): FormControl {
  const controller = game as GameController<GameState<Session>, never>;
  const { view } = controller;
  let games: Session[] = [];
  return new FormControl(view, {
    slot: 'header',
    records() {
      const current = controller.session;
      if (current && !current.practiceOf) games = [...games.filter(other => isEarlierTry(other, current)), current];
      return games;
    },
    resultOf: session => controller.resultOf(session),
    requirement() {
      const { text, lang } = view.extend(enMarks).i18n;
      const mark = markingFor(controller.game.name) && controller.passMark;
      return mark ? text('lmsFinishToPass', { mark: writeMark(lang, mark) }) : text('lmsPlayToEnd');
    },
    reset() {
      controller.play({ type: 'end' });
      Object.assign(controller, { state: null, parent: null, isPreview: false });
      games = [];
    },
    setDisabled: isDisabled => (isDisabled ? controller.play({ type: 'pause' }) : controller.syncVisibility()),
  });
}
