import { QR_CHARACTERS, qrCode, type QrCode } from '../../browser/qr-picture';
import { writeResultCodeParts } from '../../engine/codes/write-code';
import type { TitledSession } from '../../engine/reports/title';

/** More records than this never fit in QR codes, so their code is not even generated. */
export const MAX_RECORDS = 100;

/**
 * The most QR codes for several records. A teacher must hold the camera still until each has been shown, so there are
 * fewer where a list offers them week by week. A week's link promises one code for the whole week.
 */
export const MAX_PARTS = { withList: 4, ofWeekLink: 16, alone: 40 };

function partsOf(records: readonly TitledSession[]): string[] {
  try {
    return records.length > MAX_RECORDS ? [] : writeResultCodeParts(records, QR_CHARACTERS);
  } catch {
    // It has more parts than the format can number.
    return [];
  }
}

/** The QR codes of some records. A single record has them however many it takes. */
export class Code {
  /** The text of each QR code. There is none when it would take too many. */
  readonly parts: readonly string[];
  private readonly pictures: QrCode[] = [];

  constructor(
    readonly records: readonly TitledSession[],
    readonly maxParts: number,
  ) {
    const parts = partsOf(records);
    this.parts = parts.length <= maxParts || records.length === 1 ? parts : [];
  }

  /** The picture of one part, which is made when it is first shown. */
  picture(index: number): QrCode {
    return (this.pictures[index] ??= qrCode(this.parts[index]));
  }

  /** Whether it holds just these records. */
  isOf(records: readonly TitledSession[]): boolean {
    const isSame = (own: TitledSession, at: number): boolean =>
      own === records[at] || JSON.stringify(own) === JSON.stringify(records[at]);
    return records.length === this.records.length && this.records.every(isSame);
  }
}
