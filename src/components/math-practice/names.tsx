// The screens for picking and adding a name.
import { h } from '@stencil/core';
import { randomText } from '../../browser/random-text';
import { readName, type NameError } from '../../browser/typed-name';
import { animalOf } from '../../storage/progress/animals';
import type { Child } from '../../storage/progress/child';
import { shownName } from '../../storage/progress/listed-pupil';
import type { ProgressStore } from '../../storage/progress/progress-store';
import { character } from '../../ui/character/character';
import { button, type Content } from '../../ui/frame/box';
import { icon, type Icon } from '../../ui/frame/icons';
import type { App, Page } from './app';
import { nameWithBadge } from './badge';
import { action, cardPage, isolated, line, messageLines, nameCard, openButton, questionPage } from './pieces';

/** More names than this get smaller tiles, so that a whole class fits on a tablet. */
const FEW = 5;

const PLUS: Icon = ['plus', 'M12 4v16M4 12h16'];

/** Whether anyone has played under a name, here or from a teacher's link. */
export async function isKnown({ store }: App, name: string): Promise<boolean> {
  const { child, results } = await store.fetch(name);
  return !!child || results.size > 0 || Object.keys(store.memories.load(name).facts).length > 0;
}

function askName(app: App, suggestion: string = '', error?: NameError): void {
  app.show({ name: 'new-name', typing: { suggestion, error } }, null);
}

function addChild(app: App, name: string): Promise<void> {
  app.store.add(name, { child: { id: randomText(6), name, start: null } });
  return app.choose(name, { name: 'animal' });
}

async function giveName(app: App, typed: string): Promise<void> {
  const name = readName(typed);
  if (!name) return askName(app, typed, name === null ? 'empty' : 'too-long');
  const { route } = app;
  const isTaken = await isKnown(app, name);
  if (route !== app.route) return;
  if (isTaken) app.show({ name: 'new-name', known: app.store.progressOf(name).child?.name ?? name }, null);
  else await addChild(app, name);
}

function tiles(app: App, children: Child[]): Content {
  const { lang, text } = app.view.i18n;
  const add = [
    <span part="badge" class="badge plain">
      {icon(PLUS)}
    </span>,
    <span>{text('dailyAddName')}</span>,
  ];
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const tile = (child: Child): Content => (
    <li key={child.name}>
      {button('name', '', nameWithBadge(child), () => void app.choose(child.name), {
        title: text(`animal-${animalOf(child)}`),
      })}
    </li>
  );
  return (
    <ul class={{ names: true, many: children.length > FEW }} key="names">
      {children.sort((a, b) => compare(shownName(a), shownName(b))).map(tile)}
      <li>{button('add-name', 'add', add, () => askName(app))}</li>
    </ul>
  );
}

/** A device with no child yet may be a new copy on the home screen, so it offers to open a file. */
function firstVisit(app: App): Content {
  return [
    nameCard(app, { suggestion: '' }, typed => giveName(app, typed)),
    <div class="before" key="before">
      {line(app.view.i18n.text('dailyBefore'))}
      {openButton(app)}
    </div>,
  ];
}

/** A tile for each child, or the question for the first child's name. `undoLines` are about children who were erased. */
export function namesPage(app: App, undoLines: Content[] = []): Page {
  const { text } = app.view.i18n;
  const { children, hasUnreadable } = app.device as ProgressStore;
  const names = [...children.values()];
  return {
    title: text(names.length > 0 ? 'dailyWho' : 'dailyTitle'),
    takesFocus: names.length === 0 || undoLines.length > 0,
    body: [
      <div class="area" key="undo">
        {undoLines}
        {hasUnreadable && (
          <p part="message wrong" class="wrong">
            {text('dailyUnreadable')}
          </p>
        )}
      </div>,
      names.length <= FEW && character(),
      names.length > 0 ? tiles(app, names) : firstVisit(app),
      <slot name="welcome" />,
      messageLines(app),
      <div class="footer" key="footer">
        <slot name="footer" />
        {button('grown-ups', '', text('dailyGrownUps'), () => app.show({ name: 'grown-ups' }))}
      </div>,
    ],
  };
}

/** The field for a new name, or the question whether the work under it is this child's. */
export function newNamePage(app: App): Page {
  const { text } = app.view.i18n;
  const { typing, known = '' } = app.route;
  if (typing)
    return cardPage(
      app,
      nameCard(app, typing, typed => giveName(app, typed)),
    );
  // Neither answer stands out, so that the child reads the question.
  return questionPage(app, text('playIsYours', { name: isolated(known) }), [
    action(text('yes'), () => addChild(app, known)),
    action(text('no'), () => askName(app, `${known} `, 'taken')),
  ]);
}
