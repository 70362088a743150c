import type { PupilTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Як тебе звати?',
  playNotYou: 'Ти не {name}?',
  playHandIn: 'Здати',
  playIsYours: 'Тут уже є гра з ім’ям {name}. Це ти?',
  playAddInitial: 'Додай першу літеру прізвища.',
  playResults: 'Мої результати',
  playNextPupil: 'Наступний учень',
  playNotKept: 'Цей пристрій не може зберегти твою роботу. Не закривай і не оновлюй сторінку.',
  playNotOpened: 'Не вдалося відкрити збережену роботу.',
  playCleared: 'Браузер стер збережену роботу. Залишилося лише те, що було відкрито: збережи це у файл.',
  playSaveFile: 'Зберегти файл',
};
