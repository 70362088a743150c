import { DIALECTS, type ScormDialect } from './dialects';
import { Lms, type Api } from './lms';
import { isMoodle, Moodle } from './moodle';

/** A window and those that frame it, nearest first. */
function framesAround(start: Window | null): Window[] {
  if (!start) return [];
  return [start, ...framesAround(start.parent === start ? null : start.parent)];
}

function lmsOn(host: Window, dialect: ScormDialect): Lms | null {
  try {
    const api = (host as unknown as Record<string, Api | undefined>)[dialect.object];
    if (!api?.[dialect.calls.open]) return null;
    return isMoodle(host) ? new Moodle(api, dialect, host) : new Lms(api, dialect);
  } catch {
    // The window belongs to another origin.
    return null;
  }
}

/** The nearest LMS in the frames around a page, then around their opener. One of `version` comes first. */
export function findLms(page: Window, version?: string): Lms | null {
  const frames = framesAround(page);
  const hosts = [...frames, ...frames.flatMap(frame => framesAround(frame.opener))];
  const found = hosts.flatMap(host => DIALECTS.flatMap(dialect => lmsOn(host, dialect) ?? []));
  return found.find(lms => lms.dialect.version === version) ?? found[0] ?? null;
}
