// Japanese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts } from '../strings';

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
