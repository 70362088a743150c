import { measureAnswering } from './answering.js';
import { measureFullDevice } from './full-device.js';
import { measureIdling } from './idling.js';
import { openLab } from './lab.js';
import { measureLoading } from './loading.js';
import { measureRemembering } from './practising.js';
import { measureQuestions } from './questions.js';
import { measureSizes } from './sizes.js';

const ms = value => `${value.toFixed(1)} ms`;
const ratio = (value, base) => `${(value / base).toFixed(2)}×`;

console.log('\nBytes at gzip level 9');
console.table(measureSizes());

const lab = await openLab();
console.log(`Chromium ${lab.version}`);

const loads = await measureLoading(lab);
for (const { name, ms: time, requests, shift } of loads) {
  const speed = `${ratio(time, loads[0].ms)} (${ms(time)})`;
  console.log(`${name}: usable Start at ${speed}, ${requests} requests after the page, layout shift ${shift}`);
}

for (const [tag, attributes] of [
  ['math-game', ''],
  ['mathmatic-race', 'round-seconds="off" difficulty="hard"'],
]) {
  const { early, late } = await measureAnswering(lab, tag, attributes);
  for (const [place, { median, p95, late: missed }] of [
    ['50', early],
    ['5,000', late],
  ]) {
    console.log(
      `<${tag}> around answer ${place}: median ${ms(median)}, 95th percentile ${ms(p95)}, ${missed} not in the next frame`,
    );
  }
  console.log(`<${tag}> answer 5,000 against answer 50: ${ratio(late.median, early.median)}`);
}

const [two, fifty] = [await measureQuestions(lab, 2), await measureQuestions(lab, 50)];
for (const step of ['drawing', 'answering']) {
  console.log(`Fifty questions against two, ${step}: ${ratio(fifty[step], two[step])} (${ms(fifty[step])})`);
}

const full = await measureFullDevice(lab);
console.log(
  `A full device: a file of ${full.fileBytes} bytes opens in ${ms(full.fileMs)}, and takes ${full.usage} bytes`,
);
for (const [name, { first, later }] of [
  ['the page opens', full.open],
  ['a name opens', full.choose],
]) {
  console.log(`On a full device ${name} in ${ratio(later, first)} the time (${ms(later)} against ${ms(first)})`);
}
for (const [name, { first, later }] of [
  ['practice.html on a full device', full.answer],
  ['<math-quiz remember> with a full memory', await measureRemembering(lab)],
]) {
  const [before, after] = [first, later].map(({ median, p95 }) => `median ${ms(median)}, 95th percentile ${ms(p95)}`);
  console.log(`${name}: an answer costs ${ratio(later.median, first.median)} (at first ${before}; then ${after})`);
}

const { mounts, callbacks, nodes, listeners } = await measureIdling(lab);
console.log(
  `After ${mounts} mounts and removals: ${nodes} nodes and ${listeners} listeners more, ${callbacks} callbacks in 5 idle seconds`,
);
await lab.close();
