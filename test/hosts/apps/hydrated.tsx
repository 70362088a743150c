// A React page that was rendered to HTML before its elements were upgraded, as on a server.
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';

const app = (
  <div ref={() => void (document.title = 'Hydrated')}>
    <math-game size="400x450" style={{ margin: 4 }} />
    <session-analysis size="auto" />
  </div>
);

const main = document.querySelector('main') as HTMLElement;
main.innerHTML = renderToString(app);
hydrateRoot(main, app);
