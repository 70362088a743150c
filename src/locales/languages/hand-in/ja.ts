import type { HandInTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'ゲームが おわったら、ここで だせるよ。',
  handInShow: 'この コードを せんせいに みせてね。',
  handInPart: '{n} まいめ（ぜんぶで {total}）',
  handInNoQr: 'QRコードには ながすぎるよ。コピーか ファイルで だしてね。',
  handInTooLong: 'QRコードには ながすぎるよ。1しゅうかんずつ だすか、コピーか ファイルで だしてね。',
  handInByWeek: '1しゅうかんずつ',
  handInNextWeek: 'つぎの しゅう',
  handInCopy: 'けっかを コピー',
  handInShare: 'おくる',
  handInCopied: 'コピーしたよ。せんせいに いわれた ところに はりつけてね。',
  handInCopyThis: 'この もじを えらんで コピーしてね。',
  handInSaving: 'ダウンロードの なかの {file} を さがしてね。ないときは コードを つかってね。',
  handInDone: 'せんせいに わたした',
  handInAll: '{n} こ まとめて ていしゅつ',
  handInWaitingOne: 'あと 1 こ ていしゅつ',
  handInCount: 'けっか {n} こ',
  handedIn: 'ていしゅつずみ',
  handInWaiting: 'まだ だしていない',
  handInUnfinished: 'とちゅう',
  handInOpen: 'みる',
  handInErase: 'けす',
  handInEraseAsk: 'この けっかを けす？ もとに もどせないよ。',
  handInMore: 'もっと みる',
};
