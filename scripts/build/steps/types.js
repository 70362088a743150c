// Writes `dist/types/`: the declarations that the package's entries reach, and no others.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { LANGUAGES } from '../../project.js';

const STENCIL = resolve('src/types/stencil.d.ts');
const ENTRIES = [
  'src/engine/index.ts',
  ...['index', 'react', 'vue'].map(name => `src/types/${name}.d.ts`),
  ...['en', ...LANGUAGES].map(lang => `src/locales/languages/${lang}.ts`),
].map(file => resolve(file));

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const options = {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  declaration: true,
  emitDeclarationOnly: true,
  noEmit: false,
  // `npm run typecheck` checks the source, and `npm run check:package` what is written here.
  noCheck: true,
  paths: { '@stencil/core': [STENCIL] },
};
const program = ts.createProgram(ENTRIES, options);

const stem = file => file.replace(/(\.d)?\.tsx?$/, '');

function declarationOf(file) {
  const source = program.getSourceFile(file);
  let text = source.text;
  if (source.isDeclarationFile) return text;
  const { diagnostics } = program.emit(source, (_, emitted) => (text = emitted));
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return text;
}

/** The file of ours behind an import, or undefined for another package. */
function fileBehind(specifier, importer) {
  if (!specifier.startsWith('.') && specifier !== '@stencil/core') return undefined;
  return resolve(ts.resolveModuleName(specifier, importer, options, ts.sys).resolvedModule.resolvedFileName);
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

// The loop also visits the files that it adds.
const reached = new Set(ENTRIES);
for (const file of reached) {
  let text = declarationOf(file);
  for (const { fileName: specifier, pos } of ts.preProcessFile(text).importedFiles.reverse()) {
    const target = fileBehind(specifier, file);
    if (!target) continue;
    reached.add(target);
    // `moduleResolution: nodenext` needs the extension.
    const path = relative(dirname(file), stem(target)).replaceAll(sep, posix.sep);
    text = text.slice(0, pos) + text.slice(pos).replace(specifier, `${path.startsWith('.') ? '' : './'}${path}.js`);
  }
  write(`dist/types/${stem(relative('src', file))}.d.ts`, text);
}

// The package's `locales/*` takes its types from beside its modules.
for (const lang of ['en', ...LANGUAGES]) {
  write(`dist/esm/locales/${lang}.d.ts`, `export { default } from '../../types/locales/languages/${lang}.js';\n`);
}
