// The pieces of work that a teacher has set. Each is one decision, so two copies of a class join as for any other.
import { parseJson } from '../../engine/core/json';
import { fits, isAmount, isCount, isText, optional, type Shape } from '../../engine/core/shape';
import { decisionsOn, type Correction, type Markbook } from './markbook';

/** One group's share of a piece of work. */
export interface WorkPart {
  /** The group's number. With 0 it is the pupils who were in none, and with null the whole class. */
  readonly group: number | null;
  /** The ids of those who were in it then. A later change of group does not change who is missing. */
  readonly pupils: readonly string[];
  /** In a week's work: the query of an activity, or empty text for daily practice. */
  readonly task?: string;
}

/** A piece of work, which is one column of marks. */
export interface SetWork {
  readonly id: string;
  /** When it was set, in milliseconds since 1970. */
  readonly at: number;
  /** Without any, it is for the whole class. */
  readonly parts: readonly WorkPart[];
  /** The teacher's name for work on paper. */
  readonly title?: string;
  /** For a task of a week's link: that week's id, its number from 1, its pupils' language, and the task's place from 0. */
  readonly week?: { readonly id: string; readonly number: number; readonly lang: string; readonly place: number };
}

const PART: Shape = {
  group: value => value === null || isCount(value),
  pupils: value => Array.isArray(value) && value.every(isText),
  task: optional(isText),
};

const WORK: Shape = {
  at: value => isAmount(value) && value < 8e15,
  parts: value => Array.isArray(value) && value.every(part => fits(part, PART)),
  title: optional(isText),
  week: optional(value => fits(value, { id: isText, number: isCount, lang: isText, place: isCount })),
};

/** A markbook's set work, oldest first. */
export function setWorkOf(book: Markbook): SetWork[] {
  return [...decisionsOn(book, 'work')]
    .flatMap(([id, { value }]) => {
      const data = parseJson(value);
      return fits(data, WORK) ? { ...(data as SetWork), id } : [];
    })
    .sort((a, b) => a.at - b.at || (a.week?.place ?? 0) - (b.week?.place ?? 0) || (a.id < b.id ? -1 : 1));
}

/** The decision that sets a piece of work, or changes it. */
export function setWork({ id, ...work }: SetWork): Correction {
  return [[`work:${id}`, JSON.stringify(work)]];
}
