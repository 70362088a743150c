// What an element loads to be a form control.
import { markingFor } from '../../engine/games/marking';
import type { Session } from '../../engine/games/names';
import { enMarks } from '../../locales/english/marks';
import { writeMark } from '../../locales/marks';
import type { View } from '../frame/view';
import type { GameHandle } from '../game/game-handle';
import { FormControl, type FormOwner } from './form-control';

/** Who was asked what. The player's choice of extra time does not make another task. */
const taskOf = ({ player, settings }: Session): string => JSON.stringify([player, { ...settings, timeFactor: 1 }]);

const isEarlierTry = (other: Session, current: Session): boolean =>
  other.id !== current.id && taskOf(other) === taskOf(current);

/** Makes a form control. */
export function createFormControl(view: View, owner: FormOwner): FormControl {
  return new FormControl(view, owner);
}

/** Makes a game's form control. */
export function formControlFor(controller: GameHandle): FormControl {
  const { view } = controller;
  let games: Session[] = [];
  /** The id of the game that was paused by disabling. */
  let paused: string | undefined;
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
      [controller.state, controller.parent, controller.isPreview] = [null, null, false];
      games = [];
    },
    setDisabled(isDisabled) {
      const game = isDisabled ? controller.session?.id : undefined;
      if (game === paused) return;
      paused = game;
      // This is called while a game is drawn, which may be before its `math-start`.
      queueMicrotask(() => (isDisabled ? controller.play({ type: 'pause' }) : controller.syncVisibility()));
    },
  });
}
