import { h, type VNode } from '@stencil/core';
import { TITLE_KEYS, type GameName, type Session } from '../../engine/games/names';
import type { GameState } from '../../engine/record/game';
import { character } from '../character/character';
import { CHEERS } from '../character/feature';
import { DEFERRED } from '../deferred/feature';
import { button, type Content } from '../frame/box';
import { framePart } from '../frame/frame-states';
import { sizedBox } from '../frame/sized-box';
import type { View } from '../frame/view';
import { SOUNDS } from '../sound/feature';
import { holdFocus, typeIntoField } from './focus';
import type { GameController } from './game-controller';
import { containKey } from './keys';
import type { PracticeFeatures } from './practice-features';
import { lastWasRight, moodAfter, playingStates } from './reaction';
import type { Screen } from './screen';

/** A controller, for views that work with any game. */
export type AnyController = Omit<GameController<GameState<Session>, never>, 'game' | 'practice'> & {
  readonly practice?: Pick<PracticeFeatures<GameState, never>, 'speak' | 'memoryPanel'>;
  readonly game: { readonly name: GameName };
};

/** The frame's states, and during play the small character with its run. */
function reactionTo(
  view: View,
  screen: Screen,
  session: Session | undefined,
  isPlaying: boolean,
): { states: string; companion?: Content } {
  if (!session) return { states: '' };
  if (!isPlaying) return { states: screen.isWon ? 'over won' : 'over' };
  const wasRight = screen.isNeutral ? undefined : lastWasRight(session);
  return {
    states: playingStates(wasRight),
    companion: [character(moodAfter(wasRight), session.attempts.length), view.use(CHEERS)?.runBadge(view, session)],
  };
}

/** Draws a screen in the frame that all games share. */
export function gameFrame(controller: AnyController, screen: Screen, dialogs?: Content): VNode {
  const { view, focus, game, state } = controller;
  controller.screenKey = [screen.name, screen.turn, state?.session.attempts.length, !state?.lesson].join();
  const title = view.i18n.text(TITLE_KEYS[game.name]);
  focus.before(view.element.host.shadowRoot as ShadowRoot, screen.name, !!screen.isLesson);
  const onKeyDown = (event: KeyboardEvent): void => {
    containKey(event);
    typeIntoField(event);
    screen.onKeyDown?.(event);
  };
  const session = state?.session;
  const isPlaying = session?.outcome === 'playing' || !!state?.lesson;
  const { states, companion } = reactionTo(view, screen, session, isPlaying);
  const frame = {
    part: framePart(view.element.host, states),
    role: 'group',
    'aria-label': title,
    tabindex: -1,
    onKeyDown,
    onKeyUp: containKey,
    onKeyPress: containKey,
    onClickCapture: focus.onPress,
    onMouseDown: isPlaying ? holdFocus : undefined,
  };
  const speakButton = controller.practice?.speak(session, screen.say, !controller.session);
  const muteButton = controller.element.sound !== undefined && view.use(SOUNDS)?.gameSounds(view, session, !isPlaying);
  const content = [
    <div class={{ top: true, speaks: !!speakButton, sounds: !!muteButton }}>
      <div class="area">{companion}</div>
      <h2 part="title">{title}</h2>
      {muteButton}
      {speakButton}
      {screen.tools}
    </div>,
    <slot name="header" />,
    <div class={{ stage: true, [screen.name]: true, lesson: !!screen.isLesson }}>
      <div class="lead">
        <div class="area">{screen.above}</div>
        <div class="talk" aria-live="polite" tabindex={-1} data-focus={screen.focusTalk}>
          {screen.talk}
        </div>
        <div class="area">{screen.below}</div>
      </div>
      <div class="controls" key={screen.name}>
        {screen.controls}
      </div>
    </div>,
    <div class="area">{screen.after}</div>,
    <div class="area">{dialogs}</div>,
  ];
  return sizedBox(view, frame, content, DEFERRED.module?.firstCue(view));
}

/** The End Game button. */
export function endButton(controller: AnyController): VNode {
  return button('end', 'quiet', controller.view.i18n.text('endGame'), () => controller.play({ type: 'end' }));
}
