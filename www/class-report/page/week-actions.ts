// What a teacher does to set a week's work, and to print it.
import { msg } from '@lit/localize';
import { randomText } from '../../../src/browser/random-text';
import { plural, teacherLanguage } from '../../../src/locales/teacher/language';
import { WEEK_LINK_LIMIT, weekLink } from '../../shared/week-link';
import { numberDuplicates } from '../markbook/names';
import { latestWeek, piecesOf, planFrom, setWeek, weekFor, type WeekPlan, type WeekWork } from '../report/weeks';
import { classNameOf, saveClass } from './class-actions';
import type { ClassPage } from './class-page';
import type { ClassState } from './state';

const focus = (id: string): void => document.getElementById(id)?.focus();

/** Opens the form: empty, or on the pieces of a week that is to be corrected. */
export function openPlan(page: ClassPage, pieces: readonly WeekWork[] = []): void {
  const { book, report, expanded } = page.state;
  const lang = latestWeek(book, report)[0]?.week.lang ?? teacherLanguage();
  const plan = planFrom(pieces, pieces[0]?.week.id ?? randomText(4), lang);
  page.update({ plan, planFault: '', expanded: { ...expanded, groups: false } });
  focus('plan-title');
}

/** Changes some choices in the form. */
export function changePlan(page: ClassPage, change: Partial<WeekPlan>): void {
  page.update({ plan: page.state.plan && { ...page.state.plan, ...change }, planFault: '' });
}

/** Closes the form. */
export function closePlan(page: ClassPage): void {
  page.update({ plan: null, planFault: '' });
  focus('set-week');
}

/** Whether making a link keeps the class too. Only the class knows which pupil a tile is. */
export function needsKeeping({ isSaved, fault }: ClassState): boolean {
  return !isSaved && !fault;
}

/** Says that a link is too long, or gives empty text. */
export function lengthFault({ length }: string): string {
  if (length < WEEK_LINK_LIMIT) return '';
  const message = msg(
    'The link would have {length, plural, one {# character} other {# characters}}, and must stay under {limit, number}. Set fewer tasks, or activities with shorter lists.',
  );
  return plural(message, { length, limit: WEEK_LINK_LIMIT });
}

/** A name for a class that has none, which no class on the device has. */
function freeClassName({ classes }: ClassState): string {
  return numberDuplicates([...classes.map(({ name }) => name), msg('My class')]).pop() as string;
}

/** Sets the work in the form, and shows its link. */
export function setPlannedWork(page: ClassPage): void {
  const { plan, book, report, expanded } = page.state;
  if (!plan) return;
  const pieces = piecesOf(plan, report, Date.now());
  if (pieces.length === 0) return page.update({ planFault: msg('Choose at least one task.') });
  const planFault = lengthFault(weekLink(weekFor(pieces, report.register), location.href));
  if (planFault) return page.update({ planFault });
  page.decide(setWeek(book, report, pieces));
  page.update({ plan: null, pickedActivity: null, skipped: 0, expanded: { ...expanded, week: true } });
  if (!needsKeeping(page.state)) return focus('copy-week');
  const name = classNameOf(page.state) || freeClassName(page.state);
  void page.enqueue(() => saveClass(page, name).then(() => page.state.question ?? focus('copy-week')));
}

/** Shows the sheet for the door or the pupils' cards in place of the class, and opens the print dialog. */
export function printWeek(page: ClassPage, weekSheets: NonNullable<ClassState['weekSheets']>): void {
  history.pushState({ weekSheets }, '');
  page.update({ weekSheets });
  scrollTo(0, 0);
  focus('week-sheets');
  print();
}

/** Goes back to the class, as the browser's Back button does. */
export function closeWeekSheets(page: ClassPage): void {
  const { weekSheets } = page.state;
  if (weekSheets === null) return;
  if (history.state?.weekSheets) history.back();
  page.update({ weekSheets: null });
  focus(`print-${weekSheets}`);
}
