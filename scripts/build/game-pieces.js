// The registry holds every piece of every game, and a bundler keeps all of an object that is used.
// So each script names the pieces that it does not need, and they are deleted from the definitions.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The pieces of `GameDefinition` that each kind of script leaves out. */
const LEFT_OUT = {
  // An element imports its own game's moves directly.
  elements: ['moves', 'settingsCheck', 'marking', 'packing', 'codePacking', 'lms'],
  bridge: ['moves', 'settingsCheck', 'summarise'],
  player: ['moves', 'factsAsked', 'summarise', 'marking', 'codePacking', 'lms'],
  handIn: ['moves', 'settingsCheck', 'factsAsked', 'summarise', 'marking', 'lms'],
  teacher: ['moves', 'summarise'],
};

const DEFINITION_FILE = /[\\/]engine[\\/]games[\\/][^\\/]+[\\/]index\.ts$/;

function withoutPieces(path, pieces) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const isKept = property => !pieces.includes(property.name?.text);
  const visit = node =>
    ts.isObjectLiteralExpression(node)
      ? ts.factory.updateObjectLiteralExpression(node, node.properties.filter(isKept))
      : ts.visitEachChild(node, visit, undefined);
  return ts.createPrinter().printFile(visit(source));
}

/** An esbuild plugin for one kind of script. It fails the build when the script uses a piece that it left out. */
export function gamePiecesFor(kind) {
  const pieces = LEFT_OUT[kind];
  const use = new RegExp(`[.{,] ?(${pieces.join('|')})\\b`);
  return {
    name: 'game-pieces',
    setup(build) {
      build.onLoad({ filter: DEFINITION_FILE }, ({ path }) => ({
        contents: withoutPieces(path, pieces),
        loader: 'ts',
      }));
      build.onEnd(({ metafile, outputFiles }) => {
        const scripts = Object.keys(metafile?.outputs ?? {}).filter(path => path.endsWith('.js'));
        const texts = outputFiles?.map(file => file.text) ?? scripts.map(path => readFileSync(path, 'utf8'));
        const [, piece] = use.exec(texts.join('\n')) ?? [];
        const text = `${scripts.join(', ')} uses "${piece}". Take it off "${kind}" in scripts/build/game-pieces.js.`;
        return { errors: piece ? [{ text }] : [] };
      });
    },
  };
}
