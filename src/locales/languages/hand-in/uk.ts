import type { HandInTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Заверши гру, а потім здай результат тут.',
  handInShow: 'Покажи цей код учителю.',
  handInPart: 'Частина {n} з {total}',
  handInNoQr: 'Це задовге для QR-коду. Скопіюй або збережи у файл.',
  handInTooLong: 'Це задовге для QR-коду. Здай тиждень за тижнем або одним текстом чи файлом.',
  handInByWeek: 'Тиждень за тижнем',
  handInNextWeek: 'Наступний тиждень',
  handInCopy: 'Копіювати результат',
  handInShare: 'Поділитися',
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
  handInMore: 'Показати ще',
};
