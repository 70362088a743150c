// The import rules of docs/contributors/architecture.md. `npm run lint` checks them.
import { GAME_FOLDERS } from './scripts/project.js';

/**
 * The folders, lowest layer first. A file may import from its own layer and from those listed before it.
 *
 * - `a` is the files directly in that folder.
 * - `a/**` is the folder with all its sub-folders, which may import from one another.
 * - `a/*` is each of its sub-folders, which may not import from one another.
 */
const LAYERS = [
  'src/engine/core',
  'src/engine/questions',
  'src/engine/questions/notation',
  'src/engine/settings',
  'src/engine/topics',
  'src/engine/topics/lessons',
  'src/engine/record',
  'src/engine/adaptive',
  'src/engine/definition',
  'src/engine/games/*',
  'src/engine/games',
  'src/engine/board',
  'src/engine/reports',
  'src/engine/practice',
  'src/engine/codes',
  'src/engine/xapi',
  'src/engine',
  'src/locales/english',
  'src/locales',
  'src/locales/languages/**',
  'src/locales/pages',
  'src/locales/teacher',
  'src/browser',
  'src/storage',
  'src/storage/*',
  'src/ui/**',
  'src/components/*',
  'src',
  'src/types',
  'src/lms/**',
  'src/entries',
  'www/shared',
  'www/class-report/markbook',
  'www/class-report/reading',
  'www/class-report/class-list',
  'www/class-report/report',
  'www/class-report/scanning',
  'www/class-report/page',
  'www/class-report/views',
  'www/*',
];

/** Higher layers that a layer may import from all the same. */
const EXCEPTIONS = {
  // Games show the analysis, daily practice the map and hand-in, a quiz its questions, and the board a worksheet.
  'src/ui/**': ['session-analysis', 'math-fact-map', 'math-hand-in', 'math-question', 'math-worksheet'].map(
    tag => `src/components/${tag}`,
  ),
};

/** A regular expression for the files of a layer. It captures the folder, which a rule's `to` can use as `$1`. */
function filesOf(layer) {
  if (layer.endsWith('/**')) return `^(${layer.slice(0, -3)})/`;
  return `^(${layer.replace('*', '[^/]+')})/[^/]+$`;
}

const layerRules = LAYERS.map((layer, index) => ({
  name: 'layers',
  comment: `${layer} may import only from the layers listed before it in .dependency-cruiser.js.`,
  from: { path: filesOf(layer), pathNot: LAYERS.slice(0, index).map(filesOf) },
  to: {
    path: '^(src|www)/',
    pathNot: [
      layer.endsWith('/**') ? '^$1/' : '^$1/[^/]+$',
      ...[...LAYERS.slice(0, index), ...(EXCEPTIONS[layer] ?? [])].map(filesOf),
    ],
  },
}));

/** The registries, the package's exports and the texts list every game. A practice has the record of a quiz. */
const GAME_LISTS = ['^src/engine/(games|practice)/[^/]+$', '^src/engine/index[.]ts$', '^src/(locales|types)/'];

const gameRules = Object.entries(GAME_FOLDERS).map(([tag, folder]) => ({
  name: 'games-through-registry',
  comment: 'Put what differs between games in a registry in src/engine/games, and look it up there.',
  from: { pathNot: [`^src/engine/games/${folder}/`, `^src/components/${tag}/`, ...GAME_LISTS] },
  to: { path: `^src/engine/games/${folder}/` },
}));

const rules = [
  ...layerRules,
  ...gameRules,
  {
    name: 'unlisted-folder',
    comment: 'Add this folder to the layers in .dependency-cruiser.js.',
    from: { pathNot: LAYERS.map(filesOf) },
    to: {},
  },
  {
    name: 'elements-by-tag',
    comment: 'The site, the bridge and the entries know the elements only by their tags, events and methods.',
    from: { path: '^(www|src/lms|src/entries)/' },
    to: { path: '^src/(ui|components)/' },
  },
  {
    name: 'light-bridge',
    comment: 'Every package holds the bridge, so it must not carry the zip writer or any game’s moves.',
    from: { path: '^src/entries/scorm[.]ts$' },
    to: { path: ['^src/lms/package/', '^src/engine/games/[^/]+/moves[.]ts$'], reachable: true },
  },
  { name: 'no-circular', from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map(rule => ({ severity: 'error', ...rule })),
  options: {
    includeOnly: '^(src|www)/',
    exclude: ['[.](test|stories)[.]ts$', '^src/components[.]d[.]ts$'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
