import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = readdirSync('docs', { recursive: true }).flatMap(file =>
  file.endsWith('.md') ? join('docs', file) : [],
);

const read = file => readFileSync(file, 'utf8');
const anchorsIn = file =>
  read(file)
    .match(/(?<=^#+ ).+/gm)
    .map(title =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

test.each(['README.md', ...PAGES])('each link and each named source file in %s exists', page => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor !== '' && !anchorsIn(file).includes(anchor));
  });
  // The game that the guide adds exists only in a copy of the project.
  const paths = read(page).match(/(?<=`)(src|scripts|test|www|bench)\/[\w./-]+(?=`)/g) ?? [];
  const gone = paths.filter(path => !path.includes('missing') && !existsSync(path));
  expect([...broken.map(([link]) => link), ...gone]).toEqual([]);
});
