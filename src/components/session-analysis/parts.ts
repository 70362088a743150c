import { FRAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<session-analysis>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  {
    title: '`<session-analysis>`, alone or inside a game',
    inEveryGame: true,
    parts: [
      ['summary', 'The title and the opening lines.'],
      ['heading', 'The title.'],
      ['line', 'One opening line.'],
      ['subheading', 'The heading of a grid, a list or a chart.'],
      ['topics', 'The list of topics.'],
      ['topic', 'One topic of that list.'],
      ['topic-name', 'Its name.'],
      ['topic-score', 'Its right answers.'],
      ['topic-misses', 'Its missed questions.'],
      ['facts', 'A fact grid.'],
      ['axis', 'A row or column heading of a fact grid.'],
      [
        'fact',
        'One cell of a fact grid, or its sample in the legend.',
        ['fluent', 'right', 'slow', 'missed', 'unasked'],
      ],
      ['legend', 'The legend of the fact grid.'],
      [
        'swatch',
        'One sample in the legend, or a topic’s mark. It is also a `fact`, so it takes the same styles as the grid.',
        ['fact', 'fluent', 'right', 'slow', 'missed', 'unasked'],
      ],
      [
        'section',
        'A list, chart or table other than a grid, with its heading.',
        ['topics-section', 'practise-section', 'pace-section', 'players-section'],
      ],
      ['to-practise', 'The list of facts and topics to practise next.'],
      ['chip', 'One fact or topic to practise.'],
      ['pace', 'The chart of seconds per answer.'],
      ['bar', 'One bar of that chart.'],
      ['players', 'The table of players, when there are several records.'],
      ['player-cell', 'One cell of that table.'],
      ['download', 'The "Download results" button.'],
    ],
  },
  {
    title: '`<session-analysis>` alone',
    parts: [['empty', 'The message shown while there is no session.']],
  },
];
