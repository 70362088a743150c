import { h, type VNode } from '@stencil/core';
import { roundMs } from '../../engine/games/race/rules';
import { RACE_SETTINGS, type RaceSettings } from '../../engine/games/race/settings';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD, TIME_FACTORS, type TimeFactor } from '../../engine/settings/shared';
import { answersByTouch } from '../../ui/answer-field';
import { button, spoken, type Content } from '../../ui/box';
import { scrollCue } from '../../ui/scroll-cues';
import type { RaceController } from './controller';

const KEYPAD_LABELS = { auto: 'keypadAuto', on: 'keypadOn', off: 'keypadOff' } as const;

type Keypad = keyof typeof KEYPAD_LABELS;

function radios<T>(
  legend: string,
  values: readonly T[],
  chosen: unknown,
  label: (value: T) => string,
  choose: (value: T) => void,
): VNode {
  return (
    <fieldset part="options" key={legend}>
      <legend>{legend}</legend>
      {values.map(value => (
        <label part="option">
          <input part="radio" type="radio" name={legend} checked={value === chosen} onChange={() => choose(value)} />
          <span>{label(value)}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** The race's two dialogs, "How to play" and "Settings", and the choices made in the second. */
export class RaceDialogs {
  private open: 'help' | 'settings' | null = null;
  private chosenKeypad?: Keypad;
  private chosenTime: TimeFactor = 1;

  constructor(
    private readonly controller: RaceController,
    private readonly element: Readonly<Partial<Record<'keypad' | 'locked' | 'roundSeconds', unknown>>>,
  ) {}

  /** The player's choice of keypad, or else the attribute. */
  get keypad(): unknown {
    return this.chosenKeypad ?? this.element.keypad;
  }

  /** The player's choice of time, where one is allowed. */
  get timeFactor(): TimeFactor {
    return this.offersTime ? this.chosenTime : 1;
  }

  /** Takes up the time that the player of a restored game chose, for their next game. */
  keepTimeOf({ timeFactor }: RaceSettings): void {
    this.chosenTime = timeFactor;
  }

  /** The buttons for both dialogs, for the screens between games. */
  buttons(): VNode {
    const { text } = this.controller.view.words;
    return (
      <div class="row" key="dialogs">
        {(['help', 'settings'] as const).map(name => button(name, 'quiet', text(name), () => this.show(name)))}
      </div>
    );
  }

  /** The small "How to play" button of a running game. */
  helpButton(): VNode {
    const label = this.controller.view.words.text('help');
    return button('help', 'quiet', [<span aria-hidden="true">?</span>, spoken(label)], () => this.show('help'), {
      title: label,
    });
  }

  /** Draws the open dialog. */
  render(): Content {
    const { open } = this;
    const { text } = this.controller.view.words;
    return (
      open && (
        <dialog part="dialog" class="scrolls" aria-label={text(open)} onClose={() => this.close()}>
          <h3 part="dialog-title">{text(open)}</h3>
          {open === 'help' ? this.instructions() : this.options()}
          {button('close', 'main', text('close'), () => this.close())}
          {scrollCue('down')}
        </dialog>
      )
    );
  }

  /** Call after drawing, to open a dialog that was just drawn. */
  rendered(): void {
    if (this.dialog?.open === false) this.dialog.showModal();
  }

  /** Closes the open dialog, which hands focus back. */
  close(): void {
    this.dialog?.close();
    this.open = null;
    this.controller.view.update();
  }

  private get dialog(): HTMLDialogElement | null | undefined {
    return this.controller.view.element.host.shadowRoot?.querySelector('dialog');
  }

  private get offersTime(): boolean {
    const { locked, roundSeconds } = this.element;
    return (
      !readSetting(RACE_SETTINGS.locked, locked) && readSetting(RACE_SETTINGS.roundSeconds, roundSeconds) !== 'off'
    );
  }

  private show(name: 'help' | 'settings'): void {
    this.controller.play({ type: 'pause' });
    this.open = name;
    this.controller.view.update();
  }

  /** The rules of the running game, or else of the next. A drill has no points or rounds to explain. */
  private rulesInForce(): RaceSettings | undefined {
    const { state } = this.controller;
    if (state && state.phase !== 'over') return state.session.practiceOf ? undefined : state.session.settings;
    const rules = this.controller.rules();
    return rules.ok ? rules.value.settings : undefined;
  }

  private instructions(): VNode {
    const { text } = this.controller.view.words;
    const rules = this.rulesInForce();
    const ms = rules && roundMs(rules);
    const lines = [
      answersByTouch(this.keypad) ? text('helpTouch', { button: text('submit') }) : text('helpAnswer'),
      rules && text('helpPoints'),
      rules && text('raceWelcome', { count: rules.target }),
      ms && text('helpRounds', { rounds: rules.rounds, seconds: ms / 1000 }),
    ];
    return <ul part="instructions">{lines.map(line => line && <li>{line}</li>)}</ul>;
  }

  private options(): Content {
    const { text } = this.controller.view.words;
    const keypad = readSetting(KEYPAD, this.keypad);
    const timeLabel = (n: TimeFactor): string =>
      n === 'off' ? text('timeOff') : text(n === 1 ? 'timeNormal' : 'timeMore', { n });
    const keypads = Object.keys(KEYPAD_LABELS) as Keypad[];
    return [
      radios(
        text('keypad'),
        keypads,
        keypad,
        value => text(KEYPAD_LABELS[value]),
        value => (this.chosenKeypad = value),
      ),
      this.offersTime &&
        radios(text('time'), TIME_FACTORS, this.chosenTime, timeLabel, value => (this.chosenTime = value)),
    ];
  }
}
