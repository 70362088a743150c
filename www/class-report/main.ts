import { guardDoublePresses } from '../../src/browser/double-press';
import { warnOfLeaving } from '../../src/browser/leaving';
import { enableOffline } from '../shared/offline';
import { addFiles, addText } from './page/adding';
import { ClassPage } from './page/class-page';
import { isAtRisk, openSavedClass } from './page/class-actions';
import { closeSheets } from './page/printing';
import { closeWeekSheets } from './page/week-actions';
import { droppedFiles, pastedFiles } from './reading/input-files';
import { classPageView } from './views/page-view';

const main = document.querySelector('main') as HTMLElement;
const page = new ClassPage(main, classPageView);

function restoreFromHistory(): void {
  const { pupilKey = null, sheets = null, weekSheets = null } = history.state ?? {};
  page.update({ pupilKey, sheets, weekSheets });
  // A reload restores the history entry, but loses a class that is not saved.
  if (page.state.report.pupils.length === 0) closeSheets(page);
  if (page.state.report.work.length === 0) closeWeekSheets(page);
}

void page.enqueue(() => openSavedClass(page).then(restoreFromHistory));

guardDoublePresses(main, () => {
  const { question, scan, pupilKey, sheets, isSaved, report, messages, plan, weekSheets, workDialog } = page.state;
  const counts = [report.tries, report.waiting, report.misdated, report.removed, messages].map(({ length }) => length);
  const held = messages.filter(message => message.held).length;
  const open = [question, scan, sheets, plan, weekSheets, workDialog].map(Boolean);
  return [open, pupilKey, isSaved, counts, held].join();
});

const isField = (target: EventTarget | null): boolean => target instanceof Element && target.matches('input, textarea');

function showClass(): void {
  if (page.state.pupilKey !== null) page.showPupil(null);
  closeSheets(page);
  closeWeekSheets(page);
}

// The whole page accepts drops. Otherwise a near miss would make the browser open the file and lose the report.
for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, event => {
    const { dataTransfer, target } = event;
    const hasFiles = dataTransfer?.types.includes('Files');
    if (!dataTransfer || (!hasFiles && (isField(target) || !dataTransfer.types.includes('text/plain')))) return;
    event.preventDefault();
    page.update({ dragging: type === 'dragenter' || type === 'dragover' });
    if (type !== 'drop') return;
    showClass();
    void (hasFiles ? addFiles(page, droppedFiles(dataTransfer)) : addText(page, dataTransfer.getData('text/plain')));
  });
}

// A picture may be pasted anywhere. Text that is pasted into a field stays there.
document.addEventListener('paste', event => {
  const { clipboardData, target } = event;
  if (!clipboardData) return;
  const [files, text] = [pastedFiles(clipboardData), clipboardData.getData('text/plain')];
  if (files.length === 0 && (isField(target) || !text.trim())) return;
  event.preventDefault();
  showClass();
  void (files.length > 0 ? addFiles(page, files) : addText(page, text));
});

addEventListener('popstate', restoreFromHistory);
addEventListener('beforeunload', event => isAtRisk(page) && warnOfLeaving(event));
// Tabs tell each other of changes, but a page opened from disk, or one that was frozen, may miss the message.
for (const type of ['focus', 'visibilitychange'])
  addEventListener(type, () => document.hidden || void page.openClass.synchronise());

// Browsers differ in which of these they send, and Chrome may report the screen's media in between.
const printMedia = matchMedia('print');
let isBetweenPrintEvents = false;
const onPrintChange = ({ type }: Event): void => {
  if (type !== 'change') isBetweenPrintEvents = type === 'beforeprint';
  page.update({ isPrinting: isBetweenPrintEvents || printMedia.matches });
};
for (const type of ['beforeprint', 'afterprint']) addEventListener(type, onPrintChange);
printMedia.addEventListener('change', onPrintChange);
enableOffline();
