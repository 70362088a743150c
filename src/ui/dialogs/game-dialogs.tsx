import { h, type VNode } from '@stencil/core';
import type { Feature } from '../../browser/feature';
import { readSetting } from '../../engine/settings/read-settings';
import { LOCKED, type TimeFactor } from '../../engine/settings/extra-time';
import { isChoosing } from '../choices/feature';
import { button, loadFailure, spoken, type Content } from '../frame/box';
import { icon, type Icon } from '../frame/icons';
import type { firstCue } from '../frame/scroll-cues';
import { endButton } from '../game/game-frame';
import type { TimedController } from '../timer/timer';
import type { Choices, Explain, instructions, options } from './dialog-contents';

const ICONS: Readonly<Record<'help' | 'settings', Icon>> = {
  help: ['question-mark', 'M7 7c1-6 10-5 10 0 0 4-5 4-5 8m0 6v.1'],
  settings: ['sliders', 'M3 7h18M3 17h18M8 3v8m8 2v8'],
};

/** What a game loads for its dialogs. */
export interface DialogContents<Settings> {
  readonly instructions: typeof instructions;
  readonly options: typeof options;
  readonly firstCue: typeof firstCue;
  readonly explain: Explain<Settings>;
}

/** What a game tells its dialogs. */
export interface DialogGame<Settings> {
  /** Whether its attributes set a time limit. */
  readonly isTimed: () => boolean;
  readonly contents: Feature<DialogContents<Settings>>;
}

/** A timed game's two dialogs, "How to play" and "Settings", and the choices made in the second. */
export class GameDialogs<Settings> {
  private open: 'help' | 'settings' | null = null;
  private readonly choices: Choices = { time: 1 };

  constructor(
    private readonly controller: TimedController,
    private readonly element: Readonly<Partial<Record<'keypad' | 'locked' | 'timeFactor', unknown>>>,
    private readonly game: DialogGame<Settings>,
  ) {}

  /** The player's choice of keypad, or else the attribute. */
  get keypad(): unknown {
    return this.choices.keypad ?? this.element.keypad;
  }

  /** The player's choice of time where one is allowed, or else the attribute. */
  get timeFactor(): unknown {
    return this.offersTime ? this.choices.time : this.element.timeFactor;
  }

  /** Applies a restored game's choice of time to the player's next game. */
  restoreTime({ timeFactor }: { readonly timeFactor: TimeFactor }): void {
    this.choices.time = timeFactor;
  }

  /** The buttons for both dialogs, for the screens between games. */
  buttons(): VNode {
    const { text } = this.controller.view.i18n;
    return (
      <div class="row" key="dialogs">
        {this.names.map(name => button(name, 'quiet', text(name), () => this.show(name)))}
      </div>
    );
  }

  /** The buttons beside a running game's title. Before an `autostart` game begins, the player can still choose extra time. */
  tools(): VNode[] {
    const { controller } = this;
    return controller.isPreview && this.offersTime ? this.resultTools() : [this.tool('help'), endButton(controller)];
  }

  /** Small buttons for both dialogs, beside the title. */
  resultTools(): VNode[] {
    return this.names.map(name => this.tool(name));
  }

  private tool(name: 'help' | 'settings'): VNode {
    const title = this.controller.view.i18n.text(name);
    return button(name, 'quiet', [icon(ICONS[name]), spoken(title)], () => this.show(name), { title });
  }

  /** Draws the open dialog. */
  render(): Content {
    const { open } = this;
    const { view } = this.controller;
    const { text } = view.i18n;
    // The event comes in a later task, by which time the other dialog may be open.
    const onClose = (): unknown => this.dialog?.open || this.close();
    return (
      open && (
        <dialog part="dialog" class="scrolls" aria-label={text(open)} onClose={onClose}>
          <h3 part="dialog-title">{text(open)}</h3>
          {this.contents()}
          {button('close', 'main', text('close'), () => this.close())}
          {this.game.contents.module?.firstCue(view)}
        </dialog>
      )
    );
  }

  /** Call after drawing, to open a dialog that was just drawn. The contents load with the first press, or during play. */
  rendered(): void {
    if (this.dialog?.open === false) this.dialog.showModal();
    if (this.controller.state) this.controller.view.use(this.game.contents);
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

  /** Without a keypad or a timer there is nothing to set. */
  private get names(): ('help' | 'settings')[] {
    return isChoosing(this.element) && !this.offersTime ? ['help'] : ['help', 'settings'];
  }

  private get offersTime(): boolean {
    return !this.element.timeFactor && !readSetting(LOCKED, this.element.locked) && this.game.isTimed();
  }

  private show(name: 'help' | 'settings'): void {
    this.controller.play({ type: 'pause' });
    this.open = name;
    this.controller.view.update();
  }

  private contents(): Content {
    const { view } = this.controller;
    const contents = view.use(this.game.contents);
    if (!contents) return loadFailure(view);
    if (this.open === 'settings') return contents.options(view, this.choices, this.keypad, this.offersTime);
    return contents.instructions(this.controller, this.keypad, contents.explain);
  }
}
