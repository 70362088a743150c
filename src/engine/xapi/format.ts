// The parts of xAPI 1.0.3 that the statements use.

/** A learner. It has exactly one of `mbox`, `mbox_sha1sum`, `openid` and `account`. */
export interface XapiAgent {
  readonly objectType?: 'Agent';
  readonly name?: string;
  /** Such as `mailto:ada@example.org`. */
  readonly mbox?: string;
  readonly mbox_sha1sum?: string;
  readonly openid?: string;
  readonly account?: { readonly homePage: string; readonly name: string };
}

/** A game on a page, or one of its questions. */
export interface XapiActivity {
  readonly objectType?: 'Activity';
  /** An absolute IRI. */
  readonly id: string;
  readonly definition?: Readonly<Record<string, unknown>>;
}

/** One answer, or the result of a game. */
export interface XapiStatement {
  /** A UUID. */
  readonly id: string;
  readonly actor: XapiAgent;
  readonly verb: { readonly id: string };
  readonly object: XapiActivity;
  readonly result: {
    readonly response?: string;
    readonly success?: boolean;
    readonly completion?: boolean;
    readonly score?: { readonly scaled: number; readonly raw: number; readonly min: number; readonly max: number };
    /** In ISO 8601, such as `PT2.4S`. */
    readonly duration: string;
  };
  readonly context: {
    /** A UUID that the statements of one record share. */
    readonly registration: string;
    readonly contextActivities?: Readonly<Partial<Record<'parent' | 'other', readonly XapiActivity[]>>>;
  };
  readonly timestamp: string;
}
