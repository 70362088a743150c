import { h, type VNode } from '@stencil/core';
import type { Session } from '../../engine/games/names';
import { character } from '../character/character';
import { DEFERRED } from '../deferred/feature';
import { button, loadFailure, type Content } from '../frame/box';
import { AGAIN, icon } from '../frame/icons';
import { figureOf, type Ending } from './ending';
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
  return [practice?.memoryPanel(), loadFailure(view)];
}

/** The screen before the first game: the character with a picture, a greeting and Start, or what is wrong with the settings. */
export function welcomeScreen(controller: AnyController, picture: Content, greeting: string, extras?: Content): Screen {
  const start = mainButton('start', controller.view.i18n.text('start'), () => controller.pressStart());
  return {
    name: 'welcome',
    above: (
      <div class="hero">
        {character()}
        {picture}
      </div>
    ),
    talk: prompt(greeting),
    say: greeting,
    below: <slot name="welcome" />,
    controls: [controlOrError(controller, start), extras, footer(controller)],
  };
}

/** The screen after a game. Until the full one has loaded, it has the headline, the score and New Game. */
export function resultScreen(controller: AnyController, session: Session, ending: Ending): Screen {
  const { view } = controller;
  const again = button('again', 'main', [icon(AGAIN), view.i18n.text('newGame')], () => controller.again());
  const plain = {
    name: 'result',
    focusTalk: true,
    tools: ending.tools,
    talk: headline(ending.message, figureOf(view, session, ending)),
    controls: [controlOrError(controller, again), footer(controller)] as const,
  };
  return view.use(DEFERRED)?.fullResult(controller as object as GameHandle, session, ending, plain) ?? plain;
}
