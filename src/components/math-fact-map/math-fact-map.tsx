import { Component, Element, h, Prop, type VNode } from '@stencil/core';
import { checkAttributes } from '../../browser/warnings';
import type { EngineError } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import type { Memory } from '../../engine/record/memory-format';
import type { FactStates } from '../../engine/reports/fact-map';
import { TAG_SETTINGS } from '../../engine/reports/tag-settings';
import { readSetting, readSettings } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import type { Strings } from '../../locales/strings';
import gridCss from '../../ui/fact-grid/fact-grid.css';
import { type Content } from '../../ui/frame/box';
import { box } from '../../ui/frame/scrolling-box';
import { sizeOf } from '../../ui/frame/sized-box';
import { errorBox } from '../../ui/frame/error-box';
import { errorText } from '../../ui/frame/error-message';
import { watchAttributes } from '../../ui/frame/host';
import { View } from '../../ui/frame/view';
import huesCss from '../../ui/hues/hues.css';
import { GivenRecords, matching } from '../../ui/records/given-records';
import { LiveSource } from '../../ui/records/live-source';
import { fullMap } from './full-map';
import { fromData, fromRecords, isSet, type Source } from './map-source';
import ownCss from './math-fact-map.css';
import { smallMap } from './small-map';
import { MAP_TEXTS, type MapView } from './view';

/** Shows what is known, by fact and by topic, from a live game, saved records or a player's memory. */
@Component({ tag: 'math-fact-map', shadow: true })
export class MathFactMap {
  private readonly view: MapView = new View(this, MAP_TEXTS, [huesCss, gridCss, ownCss]);
  private readonly live: LiveSource = new LiveSource(this, () => this.view.update());
  private readonly given: GivenRecords = new GivenRecords();
  /** The last map, and what it was made from. A change of size or language does not work it out again. */
  private last?: { inputs: readonly unknown[]; source: Source };

  @Element() host!: HTMLElement;

  /** The id of a game or a `<math-practice>` to follow live. It may arrive later. */
  @Prop() for?: string;
  /** The records to show when `for` is not set: a list, one record, or the JSON text of either. */
  @Prop() sessions?: readonly Session[] | Session | string | null;
  /** A player's memory, or its JSON text, to show when there is no `for` or `sessions`. */
  @Prop() memory?: Memory | string | null;
  /** Ready-made states by fact or topic, such as `{ multiply_7_8: 'missed' }`, or their JSON text. The other sources come first. */
  @Prop() states?: FactStates | string | null;
  /** Draws the map as one small picture, with no numbers and no frame. */
  @Prop() compact?: string | boolean;
  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Shows only the records with this seed. */
  @Prop() seed?: string | number;
  /** Shows only the records of this difficulty: `easy`, `medium` or `hard`. */
  @Prop() difficulty?: string;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;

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
    this.view.useTexts('factMap');
    if (!readSetting(flag, this.compact)) for (const part of ['results', 'topics'] as const) this.view.useTexts(part);
  }

  private cached(inputs: readonly unknown[], read: () => Source): Source {
    const { last } = this;
    const isSame = last?.inputs.length === inputs.length && last.inputs.every((input, i) => input === inputs[i]);
    return (this.last = isSame ? last : { inputs, source: read() }).source;
  }

  private read(): Source & { readonly error?: EngineError } {
    const { live, sessions, memory, states } = this;
    const settings = readSettings(TAG_SETTINGS['math-fact-map'], this);
    if (!settings.ok) return { error: settings.error };
    const { compact } = settings.value;
    if (!live.id && !isSet(sessions))
      return this.cached([memory, states, compact], () => fromData(memory, states, compact));
    const { records, errors } = live.id
      ? { records: live.session ? [live.session] : [], errors: [] }
      : this.given.read(sessions);
    const shown = matching(records, settings.value);
    return { ...this.cached(shown, () => fromRecords(shown)), error: errors[0] };
  }

  render(): VNode {
    const { view } = this;
    const { text } = view.i18n;
    const { map, fault, error = fault?.error } = this.read();
    const compact = !!readSetting(flag, this.compact);
    const hasContent = map && map.grids.length + map.topics.length > 0;
    const scrolls = !compact &&
      sizeOf(view) !== 'auto' && { tabindex: 0, role: 'group', 'aria-label': text('mapTitle') };
    const empty = (): Content =>
      !error && (
        <p part="empty" class="empty">
          {text('mapEmpty')}
        </p>
      );
    const unreadable = fault ? text('mapUnreadable', { setting: fault.setting }) : '';
    return box(view, { ...scrolls, 'data-compact': compact }, [
      error && errorBox(view, `${unreadable} ${errorText(view, error)}`.trim()),
      hasContent ? (compact ? smallMap : fullMap)(view, map) : empty(),
    ]);
  }
}
