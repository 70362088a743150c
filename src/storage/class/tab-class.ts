// The saved class that this tab has open, so that a reload stays with it.
import { CLASS_FORMAT } from './class-file';

/** The id of this tab's class. Null when it has none, or storage is blocked. */
export function tabClassId(): string | null {
  try {
    return sessionStorage.getItem(CLASS_FORMAT);
  } catch {
    return null;
  }
}

/** Stores the id of this tab's class, or erases it when given null. */
export function setTabClassId(id: string | null): void {
  try {
    if (id) sessionStorage.setItem(CLASS_FORMAT, id);
    else sessionStorage.removeItem(CLASS_FORMAT);
  } catch {
    // A reload then opens the class that was used last.
  }
}
