// Japanese. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'この コードを せんせいに みせてね。',
  handInPart: '{n} まいめ（ぜんぶで {total}）',
  handInCopy: 'けっかを コピー',
  handInShare: 'おくる',
  handInSave: 'ファイルを ほぞん',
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
  handInKept: 'けっかは この たんまつに {n} にち のこるよ。',
};

export const sheet: SheetTexts = {
  sheetName: 'なまえ',
  sheetDate: 'ひづけ',
  sheetScore: 'てんすう',
  sheetVersion: 'プリント {n}',
  sheetPage: '{n} / {total} ページ',
  sheetKey: 'こたえ',
  sheetScan: 'よみとって あそぼう',
};
