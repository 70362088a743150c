// The list of results, which loads only for an element with `handedIn`.
import { h, type VNode } from '@stencil/core';
import { DAY_MS, writeTime } from '../../browser/days';
import type { TitledSession } from '../../engine/reports/title';
import type { Content } from '../../ui/frame/box';
import type { Code } from './code';
import { action, backButton, codeView, type ListExtras } from './code-view';
import { nameOf, scoreText } from './labels';
import { askToErase, confirm, erase, listMore, show, showNextWeek } from './list-actions';
import listCss from './list.css';
import type { Screen } from './screen';

/** The button for all that is not handed in, when the code on screen lacks some of it. */
function handInAll(screen: Screen): Content {
  const { view, code, waiting } = screen;
  const { text } = view.i18n;
  const shown = new Set(code?.records.map(({ id }) => id));
  if (waiting.every(({ id }) => shown.has(id))) return null;
  const label = waiting.length > 1 ? text('handInAll', { n: waiting.length }) : text('handInWaitingOne');
  return action(label, () => show(screen, waiting), code ? '' : 'primary');
}

function writeWeek(lang: string, monday: number): string {
  return new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    monday * DAY_MS,
    (monday + 6) * DAY_MS,
  );
}

/** The button to continue with, once a code is handed in. */
function nextButton(screen: Screen): Content {
  const { view, choice, waiting, element } = screen;
  const { text } = view.i18n;
  if (choice?.monday !== undefined && waiting.length > 0)
    return action(text('handInNextWeek'), () => showNextWeek(screen), 'primary');
  return (
    screen.offers('next-pupil') && action(text('playNextPupil'), () => element.mathNextPupil.emit(null), 'primary')
  );
}

function extrasFor(screen: Screen, code: Code): ListExtras {
  const { text, lang } = screen.view.i18n;
  const monday = screen.choice?.monday;
  const shared = { week: monday === undefined ? undefined : writeWeek(lang, monday), others: handInAll(screen) };
  if (code.records.every(({ id }) => screen.handedIn?.has(id)))
    return { ...shared, isDone: true, task: `✓ ${text('handedIn')}`, next: nextButton(screen) };
  const hasQr = code.parts.length > 0;
  const next = action(text('handInDone'), () => confirm(screen, code), hasQr ? 'primary' : '');
  if (hasQr || screen.waiting.length < 2) return { ...shared, next };
  const others = action(text('handInByWeek'), () => showNextWeek(screen), 'primary');
  return { ...shared, task: text('handInTooLong'), others, next };
}

function resultItem(screen: Screen, record: TitledSession): VNode {
  const { view } = screen;
  const { text, lang } = view.i18n;
  const isHandedIn = screen.handedIn?.has(record.id);
  const waiting = text(record.outcome === 'playing' ? 'handInUnfinished' : 'handInWaiting');
  const asking = screen.erasing === record.id;
  return (
    <li part={isHandedIn ? 'result-item handed-in' : 'result-item'} class={{ asking }} key={record.id}>
      <div class="about">
        <strong dir="auto">{nameOf(view, record)}</strong>
        <p>{`${writeTime(lang, record.startedAt)} · ${scoreText(view, record)}`}</p>
        <p role={asking ? 'alert' : undefined}>
          {asking ? text('handInEraseAsk') : isHandedIn ? `✓ ${text('handedIn')}` : waiting}
        </p>
      </div>
      <div class="row">
        {asking
          ? [
              action(text('handInErase'), () => erase(screen, record), 'danger'),
              action(text('cancel'), () => askToErase(screen)),
            ]
          : [
              action(text('handInOpen'), () => show(screen, [record])),
              action(text('handInErase'), () => askToErase(screen, record)),
            ]}
      </div>
    </li>
  );
}

/** The code on screen, if any, above all the results. */
export function listView(screen: Screen): Content {
  const { view, records, listed, code } = screen;
  const { text } = view.i18n;
  view.styles.add(listCss);
  return [
    code && codeView(screen, code, extrasFor(screen, code)),
    <section aria-labelledby="results" key="results">
      <h2 part="results-title" id="results" tabindex={-1}>
        {text('playResults')}
      </h2>
      {!code && (
        <div class="row" key="first">
          {[handInAll(screen), backButton(screen)]}
        </div>
      )}
      <ul key="list">{records.slice(0, listed).map(record => resultItem(screen, record))}</ul>
      {records.length > listed && (
        <div class="row" key="more">
          {action(text('handInMore'), () => listMore(screen))}
        </div>
      )}
    </section>,
  ];
}
