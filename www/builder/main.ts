import { html, nothing } from 'lit/html.js';
import { enableOffline } from '../shared/offline';
import { Builder } from './builder';
import { howView } from './how-view';
import { listView } from './list-view';
import { settingsView } from './settings-view';
import { shareView } from './share-view';
import { tryView } from './try-view';
import { whatView } from './what-view';

// The topics' examples need what `too-old.js` tests for, and without it that script replaces the page.
if ('hasOwn' in Object) {
  new Builder(
    document.querySelector('main') as HTMLElement,
    (state, builder) => html`
    ${listView(state, builder)}
    <div class="desk">
      ${whatView(state, builder)}${howView(state, builder)}${tryView(state, builder)}
      ${settingsView(state, builder)}${state.onPaper ? nothing : shareView(state, builder)}
    </div>
  `,
  );
  enableOffline();
}
