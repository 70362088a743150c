// `play.html` holds its script and styles inline. On a host whose content security policy blocks
// those, this loads the same code from files. It also starts the service worker, since a download has no copy of it.
import { loadFile } from '../shared/load-file';
import { enableOffline } from '../shared/offline';

async function loadWhatWasBlocked(): Promise<void> {
  if (!document.querySelector('style')?.sheet) await loadFile('play.css');
  if (!document.querySelector('main[data-started]')) await loadFile('play.js');
}

void loadWhatWasBlocked();
enableOffline();
