// Japanese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: '{name} さんの ままで いい？',
  playBadLink: 'リンクに まちがいが あるよ。せんせいに みせてね。',
  playNotResumed: 'まえの ゲームを ひらけなかったよ。',
  playTooOld: 'この ブラウザは ふるくて あそべないよ。あたらしく するか、べつの たんまつを つかってね。',
  playNotLoaded: '{file} を よみこめなかったよ。もういちど ためしているから まってね。',
  playCarryOn: 'まえの ゲームを つづける？',
  playResume: 'つづける',
  playAfresh: 'はじめから',
  playRewound: 'さいごの こたえを のこせなかったよ。',
  playCaughtUp: 'べつの タブで つづきを したね。これが いちばん あたらしい きろくだよ。',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'このページはインターネットなしで使えます。ブラウザーのメニューからホーム画面に追加できます。',
  dailyOnline: 'このページには、まだインターネットが必要です。',
  dailyLanguage: '言語',
  dailyLink: '練習する内容を決めるリンク',
  dailyLinkLocal: 'このリンクはこの端末でしか使えません。',
  dailyCopy: 'リンクをコピー',
  dailyCopied: 'コピーしました。',
  dailyWholeYear: 'これらすべて',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'あなたは だれ？',
  weekNotYou: 'ちがう ひと？',
  weekDone: 'できた',
  weekEmpty: 'こんしゅうの かだいは ありません。',
};
