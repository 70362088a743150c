import { Controls, Description, Markdown, Primary, Title, useOf } from '@storybook/addon-docs/blocks';
import { createElement, Fragment } from 'react';
import { referenceOf } from '../../scripts/check/surface/tables.js';
import { declarationOf } from './manifest';

/**
 * An element's docs page. Storybook's own table leaves methods out and merges things of one name,
 * such as the part and the method `start`, so the tables are drawn from the manifest here.
 */
export function ElementPage() {
  const { preparedMeta } = useOf('meta', ['meta']);
  const reference = referenceOf(declarationOf(preparedMeta.component))
    .map(([title, table]) => `## ${title}\n\n${table}`)
    .join('\n\n');
  return createElement(
    Fragment,
    null,
    ...[Title, Description, Primary, Controls].map(block => createElement(block)),
    createElement(Markdown, { children: reference }),
  );
}
