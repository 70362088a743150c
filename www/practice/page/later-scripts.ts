import { loadedLocales } from '../../../src/locales/loaded-languages';
import type { FileLoader } from '../../shared/file-loader';
import { gameFile, HAND_IN_FILE, LANGUAGES, practiceTextsFile } from '../../shared/site-files';
import { GROWN_UPS_FILE, grownUpsScript } from './grown-ups-script';
import { GAME } from './practice-run';
import { languageOf } from './translator';

/** The scripts that the page loads after its own. Each promise settles once its script has run. */
export class LaterScripts {
  private readonly asked: Map<string, Promise<void>> = new Map();

  constructor(private readonly loader: FileLoader) {}

  game(): Promise<void> {
    return this.load(gameFile(GAME.localName), () => !!customElements.get(GAME.localName));
  }

  handIn(): Promise<void> {
    return this.load(HAND_IN_FILE, () => !!customElements.get('math-hand-in'));
  }

  grownUps(): Promise<void> {
    return this.load(GROWN_UPS_FILE, () => 'mathGameGrownUps' in grownUpsScript);
  }

  /** The texts in a language. The page can do without them, so this also settles when they fail. */
  async texts(lang: string): Promise<void> {
    const language = languageOf(lang);
    if (LANGUAGES.includes(language) && !loadedLocales()[language])
      await this.loader.optional(practiceTextsFile(language));
  }

  private load(file: string, hasRun: () => boolean): Promise<void> {
    const loading = this.asked.get(file) ?? this.loader.required(file, hasRun);
    this.asked.set(file, loading);
    return loading;
  }
}
