import type { TemplateResult } from 'lit/html.js';
import { writeTime } from '../../src/browser/days';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { button } from '../shared/button';
import { questionCard } from '../shared/cards';
import type { PlayerActions, PlayerScreen } from './state';
import type { PlayerTranslator } from './translator';

type ScreenNamed<Name> = Extract<PlayerScreen, { name: Name }>;

/** The card that asks whether the same child is still playing. */
export function samePlayerCard(
  { text }: PlayerTranslator,
  { asked }: ScreenNamed<'same-player'>,
  actions: PlayerActions,
): TemplateResult {
  return questionCard(text('playStill', { name: asked }), [
    button(text('yes'), () => actions.play(asked), 'main'),
    button(text('no'), () => actions.askName()),
  ]);
}

/** The card that asks whether the work under a name is this child's. Neither answer stands out, so that the child reads it. */
export function knownNameCard(
  { text, lang }: PlayerTranslator,
  { asked, last }: ScreenNamed<'known-name'>,
  actions: PlayerActions,
): TemplateResult {
  return questionCard(
    text('playIsYours', { name: asked }),
    [button(text('yes'), () => actions.play(asked)), button(text('no'), () => actions.askName(`${asked} `, 'taken'))],
    `${last.title ?? text(TITLE_KEYS[last.session.game])} · ${writeTime(lang, last.savedAt)}`,
  );
}

/** The card that offers the game that was open before a reload. */
export function resumeCard(
  { text }: PlayerTranslator,
  { player, last }: ScreenNamed<'carry-on'>,
  actions: PlayerActions,
): TemplateResult {
  return questionCard(text('playCarryOn'), [
    button(text('playResume'), () => actions.play(player), 'main'),
    button(text('playAfresh'), () => actions.startOver(player, last)),
  ]);
}
