import { h, type VNode } from '@stencil/core';
import { factOf } from '../../engine/analysis';
import { factId, type Fact } from '../../engine/facts';
import { factsIn, KNOWN_BOX, memorise, type Memory } from '../../engine/memory';
import { flag } from '../../engine/readers';
import type { Attempt, Session, SumAttempt } from '../../engine/session';
import { readSetting } from '../../engine/settings';
import { button, sum, type Content } from './box';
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

  constructor(private readonly element: { readonly remember?: unknown }) {}

  /** What a new game's player knew before. */
  recall(player: Player): Memory | undefined {
    return this.isOn() ? loadMemory(player) : undefined;
  }

  /** Takes in an answer as it is given. The element and the game's own rules must both ask for that. */
  note(session: Session, attempt: Attempt): void {
    if (session.game === 'mystery-number' || !session.settings.remember || !this.isOn()) return;
    const fact = factOf(session.game, attempt as SumAttempt);
    this.unsaved = !changeMemory(session.player, memory => memorise(memory, fact, attempt, Date.now()));
  }

  /** A player's memory, folded away. Erasing is folded away again, so that it takes two presses in different places. */
  render(view: View, player: Player): VNode | false {
    if (!this.isOn()) return false;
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
      <details part="memory" class="memory" key="memory" onToggle={() => view.update()}>
        <summary part="memory-toggle">{text('memory')}</summary>
        <p part="memory-note" role="status">
          {failed ? text('memoryUnsaved') : !facts && text('memoryEmpty')}
        </p>
        {facts}
      </details>
    );
  }

  private isOn(): boolean | undefined {
    return readSetting(flag, this.element.remember);
  }
}
