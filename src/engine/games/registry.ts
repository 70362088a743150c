// Every game, one line each. The rest of the kit finds them through `lookup.ts`.
export { bonds } from './bonds';
export { mystery } from './mystery';
export { quiz } from './quiz';
export { race } from './race';
