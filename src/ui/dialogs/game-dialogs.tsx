import { h, type VNode } from '@stencil/core';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD, LOCKED, TIME_FACTORS, type TimeFactor } from '../../engine/settings/shared';
import { answersByTouch } from '../answer/answer-field';
import { button, spoken, type Content } from '../frame/box';
import { scrollCue } from '../frame/scroll-cues';
import type { TimedController } from '../timer/timer';

/** What a game tells its dialogs. */
export interface DialogGame<Settings> {
  /** Whether its attributes set a time limit. */
  readonly isTimed: () => boolean;
  /** The lines of "How to play" for some rules. A false one is skipped. */
  readonly explain: (rules: Settings) => readonly (string | false)[];
}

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

/** A timed game's two dialogs, "How to play" and "Settings", and the choices made in the second. */
export class GameDialogs<Settings> {
  private open: 'help' | 'settings' | null = null;
  private chosenKeypad?: Keypad;
  private chosenTime: TimeFactor = 1;

  constructor(
    private readonly controller: TimedController,
    private readonly element: Readonly<Partial<Record<'keypad' | 'locked', unknown>>>,
    private readonly game: DialogGame<Settings>,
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
  keepTimeOf({ timeFactor }: { readonly timeFactor: TimeFactor }): void {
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
    return !readSetting(LOCKED, this.element.locked) && this.game.isTimed();
  }

  private show(name: 'help' | 'settings'): void {
    this.controller.play({ type: 'pause' });
    this.open = name;
    this.controller.view.update();
  }

  /** The rules of the running game, or else of the next. A drill has none to explain. */
  private rulesInForce(): object | undefined {
    const session = this.controller.state?.session;
    if (session?.outcome === 'playing') return session.practiceOf ? undefined : session.settings;
    const rules = this.controller.rules();
    return rules.ok ? rules.value.settings : undefined;
  }

  private instructions(): VNode {
    const { text } = this.controller.view.words;
    const rules = this.rulesInForce();
    const lines = [
      answersByTouch(this.keypad) ? text('helpTouch', { button: text('submit') }) : text('helpAnswer'),
      ...(rules ? this.game.explain(rules as Settings) : []),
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
