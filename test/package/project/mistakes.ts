// Type-checked only. Each marked line must be refused, which it would not be if a type had become `any`.
import 'math-game-elements/mathmatic-race';
import type { RaceSession } from 'math-game-elements/mathmatic-race';
import { raceGame } from 'math-game-elements/engine';

const race = document.createElement('mathmatic-race');
const analysis = document.createElement('session-analysis');
const session: RaceSession | null = await race.getSession();
document.body.append(race, analysis);
race.tables = [7, 8];
race.strings = { start: 'Go' };
race.addEventListener('click', event => event.clientX);
race.addEventListener('math-download', event => event.detail.fileName);
window.addEventListener('math-answer', event => event.detail.attempt.correct);
if (session) analysis.sessions = [session];
const worksheet = document.createElement('math-worksheet');
worksheet.sheets = [{ player: 'Zoë', tables: [7, 8] }];

// @ts-expect-error The race has no such setting.
race.doubles = true;
// @ts-expect-error A target is no list.
race.target = [1];
// @ts-expect-error There is no such text.
race.strings = { strat: 'Go' };
// @ts-expect-error The component's own members are not public.
race.render();
// @ts-expect-error A sheet has no timer.
worksheet.sheets = [{ questionSeconds: 6 }];
// @ts-expect-error The analysis is no game.
await analysis.start();
// @ts-expect-error Only `math-answer` has an attempt.
document.addEventListener('math-end', event => event.detail.attempt);
// @ts-expect-error Only the trick reveals.
race.addEventListener('math-answer', event => event.detail.attempt.revealed);
// @ts-expect-error A record is frozen.
if (session) session.outcome = 'won';
// @ts-expect-error The race has no such move.
if (session) raceGame.move(raceGame.restore(session, 0), { type: 'pick', number: 1 }, 0);
