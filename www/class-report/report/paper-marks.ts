// Marks that the teacher types in. They are decisions, so that a correction replaces a mark and is not a second try.
import { msg } from '@lit/localize';
import { westernDigits } from '../../../src/engine/core/plain-text';
import type { PaperResult } from '../../../src/storage/class/class-result';
import { decisionsOn, decisionValue, type Correction, type Markbook } from '../../../src/storage/class/markbook';
import type { SetWork } from '../../../src/storage/class/set-work';
import { cachedByText } from '../markbook/cached';
import type { ListedPupil } from './listed-pupils';

/** The highest total of a piece of work. */
export const MAX_OUT_OF = 1000;

type Paper = PaperResult['paper'];

/** A number as a teacher types it, in any digits and with a point or a comma. Null when it is none. */
export function readScore(typed: string): number | null {
  const text = westernDigits(typed.normalize('NFKC')).trim().replace(/[,٫]/, '.');
  return /^(\d+\.?\d?\d?|\.\d\d?)$/.test(text) ? Number(text) : null;
}

/** A mark such as `7/10`. Null when it is none, or above its total. */
export function readPaper(text: string): Paper | null {
  const [score, outOf, ...more] = text.split('/').map(readScore);
  return score !== null && outOf && score <= outOf && outOf <= MAX_OUT_OF && more.length === 0
    ? { score, outOf }
    : null;
}

// The report counts a result again only when it is another object.
const sameObject = cachedByText((json): PaperResult => JSON.parse(json));

/** The marks from paper, as results. Each counts on the day that its work was set. */
export function paperResultsOf(book: Markbook, work: readonly SetWork[]): PaperResult[] {
  const byId = new Map(work.map(each => [each.id, each]));
  return [...decisionsOn(book, 'paper').values()].flatMap(({ key, value }) => {
    const [, workId, pupilId] = key.split(':');
    const [paper, piece, account] = [readPaper(value), byId.get(workId), decisionValue(book, `id:${pupilId}`)];
    if (!paper || !piece || !account) return [];
    const startedAt = new Date(piece.at).toISOString();
    const result: PaperResult = {
      ...{ kind: 'moodle', id: key, account, activity: workId, title: piece.title ?? msg('On paper'), isTitled: true },
      ...{ startedAt, lastAt: startedAt, mark: (100 * paper.score) / paper.outOf, answers: [], pupilId, workId, paper },
    };
    return sameObject(JSON.stringify(result));
  });
}

/** A pupil's mark from paper in a piece of work, unless it was removed. */
export function paperMarkOf(book: Markbook, workId: string, { ids }: ListedPupil): Paper | null {
  const keys = ids.map(id => `paper:${workId}:${id}` as const).filter(key => !decisionValue(book, `remove:${key}`));
  return keys.map(key => readPaper(decisionValue(book, key))).find(Boolean) ?? null;
}

/** Gives a pupil a mark from paper, or with null takes it away. A mark that is unchanged needs no decision. */
export function setPaperMark(book: Markbook, workId: string, pupil: ListedPupil, paper: Paper | null): Correction {
  const textOf = (mark: Paper | null): string => (mark ? `${mark.score}/${mark.outOf}` : '');
  if (textOf(paper) === textOf(paperMarkOf(book, workId, pupil))) return [];
  const key = `paper:${workId}:${pupil.id}` as const;
  const stale = [
    `remove:${key}`,
    `move:${key}`,
    ...pupil.ids.slice(1).map(id => `paper:${workId}:${id}` as const),
  ] as const;
  return [[key, textOf(paper)], ...stale.filter(each => decisionValue(book, each)).map(each => [each, ''] as const)];
}
