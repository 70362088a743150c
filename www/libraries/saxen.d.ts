// The package has no types. These cover what is used of it.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag' | 'closeTag', listener: (name: string) => void): void;
    on(event: 'text', listener: (text: string, decodeEntities: (text: string) => string) => void): void;
    /** Throws when the XML is not well formed. */
    parse(xml: string): void;
  }
}
