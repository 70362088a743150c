// Chinese. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: '把这个码给老师看。',
  handInPart: '第 {n} 部分，共 {total} 部分',
  handInCopy: '复制成绩',
  handInShare: '分享',
  handInSave: '保存文件',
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
  handInKept: '成绩会在这台设备上保留 {n} 天。',
};

export const sheet: SheetTexts = {
  sheetName: '姓名',
  sheetDate: '日期',
  sheetScore: '得分',
  sheetVersion: '第 {n} 套',
  sheetPage: '第 {n} 页，共 {total} 页',
  sheetKey: '答案',
  sheetScan: '扫码练习',
};
