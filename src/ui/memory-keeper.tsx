import { h, type VNode } from '@stencil/core';
import { factsIn, KNOWN_BOX, memorise } from '../engine/adaptive/memory';
import { definitionOf, type Attempt, type Session } from '../engine/games/lookup';
import { factId, standardFact, type Fact } from '../engine/questions/facts';
import type { Memory } from '../engine/record/memory-format';
import { readSetting } from '../engine/settings/read-settings';
import { flag } from '../engine/settings/readers';
import { PLAYER } from '../engine/settings/shared';
import { button, sum, UNTRANSLATED, type Content } from './box';
import { changeMemory, loadMemory, type Player } from './memory-store';
import type { View } from './view';

function factList({ words, maths }: View, memory: Memory, known: boolean): Content {
  const byNumbers = new Intl.Collator('en', { numeric: true });
  const facts = factsIn(memory)
    .flatMap(([fact, [box]]): Fact | [] => (box >= KNOWN_BOX === known ? fact : []))
    .sort((a, b) => byNumbers.compare(factId(a), factId(b)));
  const state = known ? 'known' : 'learning';
  return (
    facts.length > 0 && [
      <p part="memory-count">{words.text(known ? 'memoryKnown' : 'memoryLearning', { n: facts.length })}</p>,
      <ul>
        {facts.map(fact => (
          <li part={`memory-fact ${state}`}>{sum(maths.write(fact), maths.say(fact))}</li>
        ))}
      </ul>,
    ]
  );
}

/** The fact memory of an element with `remember`: it feeds new games, takes in answers, and shows itself. */
export class MemoryKeeper {
  private unsaved = false;

  constructor(private readonly element: { readonly remember?: unknown; readonly player?: unknown }) {}

  /** What a new game's player knew before. */
  recall(player: Player): Memory | undefined {
    return this.isOn() ? loadMemory(player) : undefined;
  }

  /** Stores an answer, if `remember` is set both on the element and in the game's record. */
  note(session: Session, attempt: Attempt): void {
    const { facts } = definitionOf(session.game);
    const { remember } = session.settings as { remember?: boolean };
    if (!facts || !remember || !this.isOn()) return;
    const fact = standardFact(facts.questionOf(attempt).fact);
    this.unsaved = !changeMemory(session.player, memory => memorise(memory, fact, attempt, Date.now()));
  }

  /** Draws the present player's memory in a closed panel. Erasing takes two presses, so it is no accident. */
  render(view: View): VNode | false {
    const player = readSetting(PLAYER, this.element.player);
    if (!this.isOn() || player === undefined) return false;
    const { text } = view.words;
    const memory = loadMemory(player);
    const erase = ({ target }: MouseEvent): void => {
      (target as Element).closest('.memory')?.querySelector('summary')?.focus();
      this.unsaved = !changeMemory(player, () => null);
      view.update();
    };
    const facts = memory &&
      factsIn(memory).length > 0 && [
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
          {text('memory')}
          {player && [' (', <bdi {...UNTRANSLATED}>{player}</bdi>, ')']}
        </summary>
        <div part="memory-note" role="status">
          <p>{failed ? text('memoryUnsaved') : !facts && text('memoryEmpty')}</p>
        </div>
        {facts}
      </details>
    );
  }

  private isOn(): boolean | undefined {
    return readSetting(flag, this.element.remember);
  }
}
