// The screen for parents and teachers: about one child, or about the whole device.
import { h, type VNode } from '@stencil/core';
import { DAY_MS } from '../../browser/days';
import { range, sortedSet } from '../../engine/core/numbers';
import { pathItems } from '../../engine/practice/items';
import { movedBy, placeInYear, stageAt, type Place } from '../../engine/practice/place';
import { STAGES } from '../../engine/practice/stages';
import { enDailyChild } from '../../locales/english/daily-child';
import { enDailyGrownUps } from '../../locales/english/daily-grown-ups';
import { enTopics } from '../../locales/english/topics';
import { schoolYear } from '../../locales/school-year';
import { topicName } from '../../locales/topic-name';
import { withMinutes, withPlaceSet } from '../../storage/progress/child-changes';
import { shownName } from '../../storage/progress/listed-pupil';
import { changePreferences } from '../../storage/progress/preferences';
import type { Progress } from '../../storage/progress/progress';
import { button, type Content } from '../../ui/frame/box';
import type { View } from '../../ui/frame/view';
import type { App, ChildData, PracticeView } from './app';
import { nameOf } from './badge';
import { childUnder, minutesFor } from './child-settings';
import css from './panels.css';
import { action, isolated, line, messageLines, openButton } from './pieces';
import { dayFormat, track, writeMinutes } from './progress-pieces';
import { weeksOf, type Week } from './weeks';

type GrownUpsView =
  PracticeView extends View<infer Key>
    ? View<Key | keyof (typeof enDailyChild & typeof enDailyGrownUps & typeof enTopics)>
    : never;

const MINUTES = [2, 3, 5, 10, 15, 20];

/** The element's view, with the texts and styles for grown-ups. */
export function grownUpsView({ view }: App): GrownUpsView {
  return view.extend(enDailyChild).extend(enTopics).extend(enDailyGrownUps, css);
}

function panel(key: string, title: Content, content: Content): VNode {
  return (
    <section part="panel" class="panel" key={key}>
      <h3 part="section-title">{title}</h3>
      {content}
    </section>
  );
}

/** A list of numbers to choose from, each with its label. */
function picker(
  label: string,
  options: readonly [number, string][],
  chosen: number,
  onChoose: (value: number) => void,
): VNode {
  return (
    <label class="field" key={label}>
      <span part="text">{label}</span>
      <select part="select" onChange={({ target }) => onChoose(Number((target as HTMLSelectElement).value))}>
        {options.map(([value, text]) => (
          <option value={value} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function childPanel(app: App, current: ChildData): VNode {
  const view = grownUpsView(app);
  const { text } = view.i18n;
  const { settings, store } = app;
  const child = childUnder(settings, current.child);
  const [stage, minutes] = [stageAt(child), minutesFor(settings, child)];
  const change = (changed: typeof child): void => {
    store.add(child.name, { child: changed });
    view.update();
  };
  const setPlace = (place: Place): void => change(withPlaceSet(child, place, Date.now()));
  const years = range(0, 6).map((year): [number, string] => [
    year,
    text(year ? 'dailyYearAge' : 'dailyNoYear', schoolYear(year)),
  ]);
  const lengths = sortedSet([...MINUTES, minutes]).map((each): [number, string] => [each, writeMinutes(view, each)]);
  // A disabled button would drop the focus.
  const move = (key: 'dailyDown' | 'dailyUp', by: number): VNode =>
    button('action', '', text(key), () => STAGES[stage + by] && setPlace(movedBy(child, by)), {
      'aria-disabled': `${!STAGES[stage + by]}`,
    });
  return panel('child', nameOf(child), [
    <div class="fields">
      {!settings.year && picker(text('dailyYear'), years, child.year ?? 0, year => setPlace(placeInYear(year || null)))}
      {!settings.minutes &&
        picker(text('dailyLength'), lengths, minutes, each => change(withMinutes(child, each, Date.now())))}
    </div>,
    <div class="field" aria-live="polite">
      <span part="text">{text('dailyStage')}</span>
      <ul class="stage-topics">
        {STAGES[stage].topics.map(({ id }) => (
          <li part="stage-topic">{topicName(view.i18n, id)}</li>
        ))}
      </ul>
    </div>,
    <div class="buttons">
      {move('dailyDown', -1)}
      {move('dailyUp', 1)}
      {!settings.player &&
        !child.label &&
        action(text('dailyRename'), () => app.show({ name: 'grown-ups', typing: { suggestion: child.name } }))}
    </div>,
  ]);
}

function weeksPanel(view: GrownUpsView, weeks: readonly Week[]): VNode {
  const { text } = view.i18n;
  const dates = dayFormat(view, { day: 'numeric', month: 'short', year: 'numeric' });
  const item = ({ monday, days, seconds, known, answered, correct }: Week): VNode => (
    <li part="past-week">
      <span class="line">
        <span>{dates.formatRange(monday * DAY_MS, (monday + 6) * DAY_MS)}</span>{' '}
        <span>{text('memoryKnown', { n: known })}</span>
      </span>
      {track(known / pathItems().size)}
      <span class="figures">
        <span>{text('dailyDays', { n: days })}</span>{' '}
        <span>{writeMinutes(view, Math.max(1, Math.round(seconds / 60)))}</span>{' '}
        <span>{text('score', { correct, answered })}</span>
      </span>
    </li>
  );
  const list = (
    <ol class="weeks" tabindex={0} aria-label={text('dailyByWeek')}>
      {weeks.map(item)}
    </ol>
  );
  return panel('weeks', text('dailyByWeek'), weeks.length > 0 ? list : line(text('memoryEmpty')));
}

function filePanel(app: App): VNode {
  const { text } = grownUpsView(app).i18n;
  const { current, device, settings } = app;
  const erase = (): void => app.show({ name: 'grown-ups', isErasing: true });
  return panel('file', text('dailyKeep'), [
    device && [line(text('dailyOnlyHere')), line(text('dailySafari'))],
    <div class="buttons" key="buttons">
      {(current || !!device?.children.size) && action(text('dailySave'), () => app.saveProgress(), 'main')}
      {openButton(app)}
    </div>,
    messageLines(app),
    current &&
      !settings.player &&
      action(text('dailyErase', { name: isolated(shownName(current.child)) }), erase, 'danger'),
  ]);
}

function devicePanel(app: App): VNode {
  const { text } = grownUpsView(app).i18n;
  const toggle = (): void => {
    app.speaks = !app.speaks;
    if (app.device) changePreferences({ speak: app.speaks });
    app.view.update();
  };
  return panel('device', text('dailyDevice'), [
    <slot name="device" />,
    <label class="choice">
      <input
        part="checkbox"
        type="checkbox"
        checked={app.speaks || app.settings.speak}
        disabled={app.settings.speak}
        onChange={toggle}
      />
      <span part="text">{text('dailySpeak')}</span>
    </label>,
  ]);
}

/** The panels of the screen for grown-ups. */
export class Panels {
  /** Working out the weeks replays every answer, so it is done again only when there are new ones. */
  private cache?: { readonly log: Progress['log']; readonly size: number; readonly weeks: Week[] };

  constructor(private readonly app: App) {}

  /** Draws them. */
  render(): Content {
    const { app } = this;
    const { current } = app;
    const view = grownUpsView(app);
    view.useTexts('topics');
    return [
      current && [childPanel(app, current), weeksPanel(view, this.weeks(current))],
      filePanel(app),
      devicePanel(app),
      <slot name="grown-ups" />,
    ];
  }

  private weeks({ progress, memory }: ChildData): Week[] {
    const { log, results } = progress;
    if (this.cache?.log !== log || this.cache.size !== results.size)
      this.cache = { log, size: results.size, weeks: weeksOf(progress, memory).reverse() };
    return this.cache.weeks;
  }
}
