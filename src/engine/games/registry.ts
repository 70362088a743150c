// Every game, one line each. The rest of the kit finds them through `lookup.ts`.
export { bonds } from './bonds';
export { mystery } from './mystery';
export { race } from './race';
