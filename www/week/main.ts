import { allFaults } from '../shared/bad-link-script';
import { enableOffline } from '../shared/offline';
import { extraFiles, practiceTextsFile } from '../shared/site-files';
import { readWeekLink } from '../shared/week-link';
import { WeekPage } from './week-page';

const link = readWeekLink(location.search + location.hash);
// A cut may take the link's language, and the message is then in the device's.
const week = 'week' in link ? link.week : { lang: link.lang ?? navigator.language, pupils: [] };
const page = new WeekPage(document.querySelector('main') as HTMLElement, week, () => reloadIfIdle());
const reloadIfIdle = enableOffline(() => page.isIdle);

async function open(): Promise<void> {
  const { loader } = page;
  const texts = extraFiles({ lang: week.lang, theme: null }, practiceTextsFile).map(file => loader.optional(file));
  const [faults] = await Promise.all([allFaults('fault' in link ? [link.fault] : [], [], {}, loader), ...texts]);
  if (faults.length > 0) page.refuse(faults);
  else page.open();
}

// A browser does not load the page again for another link that differs only in its fragment.
addEventListener('hashchange', () => location.reload());
void open();
