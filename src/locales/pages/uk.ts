// Ukrainian. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'Ти досі {name}?',
  playBadLink: 'У посиланні помилка. Покажи це вчительці чи вчителю.',
  playNotResumed: 'Не вдалося відкрити попередню гру.',
  playTooOld: 'Цей браузер застарий для цих ігор. Онови його або візьми інший пристрій.',
  playNotLoaded: 'Не вдалося завантажити {file}. Перевір з’єднання: ми пробуємо ще раз.',
  playCarryOn: 'Продовжити останню гру?',
  playResume: 'Продовжити',
  playAfresh: 'Почати знову',
  playRewound: 'Не вдалося зберегти останні відповіді.',
  playCaughtUp: 'Гра тривала в іншій вкладці. Це твоя найновіша робота.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'Ця сторінка працює без інтернету. Її можна додати на головний екран через меню браузера.',
  dailyOnline: 'Цій сторінці поки потрібен інтернет.',
  dailyLanguage: 'Мова',
  dailyLink: 'Посилання, що задає теми',
  dailyLinkLocal: 'Це посилання працює лише на цьому пристрої.',
  dailyCopy: 'Копіювати посилання',
  dailyCopied: 'Скопійовано.',
  dailyWholeYear: 'Усі ці теми',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Хто ти?',
  weekNotYou: 'Це не ти?',
  weekDone: 'Виконано',
  weekEmpty: 'Цього тижня в тебе немає завдань.',
};
