import type { HandInTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: '玩完一局后，在这里提交。',
  handInShow: '把这个码给老师看。',
  handInPart: '第 {n} 部分，共 {total} 部分',
  handInNoQr: '内容太长，二维码放不下。请复制，或保存为文件。',
  handInTooLong: '内容太长，二维码放不下。请按周提交，或用一段文字、一个文件提交。',
  handInByWeek: '按周提交',
  handInNextWeek: '下一周',
  handInCopy: '复制成绩',
  handInShare: '分享',
  handInCopied: '已复制。请粘贴到老师指定的地方。',
  handInCopyThis: '请选中这段文字并复制。',
  handInSaving: '请在下载中查找 {file}。如果没有，就用这个码。',
  handInDone: '老师已收到',
  handInAll: '{n} 份一起提交',
  handInWaitingOne: '再提交 1 份',
  handInCount: '{n} 份成绩',
  handedIn: '已提交',
  handInWaiting: '未提交',
  handInUnfinished: '未完成',
  handInOpen: '显示',
  handInErase: '删除',
  handInEraseAsk: '要永久删除这份成绩吗？',
  handInMore: '显示更多',
};
