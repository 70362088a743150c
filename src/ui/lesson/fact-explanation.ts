// What `teach` and `pictures` load for two-number facts.
export { explain } from './explanation';
export { illustrated } from './illustrated';
