import type { EventEmitter } from '@stencil/core';
import { dayOf } from '../../browser/days';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { randomText } from '../../browser/random-text';
import type { Garden } from '../../engine/practice/garden';
import { practiceGame } from '../../engine/practice/moves';
import type { PracticeSession } from '../../engine/practice/record';
import { pathTopicsNamed } from '../../engine/practice/stages';
import type { PracticePlan } from '../../engine/practice/state';
import { resultOf } from '../../engine/reports/marks';
import { enTopics } from '../../locales/english/topics';
import { topicName } from '../../locales/topic-name';
import type { Child } from '../../storage/progress/child';
import { withGrowth } from '../../storage/progress/garden';
import {
  answersOn,
  choiceOf,
  dayOfPractice,
  endOtherDays,
  openPractices,
  type PracticeResult,
  type TopicChoice,
} from '../../storage/progress/practices';
import type { Progress } from '../../storage/progress/progress';
import type { EventQueue, QueuedEvent } from '../../ui/game/event-queue';
import { newIdAndStart } from '../../ui/game/new-record';
import type { App, ChildData } from './app';
import { childUnder, minutesFor } from './child-settings';
import { Run, type RunMove } from './run';

/** The element's events about a record, and the queue that keeps them in order. */
export interface PracticeEvents {
  readonly queue: EventQueue;
  readonly element: Readonly<Record<'mathStart' | 'mathProgress' | 'mathEnd', EventEmitter<SessionDetail>>> & {
    readonly mathAnswer: EventEmitter<AnswerDetail>;
  };
}

const detailFor = (session: PracticeSession): SessionDetail => ({ session, result: resultOf(session) });

const idsOf = (topics: readonly string[]): string =>
  pathTopicsNamed(topics)
    .map(({ id }) => id)
    .join();

/** A day's latest open practice of some topics, or with null of any. */
export function openPractice(
  progress: Progress,
  day: number,
  topics: readonly string[] | null,
): PracticeResult | undefined {
  return openPractices(progress).find(open => {
    const own = choiceOf(open).topics;
    // A later release may have stored topics that this one lacks.
    if (dayOfPractice(open.session) !== day || (own && !idsOf(own))) return false;
    return !topics || (!!own && idsOf(own) === idsOf(topics));
  });
}

/** Begins, carries on and ends the chosen child's practices, and fires their events. */
export class Practices {
  /** The practice that is on screen. */
  run?: Run;
  /** The chosen child's last practice, which may be the same. */
  last?: Run;
  /** Whether the home screen lists every topic. */
  showsAllTopics = false;

  constructor(
    private readonly app: App,
    private readonly events: PracticeEvents,
  ) {}

  /** The record of the last practice. */
  get session(): PracticeSession | null {
    return this.last?.state.session ?? null;
  }

  /** Starts or carries on a practice of one topic, or else today's. A child must be chosen. */
  start(topic?: string): void {
    const { app } = this;
    const { settings } = app;
    this.leave();
    this.endOtherDays((app.current as ChildData).child.name);
    const { progress, memory, child: stored } = app.current as ChildData;
    const [child, date, now] = [withGrowth(childUnder(settings, stored), memory), Date.now(), performance.now()];
    const asked: TopicChoice = { topics: topic ? [topic] : settings.topics, isAssigned: !topic && !!settings.topics };
    const open = openPractice(progress, dayOf(date), asked.topics);
    const { year, level, isPinned, start } = child;
    const plan: PracticePlan = {
      ...(open ? choiceOf(open) : asked),
      memory,
      place: { year, level, isPinned, start },
      minutes: minutesFor(settings, child),
      difficulty: settings.difficulty,
      earlier: answersOn(progress, dayOf(date), open?.session.id),
    };
    const setup = { ...newIdAndStart(), seed: settings.seed ?? randomText(3), player: child.name };
    const state = open ? practiceGame.restore(open.session, plan, date, now) : practiceGame.start(setup, plan, now);
    const { i18n } = app.view.extend(enTopics);
    const title = open?.title ?? (topic ? topicName(i18n, topic) : i18n.text('dailyTitle'));
    const garden = this.gardenBefore(state.session, child);
    this.run = this.last = new Run(app, state, { child, title, garden, gained: open?.gained ?? 0 }, move =>
      this.play(move),
    );
    const { mathStart, mathProgress } = this.events.element;
    app.show({ name: 'practice' });
    this.events.queue.fire({ event: open ? mathProgress : mathStart, detail: detailFor(state.session) });
    this.syncClock();
  }

  /** Makes a move in the practice on screen. */
  play(move: RunMove): void {
    const { run, app } = this;
    if (!run) return;
    const events = move.type === 'answer' || move.type === 'pass' ? this.turnDay(run) : [];
    const before = run.state.session;
    run.play(move);
    const { session, lesson, carried } = run.state;
    if (session.outcome !== before.outcome) void app.store.flush();
    if (session.outcome === 'playing' || lesson) app.view.update();
    else {
      this.run = undefined;
      app.show({ name: session.attempts.length + carried.length > 0 ? 'done' : 'home' });
    }
    this.events.queue.fire(...events, ...this.eventsBetween(before, session));
  }

  /** Stops the clock. */
  pause(): void {
    this.play({ type: 'pause' });
  }

  /** Runs the clock only while the question can be seen. */
  syncClock(): void {
    this.play({ type: document.hidden || !this.app.view.element.host.isConnected ? 'pause' : 'resume' });
  }

  /** Takes the practice off the screen. It stays open. */
  leave(): void {
    const { run } = this;
    if (!run) return;
    this.run = undefined;
    const before = run.state.session;
    if (before.outcome !== 'playing' || run.isStale) return;
    run.play({ type: 'pause' }, true);
    // Its listeners run once the next screen is in place, since they may ask for another.
    const events = this.eventsBetween(before, run.state.session);
    queueMicrotask(() => this.run || this.events.queue.fire(...events));
  }

  /** Stores what the chosen child's memory has earned their garden, since a game with `remember` can lower that memory. */
  storeGarden(): void {
    const { current, device } = this.app;
    const child = current && withGrowth(current.child, current.memory);
    if (child && child !== current.child) device?.add(child.name, { child });
  }

  /** Call when another child is chosen. */
  forget(): void {
    [this.last, this.showsAllTopics] = [undefined, false];
  }

  /** Ends the practices that a child left open on another day. */
  endOtherDays(name: string): void {
    this.leave();
    endOtherDays(this.app.store, name, dayOf(Date.now()));
  }

  /** A practice that is carried on in this element ends by showing all that it grew. */
  private gardenBefore({ id }: PracticeSession, { garden = {} }: Child): Garden {
    return this.last?.state.session.id === id ? this.last.gardenAtStart : garden;
  }

  private turnDay(run: Run): QueuedEvent[] {
    const ended = run.turnDay();
    const { mathStart, mathEnd } = this.events.element;
    if (!ended) return [];
    return [
      { event: mathEnd, detail: detailFor(ended) },
      { event: mathStart, detail: detailFor(run.state.session) },
    ];
  }

  private eventsBetween(before: PracticeSession, session: PracticeSession): QueuedEvent[] {
    const { mathAnswer, mathProgress, mathEnd } = this.events.element;
    const attempt = session.attempts[before.attempts.length];
    const answered = attempt ? [{ event: mathAnswer, detail: { ...detailFor(session), attempt } }] : [];
    if (session.outcome !== before.outcome) return [...answered, { event: mathEnd, detail: detailFor(session) }];
    return attempt || session === before ? answered : [{ event: mathProgress, detail: detailFor(session) }];
  }
}
