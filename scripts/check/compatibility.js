// ESLint rules that refuse what an oldest browser of the `browserslist` lacks, by MDN's compatibility data.
// Newer syntax needs no rule, because the build rewrites it.
// eslint-plugin-compat misses most methods, having no types, and Baseline years do not match these browsers.
import { createRequire } from 'node:module';
import { TARGETS } from '../browser-targets.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = TARGETS.map(target => /^([a-z]+)(.+)$/.exec(target).slice(1));

const isLater = (version, than) => version.localeCompare(than, 'en', { numeric: true }) > 0;

/** The oldest browsers that lack a feature. `prefix` is the one that it is written with. */
function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  const has = (entry, version) =>
    [undefined, prefix].includes(entry.prefix) &&
    !(entry.flags || entry.alternative_name) &&
    /\d/.test(entry.version_added) &&
    !isLater(entry.version_added.replace('≤', ''), version) &&
    (!entry.version_removed || isLater(entry.version_removed, version));
  return OLDEST.filter(([browser, version]) => {
    const entries = support?.[browser === 'ios' ? 'safari_ios' : browser];
    return entries && ![entries].flat().some(entry => has(entry, version));
  }).map(pair => pair.join(' '));
}

const reporter = context => (node, name, feature, prefix) => {
  const browsers = lacking(feature, prefix);
  if (browsers.length > 0) context.report({ node, message: `${name} is missing from ${browsers.join(', ')}.` });
};

/** MDN's entry for a member, by the name of the interface that TypeScript's library declares it in. */
function memberOf(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/g, '');
  const builtIn = javascript.builtins[/Array$/.test(name) && name !== 'Array' ? 'TypedArray' : name];
  const entry = builtIn ?? javascript.builtins.Intl[name] ?? api[name];
  return entry?.[member] ?? entry?.[`${member}_static`];
}

const scripts = {
  create(context) {
    const report = reporter(context);
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const isBuiltIn = symbol =>
      symbol?.declarations?.some(each => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    const checkMember = (node, object, { name }) => {
      const type = getTypeAtLocation(object).getNonNullableType();
      const symbol = name && program.getTypeChecker().getApparentType(type).getProperty(name);
      if (!isBuiltIn(symbol)) return;
      // MDN lists a mixin's members under the interfaces that take it in.
      const owners = [symbol.declarations[0].parent.name?.text, type.symbol?.name, object.name, 'Element'];
      report(node, name, owners.map(owner => owner && memberOf(owner, name)).find(Boolean));
    };
    return {
      'MemberExpression[computed=false]': node => checkMember(node, node.object, node.property),
      'ObjectPattern > Property[computed=false]': node => checkMember(node, node.parent, node.key),
      ':matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object'(node) {
        const { name } = node;
        const made = node.parent.type === 'NewExpression' && api[name]?.[name];
        if (isBuiltIn(getSymbolAtLocation(node)))
          report(node, name, made || (api[name] ?? api.Window[name] ?? javascript.builtins[name]));
      },
      'Literal[regex]'(node) {
        if (/\(\?<[=!]/.test(node.regex.pattern))
          report(node, 'Lookbehind', javascript.regular_expressions.lookbehind_assertion);
      },
    };
  },
};

const UNITS = [
  [/^cq/, 'container_query_length_units'],
  [/^[dls]v/, 'viewport_percentage_units_dynamic'],
];

/** The container queries that `src/ui/container-fallback.ts` can decide. */
const PLAIN_QUERY = /^(\((min|max)-((width|height): [\d.]+(em|px)|aspect-ratio: \d+\/\d+)\)( and |$))+$/;

const styles = {
  meta: {
    schema: [{ type: 'object', properties: { allow: { type: 'array' }, containerFallback: { type: 'boolean' } } }],
  },
  create(context) {
    const { sourceCode, options } = context;
    const [{ allow, containerFallback: fallback }] = options;
    const isGuarded = node => [node, ...sourceCode.getAncestors(node)].some(each => each.name === 'supports');
    const report = (node, ...rest) => isGuarded(node) || reporter(context)(node, ...rest);
    return {
      Declaration(node) {
        const { property } = node;
        if (/^-/.test(property) || allow.includes(property) || (fallback && property === 'container-type')) return;
        const prefix =
          sourceCode.getParent(node).children?.some(each => each.property === `-webkit-${property}`) && '-webkit-';
        report(node, property, css.properties[property], prefix);
        for (const { name } of node.value.children ?? [])
          report(node, `${property}: ${name}`, css.properties[property]?.[name], prefix);
      },
      // The value of a custom property is not parsed, so functions and units are looked for in the text.
      'Declaration:exit'(node) {
        const text = sourceCode.getText(node.value);
        for (const [, name] of text.matchAll(/([a-z-]+)\(/g))
          report(node, `${name}()`, css.types[name] ?? css.types.color[name] ?? css.types.gradient[name]);
        for (const [, unit] of text.matchAll(/(?<![#\w-])[\d.]+([a-z]+)/g)) {
          const entry = UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
          if (!(fallback && /^cq[wh]$/.test(unit))) report(node, unit, css.types.length[entry]);
        }
      },
      Atrule(node) {
        const isPlain =
          node.name === 'container' && fallback && PLAIN_QUERY.test(sourceCode.getText(node.prelude).trim());
        if (!isPlain) report(node, `@${node.name}`, css['at-rules'][node.name]);
      },
      'PseudoClassSelector, PseudoElementSelector': node => report(node, `:${node.name}`, css.selectors[node.name]),
      'Rule Rule, NestingSelector': node => report(node, 'Nesting', css.selectors.nesting),
    };
  },
};

export default { rules: { compatible: scripts, 'compatible-css': styles } };
