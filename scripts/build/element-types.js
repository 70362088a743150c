const classOf = tag => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

/** The text of `src/types/elements.d.ts`, which names each element's class and type. */
export function elementTypes(tags) {
  const each = line => tags.map(tag => line(tag, classOf(tag))).join('\n');
  return `// The build writes this file from the registry. Do not edit it.
${each((tag, name) => `import type { ${name} } from '../components/${tag}/${tag}';`)}
import type { ElementOf } from './derive';

/** Each element's Stencil class, by tag. */
export default interface Classes {
${each((tag, name) => `  '${tag}': ${name};`)}
}

${each((tag, name) => `/** The element \`<${tag}>\`. */\nexport type ${name}Element = ElementOf<${name}>;`)}
`;
}
