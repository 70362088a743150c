// The project's own ESLint rules. They keep the layers of docs/contributors/architecture.md.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { GAME_FOLDERS, GAMES } from '../project.js';
import { ROOT } from '../root.js';
import { COMPATIBILITY_RULES } from './compatibility.js';

/**
 * The folders, lowest layer first. A file may import from its own folder and from those listed
 * before it. `*` stands for each of several folders, which may not import from one another.
 */
const LAYERS = [
  'src/engine/core',
  'src/engine/questions',
  'src/engine/settings',
  'src/engine/record',
  'src/engine/adaptive',
  'src/engine/definition',
  'src/engine/games/*',
  'src/engine/games',
  'src/engine/reports',
  'src/engine/codes',
  'src/engine',
  'src/locales/english',
  'src/locales',
  'src/locales/languages',
  'src/locales/pages',
  'src/locales/teacher',
  'src/browser',
  'src/storage',
  'src/storage/*',
  'src/ui',
  'src/components/*',
  'src/types',
  'src/lms',
  'src/entries',
  'www/shared',
  'www/hand-in',
  'www/worksheet',
  'www/class-report/markbook',
  'www/class-report/reading',
  'www/class-report/class-list',
  'www/class-report/report',
  'www/class-report/scanning',
  'www/class-report/page',
  'www/class-report/views',
  'www/practice/path',
  'www/practice/progress',
  'www/practice/page',
  'www/practice/views',
  'www/practice/grown-ups',
  'www/*',
];

/** These know the elements only by their tags, events and methods. */
const OUTSIDE_THE_ELEMENTS = /^(src\/lms|src\/entries|www)\//;
const INSIDE_THE_ELEMENTS = /^src\/(ui|components)\//;

const pathOf = file => relative(ROOT, file).replaceAll(sep, '/');

function layerOf(path) {
  const folder = posix.dirname(path);
  return LAYERS.includes(folder) ? LAYERS.indexOf(folder) : LAYERS.indexOf(`${posix.dirname(folder)}/*`);
}

/** The project's TypeScript file behind an import, or undefined for a package or another kind of file. */
function resolveImport(path, specifier) {
  const stem = specifier.startsWith('.') && pathOf(join(ROOT, dirname(path), specifier));
  const candidates = stem ? ['.ts', '.tsx', '.d.ts', '/index.ts'].map(ending => stem + ending) : [];
  return candidates.find(candidate => existsSync(join(ROOT, candidate)));
}

/** A rule that asks `complain(file, imported)` about each import and re-export, of types too. */
const importRule = complain => ({
  create(context) {
    const path = pathOf(context.filename);
    const check = ({ source }) => {
      const imported = source && resolveImport(path, String(source.value));
      const message = imported && complain(path, imported);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
});

const layers = importRule((path, imported) => {
  const [from, to] = [path, imported].map(posix.dirname);
  const unlisted = [path, imported].find(each => layerOf(each) < 0);
  if (unlisted) return `Add ${posix.dirname(unlisted)} to the layers in scripts/check/lint-rules.js.`;
  const isLower = layerOf(imported) < layerOf(path);
  const isHidden = OUTSIDE_THE_ELEMENTS.test(path) && INSIDE_THE_ELEMENTS.test(imported);
  return from !== to && (!isLower || isHidden) && `${from} may not import from ${to}.`;
});

/** The chain of imports from one file to another in the same folder, or undefined when there is none. */
function chainTo(goal, path, seen = new Set()) {
  if (path === goal) return [path];
  if (seen.has(path) || posix.dirname(path) !== posix.dirname(goal)) return undefined;
  seen.add(path);
  for (const { fileName } of ts.preProcessFile(readFileSync(join(ROOT, path), 'utf8')).importedFiles) {
    const next = resolveImport(path, fileName);
    const chain = next && chainTo(goal, next, seen);
    if (chain) return [path, ...chain];
  }
  return undefined;
}

// The layers rule out a circle that leaves its folder, so only those within one are looked for.
const noImportCircle = importRule((path, imported) => {
  const chain = chainTo(path, imported);
  return chain && `These files import one another: ${[path, ...chain].map(each => posix.basename(each)).join(' → ')}`;
});

/** Whether a file belongs to one game, or is one of the few that list every game. */
function mayName(path, game) {
  const own = [`src/engine/games/${GAME_FOLDERS[game]}/`, `src/components/${game}/`];
  const lists = ['src/engine/games/registry.ts', 'src/engine/index.ts', 'src/locales/', 'src/types/'];
  return [...own, ...lists].some(start => path.startsWith(start));
}

const LOOK_IT_UP = 'Put what differs between games in their definitions, and look it up with definitionOf.';

// Any mention counts, because a list, a selector or a table of names is a comparison too.
const noGameNames = {
  create(context) {
    const path = pathOf(context.filename);
    const others = GAMES.filter(game => !mayName(path, game));
    const check = (node, text) => {
      const game = others.find(name => new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(text));
      if (game) context.report({ node, message: `This names the game ${game}. ${LOOK_IT_UP}` });
    };
    const imports = importRule((_, imported) => {
      const game = others.find(name => imported.startsWith(`src/engine/games/${GAME_FOLDERS[name]}/`));
      return game && `This imports from the game ${game}. ${LOOK_IT_UP}`;
    });
    return {
      ...imports.create(context),
      Literal: node => check(node, String(node.value)),
      TemplateElement: node => check(node, node.value.raw),
    };
  },
};

export default {
  rules: { layers, 'no-import-circle': noImportCircle, 'no-game-names': noGameNames, ...COMPATIBILITY_RULES },
};
