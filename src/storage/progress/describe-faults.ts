import type { enPupil } from '../../locales/english/pupil';
import type { Translator } from '../../locales/translator';
import type { StorageFault } from './result';

/** Tells a child what has gone wrong with the device's storage. It is empty when nothing has. */
export function describeFaults({ text }: Translator<keyof typeof enPupil>, faults: readonly StorageFault[]): string {
  const isUnopened = faults.includes('not-opened');
  const keys = [
    faults.includes('cleared') && ('playCleared' as const),
    isUnopened && ('playNotOpened' as const),
    (isUnopened || faults.includes('not-saved')) && ('playNotKept' as const),
  ];
  return keys.flatMap(key => (key ? text(key) : [])).join(' ');
}
