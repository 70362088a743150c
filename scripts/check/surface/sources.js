// Reads the public names that the manifest does not hold.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import ts from 'typescript';
import { importSource } from '../../import-source.js';
import { GAMES, SITE_CONSTANTS } from '../../project.js';

/** For each TypeScript module, the names of the values and of the types that it exports. */
export function exportsOf(files) {
  const program = ts.createProgram(files, {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const isValue = symbol =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
  const names = symbols => symbols.map(symbol => symbol.name).sort();
  return files.map(file => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return { values: names(symbols.filter(isValue)), types: names(symbols.filter(symbol => !isValue(symbol))) };
  });
}

/** Each key of `strings`, with its placeholders. */
export async function stringKeys() {
  const { en } = await importSource('src/locales/english/index.ts');
  const placeholders = message => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort();
  return Object.keys(en)
    .sort()
    .map(key => [key, placeholders(en[key])]);
}

/** Each game, with the parameters that `play.html` takes for it. */
export async function playParameters() {
  const { settingsOf } = await importSource('www/shared/activity.ts', SITE_CONSTANTS);
  return GAMES.map(game => [game, Object.keys(settingsOf(game)).sort()]);
}

async function furtherParameters(settingsOf) {
  const others = (game, played) => Object.keys(settingsOf(game)).filter(name => !played.includes(name));
  return (await playParameters()).map(([game, played]) => [game, others(game, played).sort()]);
}

/** Each game, with the parameters that `build.html` takes for it beside those of `play.html`. */
export async function builderParameters() {
  const { draftSettings } = await importSource('www/builder/draft-settings.ts', SITE_CONSTANTS);
  return furtherParameters(draftSettings);
}

/** The parameters of `practice.html`, and the topics that it takes. */
export async function practiceParameters() {
  const { LINK_SETTINGS } = await importSource('www/practice/page/link.ts', SITE_CONSTANTS);
  return { names: Object.keys(LINK_SETTINGS).sort(), topics: LINK_SETTINGS.topics.accepts.choices };
}

/** The built files that a page may name. Modules and types are reached through the package's exports only. */
export function builtFiles() {
  return readdirSync('dist', { recursive: true })
    .map(file => `dist/${file.replaceAll(sep, '/')}`)
    .filter(file => statSync(file).isFile() && !/^dist\/(esm|types)\//.test(file))
    .sort();
}

/** The files of the site that a link or a pasted snippet may name: its pages, and its copies of the built files. */
export function siteFiles() {
  const pages = readdirSync('site').filter(file => file.endsWith('.html'));
  const copies = builtFiles().map(file => file.slice('dist/'.length));
  return [...pages, ...copies.filter(file => existsSync(`site/${file}`))].sort();
}

/** The parameters that `sheet.html` takes beside those of `play.html`, for each game that has a worksheet. */
export async function sheetParameters() {
  const { PAPER_GAMES } = await importSource('src/locales/teacher/index.ts');
  const { sheetSettings } = await importSource('www/sheet/address.ts', SITE_CONSTANTS);
  return (await furtherParameters(sheetSettings)).filter(([game]) => PAPER_GAMES.includes(game));
}
