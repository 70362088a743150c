import { expect, test } from 'vitest';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { writeQuery } from '../../src/browser/query';
import { GAMES } from '../../scripts/project.js';
import { settingsCheckFor } from '../../src/engine/games/settings-checks';
import { needsChecks, readAddress } from './activity-address';

// The page cannot ask the registry, which would bring the checks with it.
test.each(GAMES)('%s loads the checks for its operations only if it has a check of its rules', game => {
  const needs = query => needsChecks(readAddress(`?game=${game}&${query}`));
  expect([needs('seed=a'), needs('operations=add')]).toEqual([false, settingsCheckFor(game) !== undefined]);
});

test('topics load the checks only where the site did not write the link', () => {
  const params = { game: 'math-quiz', topics: 'year-4' };
  const queries = [writeCheckedQuery(params), writeQuery(params)];
  expect(queries.map(query => needsChecks(readAddress(`?${query}`)))).toEqual([false, true]);
});
