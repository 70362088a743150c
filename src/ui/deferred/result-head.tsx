// The top of a result: the character, the stars, the score and what got better.
import { h } from '@stencil/core';
import { LMS_GRADING, type GameElement } from '../../browser/game-element';
import type { Session } from '../../engine/games/names';
import { scoreOf, unansweredIn } from '../../engine/record/session';
import { improvementIn } from '../../engine/reports/improvement';
import { starsOf } from '../../engine/reports/stars';
import type { enProgress } from '../../locales/english/cheers';
import { enMarks } from '../../locales/english/marks';
import type { enResult } from '../../locales/english/result';
import { writeMark } from '../../locales/marks';
import { character } from '../character/character';
import { confetti } from '../character/confetti';
import { countUp } from '../character/count-up';
import { CHEERS } from '../character/feature';
import type { Mood } from '../character/pose';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';
import { figureOf, type Ending } from '../game/ending';
import type { GameHandle } from '../game/game-handle';
import { headline, type Screen } from '../game/screen';
import { stars } from './stars';

/** A view that has the result's texts. */
export type ResultView = View<keyof typeof enResult | keyof typeof enProgress>;

/** Without a pass mark or an aim of its own, a game is won with this many stars. */
const WINNING_STARS = 2;

/** Each element's last two finished games. They are not stored. */
const finished = new WeakMap<GameHandle, readonly [last: Session, before?: Session]>();

/** The game that the element finished before this one. Drills do not count. */
function gameBefore(controller: GameHandle, session: Session): Session | undefined {
  if (session.practiceOf) return undefined;
  const [last, earlier] = finished.get(controller) ?? [];
  const before = last?.id === session.id ? earlier : last;
  finished.set(controller, [session, before]);
  return before;
}

/** With a pass mark, the mark and whether it has passed. In an LMS, the bridge's notice says so. */
function verdict(controller: GameHandle, session: Session): Content {
  const { view, passMark } = controller;
  const { mark, passed } = controller.resultOf(session);
  if (!passMark || mark === null || (view.element.host as GameElement)[LMS_GRADING]?.showsMark) return null;
  const { text, lang } = view.extend(enMarks).i18n;
  const outcome = passed ? 'lmsPassed' : mark >= passMark ? 'lmsPlayToEnd' : 'lmsNotPassed';
  return (
    <p part={passed ? 'verdict passed' : 'verdict'} class={{ verdict: true, correct: passed }} key="verdict">
      <span>{text('lmsMark', { mark: writeMark(lang, mark) })}</span>{' '}
      <span>{text('lmsPassMark', { mark: writeMark(lang, passMark) })}</span> <b>{text(outcome)}</b>
    </p>
  );
}

/** A drill tells how far it got, in place of the game's own ending. */
function drillEnding({ i18n: { text } }: ResultView, { position }: Session, { score, picture }: Ending): Ending {
  const left = (position as { queue?: readonly unknown[] }).queue?.length;
  if (!left) return { message: text('practiceDone'), score, picture, isWon: true };
  return {
    message: text('practiceStopped'),
    figure: () => text('practiceRemains', { n: left }),
    score,
    picture,
    isWon: false,
  };
}

/** The lines that say what got better. */
function news(
  { i18n }: ResultView,
  session: Session,
  { best, praise }: Ending,
  before?: Session,
): [part: string, text: string][] {
  const found = !best && !praise && improvementIn(session, before);
  const improvement = found && i18n.text(found.kind, { ...found });
  return Object.entries({ best, praise, improvement }).flatMap(([part, text]) => (text ? [[part, text]] : []));
}

function isWon(controller: GameHandle, session: Session, ending: Ending, earned: number | null): boolean {
  if (ending.isWon !== undefined) return ending.isWon;
  if (ending.hasStars === false) return scoreOf(session).correct > 0;
  return controller.passMark ? controller.resultOf(session).passed : (earned ?? 0) >= WINNING_STARS;
}

function moodOf(isTriumph: boolean, earned: number | null): Mood {
  return isTriumph ? 'celebrating' : earned ? 'cheering' : 'waiting';
}

/** What a finished game says, to be seen and to be heard. */
export function resultHead(
  controller: GameHandle,
  view: ResultView,
  session: Session,
  own: Ending,
): Pick<Screen, 'talk' | 'say' | 'isWon'> {
  view.use(CHEERS)?.addCheers(view);
  const ending = session.practiceOf ? drillEnding(view, session, own) : own;
  const earned = ending.hasStars === false ? null : starsOf(session, ending.score);
  const won = isWon(controller, session, ending, earned);
  const mood = moodOf(won || !!ending.best, earned);
  const figure = (count?: number): string => figureOf(view, session, ending, count);
  const lines = news(view, session, ending, gameBefore(controller, session));
  const unanswered = session.attempts.length > 0 ? unansweredIn(session) : 0;
  const talk = [
    <div class="hero" key="hero">
      <div>
        {mood === 'celebrating' && confetti(view)}
        {character(mood)}
      </div>
      <div>
        {earned !== null && stars(view, earned)}
        {headline(ending.message, countUp(view, (ending.score ?? scoreOf(session)).correct, figure))}
        {/* Stars are for accuracy, so the score explains them. */}
        {earned !== null && own.figure && !session.practiceOf && (
          <p part="score">{figureOf(view, session, { score: ending.score })}</p>
        )}
      </div>
    </div>,
    unanswered > 0 && (
      <p part="note" class="unanswered">
        {view.i18n.text('lineUnanswered', { n: unanswered })}
      </p>
    ),
    verdict(controller, controller.parent ?? session),
    lines.map(([part, text], i) => (
      <p part={part} class={{ news: i === 0 }}>
        {text}
      </p>
    )),
  ];
  return { talk, isWon: won, say: [ending.message, figure(), ...lines.map(([, text]) => text)].join('\n') };
}
