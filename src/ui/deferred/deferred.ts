// One download, because these share the code that knows every game's settings and records.
export { checkAttributes } from '../../browser/warnings';
export { errorMessage, errorText } from '../frame/error-message';
export { firstCue } from '../frame/scroll-cues';
export { styleBreaks, timerAnnouncement, timerRing } from '../timer/time-left';
export { readRecord } from './read-record';
export { fullResult } from './result';
