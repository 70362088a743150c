import { FACT_STATES } from '../../engine/reports/fact-map';
import { FRAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<math-fact-map>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  {
    title: '`<math-fact-map>`',
    parts: [
      ['legend', 'What the marks mean.'],
      ['swatch', 'One sample in the legend, or a topic’s mark. It is also a `fact`.', ['fact', ...FACT_STATES]],
      ['subheading', 'The heading of a grid or a list.'],
      ['facts', 'A fact grid.'],
      ['axis', 'A row or column heading of a fact grid.'],
      ['fact', 'One cell of a fact grid.', FACT_STATES],
      ['section', 'The topics of one age, or the facts beyond the path.', ['topics-section', 'others-section']],
      ['topics', 'The list of topics.'],
      ['topic', 'One topic of that list.'],
      ['topic-name', 'Its name.'],
      ['topic-score', 'Its right answers, or its known facts.'],
      ['small-map', 'With `compact`, the picture.'],
      ['marks', 'Its marks of one state, drawn in their `color`.', FACT_STATES.map(state => `${state}-marks`)],
      ['empty', 'The message shown while there is nothing to show.'],
    ],
  },
];
