import { grownUpsScript, type GrownUps } from '../page/grown-ups-script';
import type { PracticePage } from '../page/practice-page';
import { erased, openFile, saveProgress } from './files';
import { grownUpsView, undoLines } from './view';

grownUpsScript.mathGameGrownUps = (page: PracticePage): GrownUps => ({
  view: () => grownUpsView(page),
  undoLines: () => undoLines(page),
  hasUnsaved: () => erased.hasUnsaved,
  saveProgress: () => saveProgress(page),
  openFile: file => openFile(page, file),
});
