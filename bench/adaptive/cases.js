// The learners that are simulated. A case is a pool of facts and a typist, with either an ability and a learning rate,
// or a memory model and a share known at the start.

const ALL_TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const times = tables => ({ operations: ['multiply'], tables });
const withDivision = tables => ({ operations: ['multiply', 'divide'], tables });

// Short runs vary most, so small pools get more seeds.
const TWO_TABLES = { name: '7 and 8 tables', seeds: 10, settings: times([7, 8]) };
const TABLES = { name: 'all tables', seeds: 5, settings: times(ALL_TABLES) };
const DIVISION = { name: 'with division', seeds: 2, settings: withDivision(ALL_TABLES) };
const SUMS = { name: 'sums to 20', seeds: 3, settings: { operations: ['add'], sums: [2, 20] } };

const FIRST_MODELS = ['all-or-none', 'half-life', 'activation'];
const ALL_MODELS = [...FIRST_MODELS, 'gradual'];

/** Every way to take one value from each list. */
function combinations(lists) {
  return Object.entries(lists).reduce(
    (cases, [key, values]) => cases.flatMap(each => values.map(value => ({ ...each, [key]: value }))),
    [{}],
  );
}

const MOSTLY_RIGHT = { order: ['as pupils find them'], goal: [0.95] };
const HALF_KNOWING = { ability: [0.5, 1, 1.5], rate: [0.2, 0.3, 0.4] };

/** The cases that are reported, by the name of their group. */
export const REPORTED = {
  'Half knowing two tables': combinations({ pool: [{ ...TWO_TABLES, seeds: 40 }], ...HALF_KNOWING }),
  'Half knowing all tables': combinations({ pool: [{ ...TABLES, seeds: 20 }], ...HALF_KNOWING }),
  'Quick typists': combinations({
    pool: [TWO_TABLES, TABLES, DIVISION],
    model: FIRST_MODELS,
    share: [0.25, 0.5, 0.75],
  }),
  'Slower and uneven typists': combinations({
    pool: [TABLES, SUMS],
    model: ALL_MODELS,
    share: [0.5],
    typist: ['hunting', 'uneven'],
  }),
  'Learners who start mostly right': combinations({
    pool: [TABLES, DIVISION, SUMS],
    model: ALL_MODELS,
    share: [0.85],
    typist: ['twice as slow'],
    ...MOSTLY_RIGHT,
  }),
};

/** The cases that are run with every typist. */
export const TYPING = combinations({ pool: [TABLES], ...HALF_KNOWING, rate: [0.3] });

const TUNING_POOLS = [
  { name: '4, 6 and 9 tables', seeds: 12, settings: times([4, 6, 9]) },
  { name: '2 to 9 tables', seeds: 6, settings: times([2, 3, 4, 5, 6, 7, 8, 9]) },
  { name: '3 to 11 with division', seeds: 3, settings: withDivision([3, 4, 5, 6, 7, 8, 9, 10, 11]) },
];

const HALF_TUNING_POOLS = [
  { name: '6 and 9 tables', seeds: 12, settings: times([6, 9]) },
  { name: '2 to 11 tables', seeds: 6, settings: times([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]) },
];

const withOwnSeeds = (...groups) => groups.flatMap(combinations).map(each => ({ ...each, firstSeed: 1000 }));

/** The only cases on which the chooser's constants may be tuned. They share no pool, learner or seed with the others. */
export const TUNING = {
  'Half knowing': withOwnSeeds({
    pool: HALF_TUNING_POOLS,
    ability: [0.3, 0.9, 1.7],
    rate: [0.25, 0.35],
    typist: ['quick', 'uneven'],
  }),
  'Sure or unknown': withOwnSeeds(
    { pool: TUNING_POOLS, model: FIRST_MODELS, share: [0.2, 0.4, 0.65] },
    { pool: TUNING_POOLS, model: FIRST_MODELS, share: [0.8], typist: ['uneven'], ...MOSTLY_RIGHT },
  ),
};
