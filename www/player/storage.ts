import { saveResults } from '../../src/browser/save-results';
import { ProgressStore } from '../../src/storage/progress/progress-store';
import { newestFirst } from '../../src/storage/progress/result';
import { recordsOf } from '../hand-in/records';
import { warnOfLeaving } from '../../src/browser/leaving';
import { storageScript } from './device-storage';

storageScript.mathGameStorage = {
  open(onChange) {
    const store = new ProgressStore(onChange);
    addEventListener('beforeunload', event => store.isAtRisk && warnOfLeaving(event));
    void store.open();
    return store;
  },
  saveFile: (store, player) => saveResults(recordsOf(newestFirst(store.resultsOf(player)), store)),
};
