import { h, type VNode } from '@stencil/core';
import { range } from '../../engine/core/numbers';
import { firstPick, type BondState } from '../../engine/games/bonds/moves';
import { topButton, workingPair } from '../../engine/games/bonds/rules';
import type { BondSettings } from '../../engine/games/bonds/settings';
import type { Problem } from '../../engine/questions/facts';
import { questionAbout } from '../../engine/questions/question';
import { shownScoreOf } from '../../engine/record/session';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import { button, FOCUS, MATHS, type Content } from '../../ui/frame/box';
import { sum } from '../../ui/frame/sum';
import { EXPLANATIONS } from '../../ui/lesson/feature';
import { endButton } from '../../ui/game/game-frame';
import { counter, feedback, lastMark, prompt, type Screen } from '../../ui/game/screen';
import type { BondController, BondView } from './controller';
import type { Picker } from './picker';

function bond(whole: string, slots: Content): VNode {
  return (
    <div part="bond" class="bond" {...MATHS} key="bond">
      <span part="whole" class="whole" aria-hidden="true" key={whole}>
        {whole}
      </span>
      {slots}
    </div>
  );
}

function slot(key: string, text: string = ''): VNode {
  return (
    <span part={text ? 'slot filled' : 'slot'} class={{ slot: true, filled: text !== '' }} aria-hidden="true" key={key}>
      {text}
    </span>
  );
}

function slots({ i18n }: BondView, pick: number | null, picker: Picker): VNode[] {
  const typed = picker.typed === null ? '' : i18n.number(picker.typed);
  if (pick === null) return [slot('first', typed), slot('second')];
  const label = { 'aria-label': i18n.text('takeBack', { n: pick }) };
  return [
    button('slot filled', 'slot filled', i18n.number(pick), () => picker.takeBack(), label),
    slot('second', typed),
  ];
}

/** The picks of a right answer. For a miss, a pair that works. */
function rightPair(settings: BondSettings, { correct, expected, operands }: SumAttempt): Problem {
  return {
    operator: 'add',
    operands: correct ? [operands[0], operands[1]] : workingPair(settings, expected, operands[0]),
  };
}

function hintOf({ i18n }: BondView, { session }: BondState, { hint }: Picker): string | null {
  return hint && i18n.text(hint, { n: topButton(session.settings) });
}

function puzzle(view: BondView, state: BondState, picker: Picker): Omit<Screen, 'name'> {
  const { text, number } = view.i18n;
  const { session, puzzleNumber, answered, correct } = state;
  const { settings, position } = session;
  const total = position.queue ? answered + position.queue.length : settings.questions;
  const say = text('bondPrompt', { n: puzzleNumber });
  return {
    above: total !== null && (
      <div part="progress" class="progress" role="img" aria-label={`${number(answered)} / ${number(total)}`}>
        <div part="progress-fill" style={{ width: `${(100 * answered) / total}%` }} />
      </div>
    ),
    talk: [
      // After a hint, the last answer's feedback stays hidden, because a screen reader would read it out again.
      picker.hints
        ? feedback(hintOf(view, state, picker), `hint${picker.hints}`)
        : lastMark(view, session, false, last => {
            const pair = rightPair(settings, last);
            return sum(view.maths.writeSolved(pair), view.maths.saySolved(pair));
          }),
      prompt(say, answered),
    ],
    say,
    below: (
      <div class={{ board: true, compact: topButton(settings) > 9 }}>
        {counter('wins', text('wins'), number(correct))}
        {bond(number(puzzleNumber), slots(view, position.pick, picker))}
        {counter('losses', text('losses'), number(answered - correct))}
      </div>
    ),
  };
}

/** A pair that makes the missed Puzzle Number, explained, over the slots for the player's own. */
function lesson(view: BondView, state: BondState, miss: SumAttempt, picker: Picker): Omit<Screen, 'name'> {
  const { text, number } = view.i18n;
  const pair = rightPair(state.session.settings, miss);
  const [a, b] = pair.operands;
  const explanation = view.use(EXPLANATIONS)?.explain(view, questionAbout(pair));
  const [mark, advice] = [text('notQuite'), text('lessonPick', { a: Math.max(a, b), b: Math.min(a, b) })];
  const [first, second] = slots(view, firstPick(state), picker);
  return {
    isLesson: true,
    talk: [
      prompt(hintOf(view, state, picker) ?? `${mark} ${advice}`, `lesson${picker.pairs} ${picker.hints}`),
      explanation?.content,
    ],
    say: `${mark} ${explanation?.speech ?? ''} ${advice}`,
    below: (
      <div part="pair" class="pair" {...MATHS} key="pair">
        {first}
        <span aria-hidden="true">+</span>
        {second}
        <span aria-hidden="true">= {number(miss.expected)}</span>
      </div>
    ),
  };
}

function playingScreen(controller: BondController, state: BondState, picker: Picker): Screen {
  const { view } = controller;
  const pick = firstPick(state);
  const top = topButton(state.session.settings);
  const numberKey = (value: number): VNode => {
    const part = value === pick ? 'number selected' : 'number';
    const more = { key: value, 'aria-pressed': String(value === pick), ...(value === 1 && FOCUS) };
    return button(part, `key ${part}`, view.i18n.number(value), () => picker.pick(value), more);
  };
  return {
    name: 'puzzle',
    turn: picker.turn,
    onKeyDown: picker.onKeyDown,
    tools: endButton(controller),
    ...(state.lesson ? lesson(view, state, state.lesson, picker) : puzzle(view, state, picker)),
    controls: (
      <div class={{ numbers: true, many: top > 9 }} {...MATHS}>
        {range(1, top).map(numberKey)}
      </div>
    ),
  };
}

/** The screen for the state that the game is in. */
export function bondScreen(controller: BondController, picker: Picker): Screen {
  const { state } = controller;
  const { text, number } = controller.view.i18n;
  if (!state)
    return welcomeScreen(
      controller,
      bond(number(10), [slot('first', number(3)), slot('second', number(7))]),
      text('bondWelcome'),
    );
  const { session } = state;
  if (session.outcome === 'playing' || state.lesson) return playingScreen(controller, state, picker);
  const message = text(session.outcome === 'finished' ? 'finished' : 'gameOver');
  return resultScreen(controller, session, { message, score: shownScoreOf(session) });
}
