// One download, because these share the code that knows every game's settings and records.
export { checkAttributes } from '../../browser/warnings';
export { errorMessage, errorText } from '../frame/error-message';
export { fullResult } from './result';
