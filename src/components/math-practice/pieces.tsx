// Small pieces that the screens of `<math-practice>` share.
import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../../browser/enter-key';
import type { NameQuestion } from '../../browser/typed-name';
import { PLAYER } from '../../engine/settings/shared';
import type { Values } from '../../locales/translator';
import { button, FOCUS, type Content } from '../../ui/frame/box';
import { icon } from '../../ui/frame/icons';
import { NEXT } from '../../ui/frame/arrows';
import type { App, Page } from './app';

/** A name or a file's name, kept apart from the direction of the text around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** A button with no part of its own. `kind` is a state of the part `action`. */
export function action(label: Content, onPress: () => unknown, kind: 'main' | 'danger' | '' = ''): VNode {
  return button(`action ${kind}`.trim(), kind, label, () => onPress());
}

/** A line of ordinary text. */
export function line(text: string): VNode {
  return <p part="text">{text}</p>;
}

/** The button that opens a file of saved progress. */
export function openButton(app: App): VNode[] {
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Emptying the field lets the same file be chosen again.
    if (file) void app.openFile(file).finally(() => (input.value = ''));
  };
  const choose = (): unknown => app.view.element.host.shadowRoot?.querySelector<HTMLElement>('#file')?.click();
  // It has no `accept`, since a file that went through a mail or chat program may have lost its type.
  return [
    action(app.view.i18n.text('dailyOpen'), choose),
    <input id="file" key="file" type="file" hidden onChange={open} />,
  ];
}

/** The outcome of the last button press. Screen readers announce a status only if it was there before its text. */
export function messageLines({ view, message }: App): VNode {
  return (
    <div class="messages" role="status" key="messages">
      {message.map(({ key, values, isFault }) => (
        <p part={isFault ? 'message wrong' : 'message'} class={{ wrong: !!isFault }}>
          {view.i18n.text(key as 'next', values)}
        </p>
      ))}
    </div>
  );
}

/** The field for a name. It is not a form, because a sandboxed frame cannot submit one. */
export function nameCard(
  { view }: App,
  { suggestion, error }: NameQuestion,
  giveName: (typed: string) => unknown,
  {
    label = view.i18n.text('playAskName'),
    taken = view.i18n.text('playAddInitial'),
  }: { label?: string; taken?: string } = {},
): VNode {
  const { text } = view.i18n;
  const submit = (): unknown =>
    giveName((view.element.host.shadowRoot?.querySelector('#name') as HTMLInputElement).value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    submit();
  };
  const hints = { empty: text('playAskName'), 'too-long': text('acceptsText', PLAYER.accepts as Values), taken };
  return (
    <div class="card" key="name-card">
      <label part="prompt" class="prompt" htmlFor="name">
        {label}
      </label>
      <input
        part="name-field"
        id="name"
        type="text"
        value={suggestion}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
        required
        aria-describedby={error && 'name-hint'}
        aria-invalid={error && 'true'}
        onKeyDown={onKeyDown}
        onInput={() => view.update()}
        {...FOCUS}
      />
      {error && (
        <p part="message wrong" class="wrong" id="name-hint" role="alert">
          {hints[error]}
        </p>
      )}
      {action([icon(NEXT), <span>{text('next')}</span>], submit, 'main')}
    </div>
  );
}

/** A screen with one card, under the element's title. */
export function cardPage({ view: { i18n } }: App, body: Content): Page {
  return { title: i18n.text('dailyTitle'), back: i18n.text('back'), takesFocus: true, body };
}

/** A screen with a question, and buttons to answer it. */
export function questionPage(app: App, question: string, buttons: Content): Page {
  return cardPage(
    app,
    <div class="card" role="group" aria-labelledby="question">
      <p part="prompt" class="prompt" id="question" tabindex={-1} {...FOCUS}>
        {question}
      </p>
      <div class="buttons">{buttons}</div>
    </div>,
  );
}
