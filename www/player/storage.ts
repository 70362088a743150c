import { saveResults } from '../../src/browser/save-results';
import { preloadTexts } from '../../src/locales/loaded-languages';
import { attachHandIn, recordsOf } from '../../src/storage/progress/hand-in';
import { ProgressStore } from '../../src/storage/progress/progress-store';
import { newestFirst } from '../../src/storage/progress/result';
import { warnOfLeaving } from '../../src/browser/leaving';
import { storageScript } from './device-storage';

storageScript.mathGameStorage = {
  open(onChange) {
    const store = new ProgressStore(onChange);
    addEventListener('beforeunload', event => store.isAtRisk && warnOfLeaving(event));
    void store.open();
    preloadTexts('handIn');
    return store;
  },
  handIn(host) {
    const element = document.createElement('math-hand-in');
    element.setAttribute('size', 'fill');
    attachHandIn(element, host);
    return element;
  },
  saveFile: (store, player) => saveResults(recordsOf(newestFirst(store.resultsOf(player)), store)),
};
