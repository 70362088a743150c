import { h, type VNode } from '@stencil/core';
import { button, FOCUS, loadFailure, type Content } from '../../ui/frame/box';
import { framePart } from '../../ui/frame/frame-states';
import { icon } from '../../ui/frame/icons';
import { BACK } from '../../ui/frame/arrows';
import { box } from '../../ui/frame/scrolling-box';
import { holdFocus, typeIntoField, type FocusManager } from '../../ui/game/focus';
import { containKey } from '../../ui/game/keys';
import type { Page, PracticeView } from './app';

/** What the element adds to every screen. */
export interface Surroundings {
  /** Changes with the screen. */
  readonly key: string;
  readonly focus: FocusManager;
  readonly notices?: Content;
  /** The buttons that mute and that read aloud. */
  readonly audioButtons?: Content;
  readonly onBack: () => void;
}

function stage({ talk, controls, isLesson }: Page, key: string): VNode {
  return (
    <div class={{ stage: true, question: true, lesson: !!isLesson }} key={key}>
      <div class="lead">
        <div class="talk" aria-live="polite">
          {talk}
        </div>
      </div>
      <div class="controls">{controls}</div>
    </div>
  );
}

function onKeyDown(event: KeyboardEvent): void {
  containKey(event);
  typeIntoField(event);
}

/** Draws a screen in the element's frame. */
export function practiceFrame(view: PracticeView, page: Page, around: Surroundings): VNode {
  const { key, focus, notices, audioButtons, onBack } = around;
  const { back, controls } = page;
  focus.before(view.element.host.shadowRoot as ShadowRoot, key, !!page.isLesson);
  const frame = {
    part: framePart(view.element.host, page.states ?? ''),
    class: { frame: true, scrolls: true, reading: !controls },
    role: 'group',
    'aria-label': view.i18n.text('dailyTitle'),
    tabindex: -1,
    onKeyDown,
    onKeyUp: containKey,
    onKeyPress: containKey,
    onClickCapture: focus.onPress,
    onMouseDown: controls ? holdFocus : undefined,
  };
  return box(view, frame, [
    <div class="top">
      {back && button('back', 'back', icon(BACK), onBack, { 'aria-label': back, title: back })}
      <div class="area">{page.lead}</div>
      <h2 part="title" tabindex={-1} {...(!page.takesFocus && FOCUS)}>
        {page.title}
      </h2>
      {page.tools}
      <div class="area">{audioButtons}</div>
    </div>,
    <slot name="header" />,
    <div class="notices" role="alert">
      {notices}
    </div>,
    controls ? (
      stage(page, key)
    ) : (
      <div class="page" key={key}>
        {page.body}
      </div>
    ),
    <div class="area">{loadFailure(view)}</div>,
  ]);
}
