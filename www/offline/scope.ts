interface PageMessage {
  readonly data: unknown;
  readonly source: { postMessage(message: boolean): void };
  waitUntil(work: Promise<void>): void;
}

/** What is used of a worker's scope. TypeScript cannot have its types and a page's in one project. */
export const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ postMessage(message: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: PageMessage) => void): void;
};
