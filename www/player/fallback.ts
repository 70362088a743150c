// `play.html` holds its script and styles inline. On a host whose content security policy blocks
// those, this loads the same code from files.
import { loadFile } from '../shared/load-file';

async function loadWhatWasBlocked(): Promise<void> {
  if (!document.querySelector('style')?.sheet) await loadFile('play.css');
  if (!document.querySelector('main[data-started]')) await loadFile('play.js');
}

void loadWhatWasBlocked();
