// A store refuses a whole batch for one bad field, long after the page was written. So the options are checked at once.
import { fits, isFields, isText, oneOf, optional, type Fields, type Shape } from '../core/shape';
import type { XapiActivity, XapiAgent } from './format';

/** A scheme and any IPv6 host, then characters that an IRI allows, with at most one `#`. */
const IRI = /^[a-z][a-z\d+.-]*:(\/\/\[[\da-f:.]+\])?(?!.*#.*#)([^\s\p{C}"%<>[\\\]^`{|}]|%[\da-f]{2})+$/iu;

const isIri = (value: unknown): value is string => isText(value) && IRI.test(value);

const IDENTIFIERS: Shape = {
  mbox: value => isIri(value) && /^mailto:[^@]+@[^@]+$/.test(value),
  mbox_sha1sum: value => isText(value) && /^[\da-f]{40}$/i.test(value),
  openid: isIri,
  account: value => fits(value, { homePage: isIri, name: name => isText(name) && name !== '' }),
};

const AGENT: Shape = { objectType: oneOf([undefined, 'Agent']), name: optional(isText) };

const ACTIVITY: Shape = { objectType: oneOf([undefined, 'Activity']), id: isIri, definition: optional(isFields) };

/** An actor with only the fields of an Agent, always in one order. It throws a `TypeError` for anything else. */
export function readActor(actor: XapiAgent): XapiAgent {
  const fields = Object.fromEntries(Object.entries({ ...actor } as Fields).filter(([, value]) => value !== null));
  const [key, ...others] = Object.keys(IDENTIFIERS).filter(name => fields[name] !== undefined);
  if (!key || others.length > 0 || !fits(fields, { ...AGENT, [key]: IDENTIFIERS[key] })) {
    throw new TypeError(
      'actor must be an xAPI Agent with exactly one of mbox ("mailto:…"), mbox_sha1sum, openid and account ({ homePage: "https://…", name: "…" }), and any name as a string.',
    );
  }
  const { name, account } = actor;
  const identifier = account ? { homePage: account.homePage, name: account.name } : fields[key];
  return { objectType: 'Agent', ...(name && { name }), [key]: identifier };
}

/** An activity, given whole or by its id. It throws a `TypeError` for anything else. */
export function readActivity(activity: string | XapiActivity): XapiActivity {
  const given = isText(activity) ? { id: activity } : activity;
  if (!fits(given, ACTIVITY)) {
    throw new TypeError(
      'activity must be an absolute IRI, such as "https://example.org/lesson-1", or an xAPI Activity with such an id. Percent-encode any spaces and brackets.',
    );
  }
  const { id, definition } = given;
  return { objectType: 'Activity', id, ...(definition && { definition }) };
}
