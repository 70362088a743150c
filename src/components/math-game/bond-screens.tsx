import { h, type VNode } from '@stencil/core';
import { range } from '../../engine/core/numbers';
import type { BondState } from '../../engine/games/bonds/moves';
import type { BondSession } from '../../engine/games/bonds/record';
import { topButton, workingPair } from '../../engine/games/bonds/rules';
import { resultScreen, welcomeScreen } from '../../ui/between-games';
import { button, FOCUS, MATHS, type Content } from '../../ui/box';
import { counter, endButton, feedback, lastAnswer, prompt, type Screen } from '../../ui/screen';
import type { BondController } from './controller';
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

function slots({ words }: BondController['view'], pick: number | null, picker: Picker): VNode[] {
  const typed = picker.typed === null ? '' : words.number(picker.typed);
  if (pick === null) return [slot('first', typed), slot('second')];
  const label = { 'aria-label': words.text('takeBack', { n: pick }) };
  return [
    button('slot filled', 'slot filled', words.number(pick), () => picker.takeBack(), label),
    slot('second', typed),
  ];
}

function lastBond(view: BondController['view'], { attempts, settings }: BondSession): VNode {
  const last = attempts[attempts.length - 1];
  if (!last) return feedback('', 0);
  const { correct, expected, operands } = last;
  const problem = {
    operator: 'add',
    operands: correct ? operands : workingPair(settings, expected, operands[0]),
  } as const;
  return lastAnswer(view, problem, correct, attempts.length);
}

function puzzleScreen(controller: BondController, state: BondState, picker: Picker): Screen {
  const { view } = controller;
  const { text, number } = view.words;
  const { session, puzzleNumber, answered, correct } = state;
  const { pick, queue } = session.position;
  const top = topButton(session.settings);
  const numberKey = (value: number): VNode => {
    const part = value === pick ? 'number selected' : 'number';
    const more = { key: value, 'aria-pressed': String(value === pick), ...(value === 1 && FOCUS) };
    return button(part, `key ${part}`, number(value), () => picker.pick(value), more);
  };
  const total = queue ? answered + queue.length : session.settings.questions;
  return {
    name: 'puzzle',
    turn: picker.turn,
    onKeyDown: picker.onKeyDown,
    tools: endButton(controller),
    above: total !== null && (
      <div part="progress" class="progress" role="img" aria-label={`${number(answered)} / ${number(total)}`}>
        <div part="progress-fill" style={{ width: `${(100 * answered) / total}%` }} />
      </div>
    ),
    talk: [
      // After a hint the last answer's mark stays away, because a screen reader would read it out again.
      picker.hints
        ? feedback(picker.hint && text(picker.hint, { n: top }), `hint${picker.hints}`)
        : lastBond(view, session),
      prompt(text('bondPrompt', { n: puzzleNumber }), answered),
    ],
    below: (
      <div class={{ board: true, compact: top > 9 }}>
        {counter('wins', text('wins'), number(correct))}
        {bond(number(puzzleNumber), slots(view, pick, picker))}
        {counter('losses', text('losses'), number(answered - correct))}
      </div>
    ),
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
  const { text, number } = controller.view.words;
  if (!state)
    return welcomeScreen(
      controller,
      bond(number(10), [slot('first', number(3)), slot('second', number(7))]),
      text('bondWelcome'),
    );
  const { session } = state;
  if (session.outcome === 'playing') return puzzleScreen(controller, state, picker);
  const message = text(session.outcome === 'finished' ? 'finished' : 'gameOver');
  return resultScreen(controller, session, { message });
}
