// Ukrainian. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Покажи цей код учителю.',
  handInPart: 'Частина {n} з {total}',
  handInCopy: 'Копіювати результат',
  handInShare: 'Поділитися',
  handInSave: 'Зберегти файл',
  handInCopied: 'Скопійовано. Встав туди, куди просив учитель.',
  handInCopyThis: 'Виділи цей текст і скопіюй його.',
  handInSaving: 'Шукай {file} у завантаженнях. Якщо його немає, скористайся кодом.',
  handInDone: 'Учитель отримав',
  handInAll: 'Здати всі разом ({n})',
  handInWaitingOne: 'Здати ще 1',
  handInCount: 'Результатів: {n}',
  handedIn: 'Здано',
  handInWaiting: 'Не здано',
  handInUnfinished: 'Не завершено',
  handInOpen: 'Показати',
  handInErase: 'Стерти',
  handInEraseAsk: 'Стерти цей результат назавжди?',
  handInKept: 'Результати зберігаються на цьому пристрої {n} днів.',
};

export const sheet: SheetTexts = {
  sheetName: 'Ім’я',
  sheetDate: 'Дата',
  sheetScore: 'Бали',
  sheetVersion: 'Варіант {n}',
  sheetPage: 'Сторінка {n} з {total}',
  sheetKey: 'Відповіді',
  sheetScan: 'Скануй і грай',
};
