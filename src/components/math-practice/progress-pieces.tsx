// The pieces that show a child's progress, to the child and to grown-ups.
import { h, type VNode } from '@stencil/core';
import { DAY_MS, mondayOf } from '../../browser/days';
import { range } from '../../engine/core/numbers';
import { enDailyChild } from '../../locales/english/daily-child';
import { dayOfRow } from '../../storage/progress/practices';
import type { Progress } from '../../storage/progress/progress';
import { UNTRANSLATED } from '../../ui/frame/box';
import { icon, TICK } from '../../ui/frame/icons';
import type { App, PracticeView } from './app';

/** A track that is filled to a share from 0 to 1. Without a label, it says nothing to a screen reader. */
export function track(share: number, label?: string): VNode {
  const percent = Math.round(100 * share);
  const meaning = label
    ? { role: 'progressbar', 'aria-label': label, 'aria-valuenow': `${percent}` }
    : { 'aria-hidden': 'true' };
  return (
    <span part="track" class="track" key="track" {...meaning}>
      <span part="trail" class="trail" style={{ width: `${percent}%` }} />
    </span>
  );
}

/** A number of minutes, in short: "5 min". */
export function writeMinutes({ i18n }: PracticeView, minutes: number): string {
  return minutes.toLocaleString(i18n.lang, { style: 'unit', unit: 'minute' });
}

/** A way to write days, which are counted from 1970. */
export function dayFormat({ i18n }: PracticeView, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(i18n.lang, { ...options, timeZone: 'UTC' });
}

/** The days of this week. One that was practised has a tick, and any other is plain, whether it is past or to come. */
export function weekStrip({ view, today }: App, { log }: Progress): VNode {
  const { text, list } = view.extend(enDailyChild).i18n;
  const week = range(mondayOf(today), mondayOf(today) + 6);
  const practised = new Set([...log.values()].map(dayOfRow));
  const days = week.filter(day => practised.has(day));
  const [letter, name] = (['narrow', 'long'] as const).map(weekday => dayFormat(view, { weekday }));
  const label = `${text('dailyWeek')}. ${text('dailyDays', { n: days.length })}. ${list(days.map(day => name.format(day * DAY_MS)))}`;
  const dayView = (day: number): VNode => {
    const part = ['day', practised.has(day) && 'practised', day === today && 'today'].filter(Boolean).join(' ');
    return (
      <span>
        <span part={part} class={part}>
          {practised.has(day) && icon(TICK)}
        </span>
        <span>{letter.format(day * DAY_MS)}</span>
      </span>
    );
  };
  return (
    <div part="week" class="week" key="week" role="img" aria-label={label} {...UNTRANSLATED}>
      {week.map(dayView)}
    </div>
  );
}
