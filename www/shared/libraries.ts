// Large libraries are scripts of their own, so that a page starts without them. `www/libraries` has their entry points.

/** What each script in `libraries/` holds. */
export interface Libraries {
  encodings: {
    readonly detect: typeof import('jschardet').chardet.detect;
    /** The DOS code pages, which `TextDecoder` lacks. */
    readonly dosPages: Readonly<Record<string, { decode(bytes: Uint8Array): string }>>;
  };
  office: {
    readonly readWorkbook: typeof import('@e965/xlsx').read;
    readonly zipSync: typeof import('fflate').zipSync;
    readonly XmlParser: typeof import('saxen').Parser;
  };
  /** The engine's checks of any list, and of a game's rules as a whole. */
  checks: {
    readonly checking: import('../../src/engine/settings/list-reader').ListReader['checking'];
    readonly settingsCheckFor: typeof import('../../src/engine/games/settings-checks').settingsCheckFor;
  };
  email: { readonly parseEmail: typeof import('postal-mime').default.parse };
}

/** The libraries that have loaded. Each script adds itself. */
export const libraries: Partial<Libraries> = ((
  globalThis as { mathGameLibraries?: Partial<Libraries> }
).mathGameLibraries ??= {});
