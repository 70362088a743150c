import { handInElement, openResults, saveResultsOf } from '../shared/device-results';
import { storageScript } from './device-storage';

storageScript.mathGameStorage = { open: openResults, handIn: handInElement, saveFile: saveResultsOf };
