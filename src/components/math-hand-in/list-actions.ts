// What a pupil can do with the list of results.
import { dayOf, mondayOf } from '../../browser/days';
import type { TitledSession } from '../../engine/reports/title';
import { Code, MAX_RECORDS } from './code';
import { LIST_STEP, type Screen } from './screen';

const idsOf = (records: readonly TitledSession[]): string[] => records.map(({ id }) => id);

/** Shows the code of some results, or only the list when there are none. */
export function show(screen: Screen, records: readonly TitledSession[], monday?: number): void {
  screen.choice = { ids: idsOf(records), monday };
  screen.erasing = undefined;
  screen.move('h2');
  screen.element.host.shadowRoot?.querySelector('.code')?.scrollIntoView({ block: 'nearest' });
}

/** Shows the code of the oldest week that is not handed in. Of a busy week it shows as much as fits in QR codes. */
export function showNextWeek(screen: Screen): void {
  const { waiting } = screen;
  const weekOf = ({ startedAt }: TitledSession): number => mondayOf(dayOf(Date.parse(startedAt)));
  const monday = weekOf(waiting[waiting.length - 1]);
  const week = waiting.filter(record => weekOf(record) === monday).slice(-MAX_RECORDS);
  while (week.length > 1 && new Code(week, screen.maxParts).parts.length === 0) week.shift();
  show(screen, week, monday);
}

/** Makes the list longer. */
export function listMore(screen: Screen): void {
  const first = screen.listed + 1;
  screen.listed += LIST_STEP;
  screen.move(`li:nth-child(${first}) button`);
}

/** Marks a code's results as handed in, when the pupil says that the teacher has them. */
export function confirm(screen: Screen, { records: sessions }: Code): void {
  const { host, mathHandIn } = screen.element;
  const ids = idsOf(sessions);
  screen.choice = { ...screen.choice, ids };
  Object.assign(host, { handedIn: [...new Set([...(screen.handedIn ?? []), ...ids])] });
  screen.move('.last button, .code:not(.two-rows) h2');
  mathHandIn.emit({ sessions });
}

/** Asks whether to erase a result, or stops asking. */
export function askToErase(screen: Screen, record?: TitledSession): void {
  screen.erasing = record?.id;
  screen.move(record ? '.asking button:last-child' : '#results, [part=empty]');
}

/** Takes a result off the list, and tells the page to erase it. */
export function erase(screen: Screen, record: TitledSession): void {
  screen.erased.add(record.id);
  askToErase(screen);
  screen.element.mathErase.emit({ sessions: [record] });
}
