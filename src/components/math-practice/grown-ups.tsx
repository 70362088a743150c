// What `<math-practice>` loads for parents and teachers.
import { h } from '@stencil/core';
import { readName } from '../../browser/typed-name';
import { playerKey } from '../../engine/core/names';
import type { Child } from '../../storage/progress/child';
import { ErasedChildren } from '../../storage/progress/erased-children';
import { exportChild, renameChild } from '../../storage/progress/join-child';
import { shownName } from '../../storage/progress/listed-pupil';
import type { ProgressStore } from '../../storage/progress/progress-store';
import { FOCUS, type Content } from '../../ui/frame/box';
import type { App, Page } from './app';
import { childrenIn, Import } from './import-file';
import { isKnown } from './names';
import { grownUpsView, Panels } from './panels';
import { action, cardPage, isolated, nameCard, questionPage } from './pieces';

/** The screen for grown-ups, and its questions. */
export class GrownUps {
  /** The children who can be restored. With `player`, nobody can be erased. */
  private readonly erased?: ErasedChildren;
  private readonly panels: Panels;

  constructor(private readonly app: App) {
    if (!app.settings.player) this.erased = new ErasedChildren();
    this.panels = new Panels(app);
  }

  /** Whether a reload would make it impossible to restore someone. */
  get hasUnsaved(): boolean {
    return !!this.erased?.hasUnsaved;
  }

  /** Adds the progress in a file, or says what is wrong with it. */
  async openFile(file: File): Promise<void> {
    const { app } = this;
    const { player } = app.settings;
    grownUpsView(app);
    const children = await childrenIn(app, file);
    const adding = new Import(app, this.erased);
    // It may stop at a question, which nobody has to answer.
    if (children.length > 0) void (player ? adding.intoPlayer(children[0], player) : adding.intoDevice(children));
  }

  /** A line for each child who was erased in this tab, with an Undo button. */
  undoLines(): Content[] {
    const { app, erased } = this;
    const { text } = grownUpsView(app).i18n;
    return (erased?.list ?? []).map(saved => (
      <div part="note" class="note" key={saved.child.id}>
        <p part="text" tabindex={-1} {...FOCUS}>
          {text('dailyErased', { name: isolated(shownName(saved.child)) })}
        </p>
        {action(text('dailyUndo'), () => new Import(app, erased).intoDevice([saved], true), 'main')}
      </div>
    ));
  }

  /** The screen, or the question that it is at. */
  page(): Page {
    const { app } = this;
    const { text } = grownUpsView(app).i18n;
    const { importing, isErasing, typing } = app.route;
    const child = app.current?.child;
    if (importing) {
      const answers = [
        action(text('yes'), () => importing.answer(true)),
        action(text('no'), () => importing.answer(false)),
      ];
      return questionPage(app, text(importing.key, { name: isolated(importing.name) }), answers);
    }
    if (child && isErasing) {
      const name = isolated(shownName(child));
      return questionPage(app, text('dailyEraseAsk', { name }), [
        action(text('cancel'), () => app.show({ name: 'grown-ups' }), 'main'),
        action(text('dailyErase', { name }), () => this.erase(child), 'danger'),
      ]);
    }
    if (child && typing) {
      const texts = {
        label: text('dailyRename'),
        taken: text('dailyNameTaken', { name: isolated(typing.suggestion) }),
      };
      return cardPage(
        app,
        nameCard(app, typing, typed => this.rename(child, typed), texts),
      );
    }
    return { title: text('dailyGrownUps'), back: text('back'), body: this.panels.render() };
  }

  private async erase(child: Child): Promise<void> {
    const { app } = this;
    this.erased?.add(await exportChild(app.store, child));
    app.device?.eraseChild(child);
    await app.store.flush();
    app.show({ name: 'names' }, null);
  }

  private async rename(child: Child, typed: string): Promise<void> {
    const { app } = this;
    const name = readName(typed);
    const isTaken = name && playerKey(name) !== playerKey(child.name) && (await isKnown(app, name));
    if (!name || isTaken) {
      const error = isTaken ? 'taken' : name === null ? 'empty' : 'too-long';
      return app.show({ name: 'grown-ups', typing: { suggestion: typed, error } });
    }
    if (name !== child.name) await renameChild(app.device as ProgressStore, child, name);
    await app.choose(name, { name: 'grown-ups' });
  }
}
