import { writeResultCode } from '../../engine/codes/write-code';
import type { Session } from '../../engine/games/names';
import type { GameResult } from '../../engine/record/game-result';
import type { View } from '../frame/view';
import { Disabler } from './disabler';
import type { FormElement } from './form-element';
import { linkToForm, type FormLink } from './form-link';

/** What a form control needs of its game or question. */
export interface FormOwner {
  /** The name of a slot that is always drawn. */
  readonly slot: string;
  /** The games or tries that count, the latest last. */
  records(): readonly Session[];
  resultOf(session: Session): GameResult;
  /** What a player must do before the form can be sent. */
  requirement(): string;
  /** Goes back to before any play. */
  reset(): void;
  /** Called after each drawing while the control is disabled, and once when that ends. */
  setDisabled?(isDisabled: boolean): void;
}

/** Posts an element's best mark and its result code with a form. As in an LMS, playing again never lowers them. */
export class FormControl {
  private readonly link: FormLink;
  private readonly disabler: Disabler;
  private coded?: { readonly session: Session; readonly code: string };
  private signal?: AbortSignal;

  constructor(
    private readonly view: View,
    private readonly owner: FormOwner,
  ) {
    this.link = linkToForm(view.element.host, owner.slot);
    this.disabler = new Disabler(view);
  }

  /** Gives the form the latest values. */
  update(): void {
    const { name, required } = this.view.element as FormElement;
    const best = this.best();
    const result = best && this.owner.resultOf(best);
    const isOn = !this.disabler.isDisabled;
    const values = (): [string, string][] => [
      [`${name}`, `${result?.mark ?? ''}`],
      [`${name}-code`, best ? this.codeOf(best) : ''],
    ];
    this.link.set(isOn && name ? values() : [], isOn && required && !result?.passed ? this.owner.requirement() : '');
  }

  /** Call after drawing. */
  rendered(): void {
    this.listen();
    const { disabler } = this;
    if (disabler.apply()) this.owner.setDisabled?.(disabler.isDisabled);
    this.update();
  }

  /** A pass beats any other game, then the higher mark counts, and then the later game. */
  private best(): Session | undefined {
    const { owner } = this;
    const rank = (session: Session): number => {
      const { mark, passed } = owner.resultOf(session);
      return (passed ? 1000 : 0) + (mark ?? -1);
    };
    const played = owner.records().filter(session => session.attempts.length > 0 || rank(session) >= 0);
    return played.sort((a, b) => rank(a) - rank(b)).pop();
  }

  private codeOf(session: Session): string {
    if (this.coded?.session !== session) this.coded = { session, code: writeResultCode([session]) };
    return this.coded.code;
  }

  /** These listeners stand in for the custom element's form callbacks, which Safari before 16.4 never calls. */
  private listen(): void {
    const { view } = this;
    const { signal, element } = view;
    if (!signal || signal === this.signal) return;
    this.signal = signal;
    this.disabler.connect(signal);
    element.host.getRootNode().addEventListener('reset', this.onReset, { signal });
    // A press on a `<label>` arrives as a click on the element itself.
    const onClick = (event: Event): unknown => event.composedPath()[0] === element.host && element.host.focus();
    element.host.addEventListener('click', onClick, { signal });
  }

  private readonly onReset = ({ target, defaultPrevented }: Event): void => {
    if (target !== this.link.form || defaultPrevented) return;
    this.owner.reset();
    this.update();
    this.view.update();
  };
}
