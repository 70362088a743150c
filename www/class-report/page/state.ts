import type { OpenClassState } from '../markbook/open-class';
import type { Message } from '../reading/load-files';
import type { ClassReport } from '../report/report';
import type { DialectName } from '../report/spreadsheet';
import type { Try } from '../report/tries';
import type { WeekPlan } from '../report/weeks';
import type { Scan } from '../scanning/scan';
import type { ListState } from './list-state';

/** A question that must be answered before something is lost. */
export interface Question {
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => unknown;
}

/** How the personal worksheets are made. */
export interface SheetChoice {
  /** Empty for English. */
  readonly lang: string;
  readonly seed: string;
}

/** The open dialog about a piece of work. `key` is that of its activity, or null for new work on paper. */
export interface WorkDialog {
  readonly kind: 'paper' | 'set-for';
  readonly key: string | null;
}

/** All that the class report's page is drawn from. */
export interface ClassState extends OpenClassState, ListState {
  /** The report of `book`. It is cached, because making it takes a while for a large class. */
  readonly report: ClassReport;
  /** Whether the device is still being asked for a saved class. */
  readonly isOpening: boolean;
  /** What could not be read, and advice on what could. */
  readonly messages: readonly Message[];
  /** What is going on, or the outcome of the last action. */
  readonly statusText: string;
  /** While files are being read, the share that is done. */
  readonly progress: number | null;
  /** The same while a large CSV file is written. */
  readonly csvProgress: number | null;
  /** Whether files are being dragged over the page. */
  readonly dragging: boolean;
  readonly dialect: DialectName;
  /** Whether the teacher has asked for CSV headings in the page's language. */
  readonly isCsvTranslated: boolean;
  /** Whether the browser has promised not to erase the site's storage by itself. */
  readonly isPersistent: boolean;
  /** What is wrong with the class's name. */
  readonly nameFault: string;
  readonly question: Question | null;
  readonly scan: Scan | null;
  /** The key of the activity whose missing pupils are shown, or null for the latest. */
  readonly pickedActivity: string | null;
  /** The last answer to “Whose is this?”, which can be undone. */
  readonly lastAnswer: { readonly tried: Try; readonly text: string } | null;
  /** The key of the pupil whose page is on screen. */
  readonly pupilKey: string | null;
  /** Present while the personal worksheets are on screen. */
  readonly sheets: SheetChoice | null;
  /** Present while a week's work is being chosen. */
  readonly plan: WeekPlan | null;
  /** Why that work cannot be set. */
  readonly planFault: string;
  /** The link that was copied last, and how that went. */
  readonly copied: { readonly link: string; readonly text: string } | null;
  /** Present while a week's sheet for the door, or its cards, are on screen. */
  readonly weekSheets: 'door' | 'cards' | null;
  readonly workDialog: WorkDialog | null;
  /** How many of the latest activities are skipped, to show earlier ones. */
  readonly skipped: number;
  /** The parts of the report that the teacher has opened or closed, by name. */
  readonly expanded: Readonly<Record<string, boolean>>;
  /** While the page is being printed, it shows the parts that are collapsed on screen. */
  readonly isPrinting: boolean;
}
