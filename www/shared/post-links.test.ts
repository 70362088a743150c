import { expect, test } from 'vitest';
import { linkWith } from '../../src/browser/site-links';
import { postAddresses } from './post-links';

const SITE = 'https://school.example/maths/';
const PARAMS = { game: 'math-quiz', facts: '9+6, 3/4 of 24', title: 'A & B #1' };
const LINK = linkWith(PARAMS, SITE, 'play.html');

function sent(link: string, title: string = ''): Record<string, string>[] {
  return Object.values(postAddresses(link, title)).map(address => Object.fromEntries(new URL(address).searchParams));
}

test('each service gets the whole link and the title', () => {
  expect(sent(LINK, 'Week 3 & 4')).toEqual([
    { url: LINK, title: 'Week 3 & 4' },
    { href: LINK, msgText: 'Week 3 & 4' },
  ]);
});

test.each([
  `${LINK}#names=Ana,Ben`,
  `${LINK}&Player=Ana#Ben`,
  `${LINK}&amp;player=Ana`,
  linkWith({ player: 'Ana', ...PARAMS }, SITE, 'play.html'),
])('no name is sent, and the check still fits: %s', link => {
  expect(sent(link)).toEqual([{ url: LINK }, { href: LINK }]);
});
