import type { VNode } from '@stencil/core';
import type { Session } from '../../engine/games/names';
import { DEFERRED } from '../deferred/feature';
import { button, loadFailure, type Content } from '../frame/box';
import { scoreText, type Ending } from './ending';
import type { AnyController } from './game-frame';
import type { GameHandle } from './game-handle';
import { headline, mainButton, prompt, type Screen } from './screen';

function controlOrError(controller: AnyController, control: VNode): Content {
  const { view } = controller;
  const rules = controller.rules();
  return rules.ok ? control : view.use(DEFERRED)?.errorMessage(view, rules.error);
}

/** The fact memory's panel, and a line while part of the game has failed to load. */
function footer({ view, practice }: AnyController): Content {
  return [practice?.memory?.render(view), loadFailure(view)];
}

/** The screen before the first game: a picture, a greeting and Start, or what is wrong with the settings. */
export function welcomeScreen(controller: AnyController, picture: Content, greeting: string, extras?: Content): Screen {
  const start = mainButton('start', controller.view.i18n.text('start'), () => controller.pressStart());
  return {
    name: 'welcome',
    above: picture,
    talk: prompt(greeting),
    controls: [controlOrError(controller, start), extras, footer(controller)],
  };
}

/** The screen after a game. Until the full one has loaded, it has the headline, the score and New Game. */
export function resultScreen(controller: AnyController, session: Session, ending: Ending): Screen {
  const { view } = controller;
  const { text } = view.i18n;
  const again = button('again', 'main', text('newGame'), () => controller.again());
  const full = view.use(DEFERRED)?.fullResult(controller as object as GameHandle, session, ending);
  return {
    name: 'result',
    focusTalk: true,
    talk: headline(ending.message, ending.figure ?? scoreText(view, session, ending)),
    ...full,
    controls: [controlOrError(controller, again), full?.controls, ending.extras, footer(controller)],
  };
}
