import { h, type VNode } from '@stencil/core';
import type { Feature } from '../../browser/feature';
import type { Game, GameState } from '../../engine/record/game';
import type { BaseSession } from '../../engine/record/session';
import { readSetting } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import type { View } from '../frame/view';
import { EXPLANATIONS } from '../lesson/feature';
import type { AdaptiveModule } from '../memory/adaptive-module';
import type { FactMemory } from '../memory/fact-memory';
import { SPEECH } from '../speech/feature';
import type { Speaker } from '../speech/speaker';

/** The settings that ask for a feature, on an element or in a record. */
type Flags = Partial<Record<'teach' | 'pictures' | 'speak' | 'adaptive' | 'remember', unknown>>;

const isOn = (value: unknown): boolean => !!readSetting(flag, value);

/** Loads the features for `teach`, `pictures`, `speak`, `adaptive` and `remember`. The game plays and marks without them. */
export class PracticeFeatures<State extends GameState, Move> {
  private factMemory?: FactMemory;
  private speaker?: Speaker;
  private hasWaited = false;

  constructor(
    private readonly view: View,
    private readonly adaptive: Feature<AdaptiveModule<State, Move>>,
  ) {}

  /** A game's moves with adaptive play, once that has loaded. */
  adapt(game: Game<State, Move>): Game<State, Move> | undefined {
    return this.adaptive.module?.adapt(game);
  }

  /** The fact memory, once it has loaded. */
  get memory(): FactMemory | undefined {
    return (this.factMemory ??= this.adaptive.module?.createMemory(this.flags));
  }

  /** Call when the element joins the page. */
  connect(): void {
    this.speaker = undefined;
  }

  /** Starts loading what the attributes and the game in play need. */
  load(session?: BaseSession): void {
    const { view, flags } = this;
    const played: Flags = session?.settings ?? {};
    if (isOn(flags.teach) || isOn(flags.pictures) || played.teach) {
      view.use(EXPLANATIONS);
      view.useTexts('explanations');
    }
    if ([flags, played].some(needsAdaptive)) view.use(this.adaptive);
  }

  /**
   * The download to wait for before a game begins. Only the first game waits. If it times out, the seed's questions are
   * asked until adaptive play loads.
   */
  waitFor(settings: object): Promise<void> | undefined {
    const { adaptive } = this;
    if (adaptive.module || this.hasWaited || !needsAdaptive(settings)) return undefined;
    this.hasWaited = true;
    return adaptive.loadOrTimeOut();
  }

  /** Changes the fact memory for a game with `remember`. Changes made before it has loaded are saved when it does. */
  remember({ settings }: BaseSession, change: (memory: FactMemory) => void): void {
    if ((settings as Flags).remember) this.adaptive.whenLoaded(() => change(this.memory as FactMemory));
  }

  /** With `remember`, the fact memory's panel. Until it loads its space is kept, so that Start does not move under a finger. */
  memoryPanel(): VNode | false {
    return this.memory?.render(this.view) ?? (isOn(this.flags.remember) && h('div', { class: { memory: true } }));
  }

  /** With `speak`, reads a screen's text aloud, and gives the button that reads it again. */
  speak(session: BaseSession | undefined, text: string = '', waitsForPress?: boolean): VNode | undefined {
    const speaks = isOn(this.flags.speak);
    const speech = speaks && this.view.use(SPEECH);
    if (speech) this.speaker ??= new speech.Speaker(this.view);
    return this.speaker?.render(session, speaks ? text : '', waitsForPress);
  }

  private get flags(): Flags {
    return this.view.element as Flags;
  }
}

function needsAdaptive({ adaptive, remember }: Flags): boolean {
  return isOn(adaptive) || isOn(remember);
}
