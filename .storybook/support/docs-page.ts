const IMAGES = import.meta.glob<string>('../../docs/images/themes.png', { eager: true, import: 'default' });

const STORYBOOK_PAGES = ['theming', 'accessibility'];

/** A page of `docs/page-authors/` as Storybook can show it. A link to a page that is not in Storybook becomes its path. */
export function forStorybook(markdown: string): string {
  return markdown
    .replace(/<!--.*?-->/g, '')
    .replace(/\]\(\.\.\/(images\/[^)]+)\)/g, (_, path) => `](${IMAGES[`../../docs/${path}`]})`)
    .replace(/\[([^\]]+)\]\((?:\.\.\/([\w-]+)\/)?([\w-]+)\.md[^)]*\)/g, (_, text, folder = 'page-authors', page) =>
      STORYBOOK_PAGES.includes(page)
        ? `[${text}](?path=/docs/${page}--docs)`
        : `${text} (see \`docs/${folder}/${page}.md\`)`,
    );
}
