import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import { eventually } from '../../.storybook/support/play';
import styles from '../../site/class.css?raw';
import markup from '../../site/class.html?raw';
import script from '../../site/class.js?raw';
import encodings from '../../site/libraries/encodings.js?raw';
import { exampleClass, largeClass } from '../../test/support/class-records';
import { topicClass } from '../../test/support/topic-records';

const address = (text: string, type: string) => URL.createObjectURL(new Blob([text], { type }));

// The built page stands in a frame, so that its styles reach no other story.
const page = markup
  .replace(/<nav[^]*<\/nav>/, '')
  .replace('<head>', '<head><base href="about:srcdoc">')
  // The frame has no address to load this from when the first file comes.
  .replace('</head>', `<script src="${address(encodings, 'text/javascript')}"></script></head>`)
  .replace('class.css', address(styles, 'text/css'))
  .replace('class.js', address(script, 'text/javascript'));

const meta: Meta = {
  title: 'Class report',
  parameters: { controls: { disable: true } },
  render: () =>
    html`<iframe title="Class report" style="width: 100%; height: 90vh; border: 0" srcdoc=${page}></iframe>`,
};
export default meta;

const results = () => exampleClass().map(record => new File([JSON.stringify(record)], `${record.id}.json`));

/** Chooses files in the page, and gives a way to read its text. */
async function choose(canvasElement: HTMLElement, files: File[]) {
  const find = (selector: string) => canvasElement.querySelector('iframe').contentDocument.querySelector(selector);
  await eventually(() => expect(find('option')).not.toBeNull());
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file);
  Object.assign(find('#files'), { files: chosen.files }).dispatchEvent(new Event('change'));
  return (selector: string) => find(selector)?.textContent.trim();
}

export const SixPupils: StoryObj = {
  async play({ canvasElement }) {
    const text = await choose(canvasElement, results());
    await eventually(() => expect(text('#status')).toBe('11 games from 6 pupils. 2 need help.'));
    await expect(text('#pupils tbody th')).toBe('Chloé Needs help');
    await expect(text('#activity-2')).toContain('The link may have been edited.');
  },
};

export const DamagedAndRepeatedFiles: StoryObj = {
  async play({ canvasElement }) {
    const [first, second] = results();
    const text = await choose(canvasElement, [first, first, new File([second.slice(0, 99)], second.name)]);
    await eventually(() => expect(text('#status')).toBe('1 game from 1 pupil. 1 repeat counted once.'));
    await expect(text('#problems')).toContain('Amir-race.json: The file is cut off or damaged');
  },
};

export const OnePupilOverATerm: StoryObj = {
  async play({ canvasElement }) {
    const text = await choose(canvasElement, [new File([JSON.stringify([...largeClass(6, 12)])], 'term.json')]);
    await eventually(() => expect(text('#status')).toContain('72 games from 6 pupils.'));
    canvasElement.querySelector('iframe').contentDocument.querySelector<HTMLElement>('[data-pupil]').click();
    await expect(text('#sheet')).toContain('Facts, then and now');
  },
};

export const Topics: StoryObj = {
  async play({ canvasElement }) {
    const records = topicClass(['year-2', 'subtract-ones-crossing'], 8);
    const text = await choose(canvasElement, [new File([JSON.stringify(records)], 'topics.json')]);
    await eventually(() => expect(text('#topics')).toContain('Subtracting across a ten'));
  },
};

export const TwoSams: StoryObj = {
  async play({ canvasElement }) {
    const [first, second] = exampleClass();
    const sams = [first, second].map((record, i) => ({ ...record, player: 'Sam', sender: `tablet-${i}` }));
    const text = await choose(canvasElement, [new File([JSON.stringify(sams)], 'sams.json')]);
    await eventually(() => expect(text('#status')).toContain('2 games from 1 pupil.'));
    const list = canvasElement.querySelector('iframe').contentDocument.querySelector('#class-list');
    Object.assign(list, { value: 'Surname\tForename\nLee\tSam\nPatel\tSam' }).dispatchEvent(new Event('change'));
    await expect(text('#status')).toContain('2 results wait under “Whose is this?”.');
  },
};
