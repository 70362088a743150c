import type { PupilTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'なまえを おしえてね',
  playNotYou: '{name} さんでは ない？',
  playHandIn: 'ていしゅつ',
  playIsYours: '{name} さんは まえに ここで あそんだよ。あなたの こと？',
  playAddInitial: 'みょうじも いれてね。',
  playResults: 'わたしの けっか',
  playNextPupil: 'つぎの ひと',
  playNotKept: 'この たんまつには きろくを のこせないよ。ページを とじたり、よみこみなおしたり しないでね。',
  playNotOpened: 'のこしてある きろくを ひらけなかったよ。',
  playCleared:
    'ブラウザが きろくを けしてしまったよ。ひらいていた ぶんだけ のこっているから、ファイルに ほぞんしてね。',
  playSaveFile: 'ファイルを ほぞん',
};
