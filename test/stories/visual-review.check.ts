import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeReport } from '../../scripts/visual-review/report.js';
import { review } from '../../scripts/visual-review/review.js';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'review-test-'))));
afterEach(() => rmSync(folder, { recursive: true }));

/** A copy of the built Storybook with only some of its stories, and with more markup in their frame. */
function storybookWith(name, ids, markup = '') {
  const copy = join(folder, name);
  cpSync('storybook-static', copy, { recursive: true });
  const edit = (file, change) => writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
  edit('iframe.html', html => html.replace('</head>', `${markup}</head>`));
  edit('index.json', text => {
    const index = JSON.parse(text);
    return JSON.stringify({ ...index, entries: Object.fromEntries(ids.map(id => [id, index.entries[id]])) });
  });
  return copy;
}

test('a review tells changed, new, removed, failed and unchanged stories apart', async () => {
  const outcomes = {
    'elements-math-hand-in--in-parts-on-a-phone': 'unchanged',
    'elements-math-game--after-a-miss': 'changed',
    'elements-mystery-number--reveal-hard': 'failed',
    'elements-math-quiz--welcome': 'new',
    'elements-math-quiz--paused': 'removed',
  };
  const without = outcome => Object.keys(outcomes).filter(id => outcomes[id] !== outcome);
  const changes = `<style>math-game::part(frame) { filter: brightness(0.98) }</style>
    <script>if (location.search.includes('mystery')) Element.prototype.querySelector = () => { throw Error('<Broken>') }</script>`;
  const results = await review({
    before: storybookWith('before', without('new')),
    after: storybookWith('after', without('removed'), changes),
  });
  expect(Object.fromEntries(results.map(({ id, outcome }) => [id, outcome]))).toEqual(outcomes);
  expect(results[0].after.picture.readUInt32BE(16), 'the width of a phone’s picture').toBe(320);

  const html = readFileSync(writeReport(join(folder, 'report'), results, 'abc'), 'utf8');
  expect(html).toContain('&#60;Broken&#62;');
  const pictures = [...html.matchAll(/src="([^"]+)"/g)].map(([, file]) => file);
  expect(pictures.filter(file => file.includes('after-a-miss'))).toHaveLength(3);
  expect(pictures.filter(file => !existsSync(join(folder, 'report', file)))).toEqual([]);
});

test('a filter that matches no story is an error', async () => {
  const built = 'storybook-static';
  await expect(review({ before: built, after: built, filters: ['zebra'] })).rejects.toThrow('No story has "zebra"');
});

function start(...args) {
  const child = spawn('node', ['scripts/visual-review/run.js', ...args], { env: { ...process.env, TMPDIR: folder } });
  let errors = '';
  child.stderr.on('data', text => (errors += text));
  return { child, ended: once(child, 'close').then(([code]) => ({ code, errors })) };
}

test('a bad commit is an error', async () => {
  expect(await start('no-such').ended).toEqual({
    code: 1,
    errors: expect.stringContaining('"no-such" is not a commit'),
  });
});

test('an interrupted review leaves nothing behind', async () => {
  const gitState = () =>
    ['status --porcelain', 'worktree list'].map(args => String(execFileSync('git', args.split(' '))));
  const copies = () => readdirSync(folder).filter(name => name.startsWith('visual-review'));
  const state = gitState();
  const { child, ended } = start('HEAD');
  const isBuilding = copy => ['before', 'after'].some(side => existsSync(join(folder, copy, side, 'node_modules')));
  await expect.poll(() => copies().some(isBuilding)).toBe(true);
  child.kill('SIGINT');
  expect(await ended).toEqual({ code: 130, errors: 'Stopped. Nothing was changed.\n' });
  expect(copies()).toEqual([]);
  expect(gitState()).toEqual(state);
});
