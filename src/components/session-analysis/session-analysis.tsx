import { Component, Element, Event, h, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { DownloadDetail } from '../../browser/events';
import { saveResults } from '../../browser/save-results';
import { checkAttributes } from '../../browser/warnings';
import { TITLE_KEYS, type Session } from '../../engine/games/names';
import { ANALYSIS_SETTINGS } from '../../engine/reports/attribute-settings';
import { readSettings } from '../../engine/settings/read-settings';
import { enAnalysis } from '../../locales/english/analysis';
import { enLabels } from '../../locales/english/labels';
import { enRevealed } from '../../locales/english/revealed';
import type { Strings } from '../../locales/strings';
import gridCss from '../../ui/fact-grid/fact-grid.css';
import { button, type Content } from '../../ui/frame/box';
import { box } from '../../ui/frame/scrolling-box';
import { sizeOf } from '../../ui/frame/sized-box';
import { errorMessage } from '../../ui/frame/error-message';
import { watchAttributes } from '../../ui/frame/host';
import { View } from '../../ui/frame/view';
import { GivenRecords, matching } from '../../ui/records/given-records';
import { LiveSource } from '../../ui/records/live-source';
import { detailsOf } from './details';
import { factTables } from './fact-tables';
import { analysesOf, type GameAnalysis } from './game-analysis';
import { paceChart, playerTable, practiseNext } from './sections';
import ownCss from './session-analysis.css';
import { summaryLines } from './summary';
import type { AnalysisView } from './view';

/** Shows what a game's record says: the score, which facts are fluent, slow or missed, and what to practise. */
@Component({ tag: 'session-analysis', shadow: true })
export class SessionAnalysis {
  private readonly view: AnalysisView = new View(this, { ...enLabels, ...enAnalysis, ...enRevealed }, [
    gridCss,
    ownCss,
  ]);
  private readonly live: LiveSource = new LiveSource(this, () => this.view.update());
  private readonly given: GivenRecords = new GivenRecords();
  private analyses: GameAnalysis[] = [];

  @Element() host!: HTMLElement;

  /** The id of a game to follow live. The game may arrive later. */
  @Prop() for?: string;
  /** The records to show when `for` is not set: a list, one record, or the JSON text of either. */
  @Prop() sessions?: readonly Session[] | Session | string;
  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Shows only the records with this seed. */
  @Prop() seed?: string | number;
  /** Shows only the records of this difficulty: `easy`, `medium` or `hard`. */
  @Prop() difficulty?: string;
  /** The seconds after which a right answer to a recalled fact counts as slow, 1–120, or `off`. Default: each record's own. */
  @Prop() slowAfter?: string | number;
  /** Shows only the opening lines. */
  @Prop() compact?: string | boolean;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;

  /** The user pressed "Download results". */
  @Event({ eventName: 'math-download' }) mathDownload!: EventEmitter<DownloadDetail>;

  connectedCallback(): void {
    const signal = this.view.connect();
    watchAttributes(this.host, names => checkAttributes(this.host.localName, names), signal);
    this.live.connect(signal);
  }

  disconnectedCallback(): void {
    this.view.disconnect();
  }

  componentWillRender(): void {
    this.live.syncId();
    this.view.useTexts('results');
  }

  private download(sessions: readonly Session[]): void {
    this.mathDownload.emit({ sessions, fileName: saveResults(sessions) });
  }

  private renderAnalysis(analysis: GameAnalysis, first: boolean, isCompact: boolean): Content {
    const { view } = this;
    const { text } = view.i18n;
    const details = isCompact ? null : detailsOf(view, analysis);
    const tables = details && details.grids.length + Number(!!details.topics);
    return (
      <div class={{ sections: true, beside: tables === 1, compact: isCompact }} key={analysis.game}>
        <div part="summary" class="summary">
          {first && <h2 part="heading">{text('analysisTitle')}</h2>}
          {this.analyses.length > 1 && <h3 part="subheading">{text(TITLE_KEYS[analysis.game])}</h3>}
          {summaryLines(view, { ...analysis, tally: details?.inSummary ?? analysis.tally }, isCompact)}
        </div>
        {details && [
          factTables(view, analysis, details),
          practiseNext(view, details),
          [paceChart, playerTable].map(section => section(view, analysis)),
        ]}
      </div>
    );
  }

  render(): VNode {
    const { view, live } = this;
    const { text } = view.i18n;
    const filter = readSettings(ANALYSIS_SETTINGS, this);
    const { records, errors } = live.id
      ? { records: live.session ? [live.session] : [], errors: [] }
      : this.given.read(this.sessions);
    const sessions = filter.ok ? matching(records, filter.value) : [];
    const [error] = filter.ok ? errors : [filter.error];
    this.analyses = analysesOf(sessions, filter.ok ? filter.value.slowAfter : null, this.analyses);
    const isCompact = filter.ok && filter.value.compact;
    const scrolls = sizeOf(view) !== 'auto' && { tabindex: 0, role: 'group', 'aria-label': text('analysisTitle') };
    return box(view, { ...scrolls }, [
      error && errorMessage(view, error),
      this.analyses.map((analysis, i) => this.renderAnalysis(analysis, i === 0, isCompact)),
      sessions.length > 0
        ? !isCompact && button('download', 'download', text('download'), () => this.download(sessions))
        : !error && (
            <p part="empty" class="empty">
              {text('noSession')}
            </p>
          ),
    ]);
  }
}
