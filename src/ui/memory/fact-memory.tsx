import { h, type VNode } from '@stencil/core';
import { memorySlot, type MemorySlot } from '../../browser/memory-slot';
import type { MemoryStore } from '../../browser/memory-store';
import { factsIn, KNOWN_BOX } from '../../engine/adaptive/memory';
import { topicsIn, withAnswer } from '../../engine/adaptive/topic-memory';
import type { Session } from '../../engine/games/names';
import { factId, type Fact } from '../../engine/questions/facts';
import { questionAbout, type Question } from '../../engine/questions/question';
import type { Memory } from '../../engine/record/memory-format';
import { isChosen } from '../../engine/record/chosen';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import { readSetting } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import { PLAYER } from '../../engine/settings/shared';
import type { Mix } from '../../engine/topics/mix';
import { enLabels } from '../../locales/english/labels';
import { enMemory } from '../../locales/english/memory';
import { enTopics } from '../../locales/english/topics';
import { topicName } from '../../locales/topic-name';
import { button, UNTRANSLATED, type Content } from '../frame/box';
import { sum } from '../frame/sum';
import type { View } from '../frame/view';
import { solved } from '../game/sums';
import css from './memory.css';

/** A player's name, or nothing for whoever plays without one. */
type Player = string | null | undefined;

/** The properties of an element that concern its memory. */
export interface RememberingElement {
  readonly remember?: unknown;
  readonly player?: unknown;
  readonly memoryStore?: MemoryStore | null;
}

function nameOf(view: View, id: string): string {
  view.useTexts('topics');
  return topicName(view.extend(enTopics).i18n, id);
}

function factList(view: View<keyof typeof enMemory | keyof typeof enLabels>, memory: Memory, known: boolean): Content {
  const { i18n, maths } = view;
  const shown = (fact: Fact): Content =>
    fact.operator === 'equation' ? solved(view, questionAbout(fact), false) : sum(maths.write(fact), maths.say(fact));
  const byNumbers = new Intl.Collator('en', { numeric: true });
  const facts = factsIn(memory)
    .flatMap(([fact, [box]]): Fact | [] => (box >= KNOWN_BOX === known ? fact : []))
    .sort((a, b) => byNumbers.compare(factId(a), factId(b)));
  const topics = topicsIn(memory).flatMap(([id, [box]]) => (box >= KNOWN_BOX === known ? nameOf(view, id) : []));
  const items = [...topics, ...facts.map(shown)];
  const state = known ? 'known' : 'learning';
  return (
    items.length > 0 && [
      <p part="memory-count">{i18n.text(known ? 'memoryKnown' : 'memoryLearning', { n: items.length })}</p>,
      <ul>
        {items.map(item => (
          <li part={`memory-fact ${state}`}>{item}</li>
        ))}
      </ul>,
    ]
  );
}

/**
 * The fact memory of an element with `remember`: it loads the memory for new games, saves answers, and draws its panel.
 */
export class FactMemory {
  private unsaved = false;
  /** The last slot used, cached for the next answer. */
  private last?: { store: unknown; player: Player; slot: MemorySlot };

  constructor(
    private readonly element: RememberingElement,
    private readonly questionOf: (attempt: SumAttempt) => Question,
    private readonly mixOf?: (session: Session) => Mix | null,
  ) {}

  /** What a new game's player knew before. */
  recall(player: Player): Memory | undefined {
    return this.isOn() ? this.load(player) : undefined;
  }

  /** Stores an answer. */
  saveAnswer(session: Session, attempt: SumAttempt): void {
    const [question, mix] = [this.questionOf(attempt), this.mixOf?.(session)];
    this.update(session, memory => withAnswer(memory, question, attempt, Date.now(), mix, isChosen(session)));
  }

  /** Changes the memory of a game's player, if `remember` is set both on the element and in the game's record. */
  update({ settings, player }: Session, change: (memory: Memory) => Memory): void {
    if ((settings as { remember?: boolean }).remember && this.isOn()) void this.change(player, change);
  }

  /** Draws the current player's memory in a closed panel. Erasing takes two presses, so it is no accident. */
  render(gameView: View): VNode | false {
    const player = readSetting(PLAYER, this.element.player);
    if (!this.isOn() || player === undefined) return false;
    const view = gameView.extend({ ...enLabels, ...enMemory }, css);
    const { text } = view.i18n;
    const memory = this.load(player);
    const erase = ({ target }: MouseEvent): void => {
      (target as Element).closest('.memory')?.querySelector('summary')?.focus();
      void this.change(player, () => null).then(() => view.update());
    };
    const facts = memory &&
      factsIn(memory).length + topicsIn(memory).length > 0 && [
        factList(view, memory, false),
        factList(view, memory, true),
        <details>
          <summary part="memory-erase">{text('memoryErase')}</summary>
          {button('memory-confirm', 'wrong', text('memoryConfirm'), erase)}
        </details>,
      ];
    const failed = !memory || this.unsaved;
    return (
      <details part="memory" class="memory" key={`memory ${player}`} onToggle={() => view.update()}>
        <summary part="memory-toggle">
          {text(this.element.memoryStore ? 'memoryElsewhere' : 'memory')}
          {player && [' (', <bdi {...UNTRANSLATED}>{player}</bdi>, ')']}
        </summary>
        <div part="memory-note" role="status">
          <p>{failed ? text('memoryUnsaved') : !facts && text('memoryEmpty')}</p>
        </div>
        {facts}
      </details>
    );
  }

  /** A player's memory. Undefined when the store fails, or holds something that this release cannot read. */
  private load(player: Player): Memory | undefined {
    this.last = undefined;
    try {
      return this.slotOf(player).load();
    } catch {
      return undefined;
    }
  }

  /**
   * Changes a memory, or erases it when `change` gives null. It reloads first, so that another tab's answers are not
   * overwritten.
   */
  private async change(player: Player, change: (memory: Memory) => Memory | null): Promise<void> {
    try {
      const slot = this.slotOf(player);
      await slot.save(change(slot.load()));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }

  private slotOf(player: Player): MemorySlot {
    const store = this.element.memoryStore;
    if (!this.last || this.last.store !== store || this.last.player !== player)
      this.last = { store, player, slot: memorySlot(store, player) };
    return this.last.slot;
  }

  private isOn(): boolean | undefined {
    return readSetting(flag, this.element.remember);
  }
}
