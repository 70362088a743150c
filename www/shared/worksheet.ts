// What the pages that show `<math-worksheet>` share.
import { msg } from '@lit/localize';
import { FileLoader } from './file-loader';
import { missingFilesWarning } from './missing-files';
import { extraFiles } from './site-files';

/** What a teacher should know before printing QR codes that pupils cannot open. */
export const LOCAL_CODE_WARNING = msg(
  'This site is only on your computer, so the QR code will not work for pupils. The questions print as they are.',
);

/** Loads the element and its texts, each once, and keeps trying those that fail. */
export class WorksheetFiles {
  /** What to tell the teacher while a file is missing. Otherwise it is empty. */
  warning = '';
  private readonly requests: Map<string, Promise<void>> = new Map();
  private readonly loader: FileLoader = new FileLoader(missing => {
    this.warning = missingFilesWarning(missing);
    this.onChange();
  });

  /** `onChange` is called when a file has loaded or failed. */
  constructor(private readonly onChange: () => void) {}

  /** Loads what a language needs. It settles after the first try. */
  async load(lang: string | null): Promise<void> {
    const script = customElements.get('math-worksheet') ? [] : ['math-worksheet.js'];
    await Promise.all([...script, ...extraFiles({ theme: null, lang })].map(file => this.request(file)));
  }

  private request(file: string): Promise<void> {
    const request = this.requests.get(file) ?? this.loader.optional(file).then(this.onChange);
    this.requests.set(file, request);
    return request;
  }
}
