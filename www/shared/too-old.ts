// Shows a message, instead of a blank page, in a browser that is older than the `browserslist`.
// The build turns this into ES5, and it must call nothing newer than that.

/** The message in each language. The build fills it in. */
declare const TOO_OLD: Readonly<Record<string, string>>;

function sayTooOld(): void {
  const asked = (/[?&;]lang=([a-z]+)/i.exec(location.href)?.[1] ?? document.documentElement.lang)
    .toLowerCase()
    .split('-')[0];
  const message = document.createElement('p');
  message.lang = typeof TOO_OLD[asked] === 'string' ? asked : 'en';
  message.dir = 'auto';
  message.textContent = TOO_OLD[message.lang];
  message.setAttribute('role', 'alert');
  message.style.cssText =
    'max-width:28em;margin:3em auto;padding:1em;font:bold 1.25em/1.4 sans-serif;text-align:center';
  const main = document.querySelector('main') as HTMLElement;
  // It is hidden and not emptied, since the page's own script may still draw into it.
  main.style.display = 'none';
  document.body.insertBefore(message, main);
}

// `Object.hasOwn` came with Chrome 93 and Safari 15.4, and `<dialog>` with Firefox 98.
if (!('hasOwn' in Object && 'HTMLDialogElement' in window)) document.addEventListener('DOMContentLoaded', sayTooOld);
