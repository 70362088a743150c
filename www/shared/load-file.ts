import { isStyleSheet } from './site-files';

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createScriptURL(address: string): string };
}

// A host that requires Trusted Types refuses a plain string as a script's address.
const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('math-game-site', {
  createScriptURL: String,
});

/** The address of one of the site's scripts, in a form that any host allows. */
export function scriptAddress(file: string): string {
  return policy?.createScriptURL(file) ?? file;
}

/** Adds one of the site's own scripts or style sheets to the page, and gives whether it loaded. */
export function loadFile(file: string, type?: 'module'): Promise<boolean> {
  const tag = isStyleSheet(file)
    ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: file })
    : Object.assign(document.createElement('script'), { src: scriptAddress(file) }, type && { type });
  return new Promise(resolve => {
    tag.onload = () => resolve(true);
    tag.onerror = () => {
      tag.remove();
      resolve(false);
    };
    document.head.append(tag);
  });
}
