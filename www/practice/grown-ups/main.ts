import { grownUpsScript } from './contract';
import { erased, openFile, saveProgress } from './files';
import { grownUpsView, undoLines } from './view';

grownUpsScript.mathGameGrownUps = {
  view: grownUpsView,
  undoLines,
  hasUnsaved: () => erased.hasUnsaved,
  saveProgress,
  openFile,
};
