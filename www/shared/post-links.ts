import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { entriesIn, writeQuery } from '../../src/browser/query';
import { linkWith } from '../../src/browser/site-links';

/** A link without the two places that can hold a pupil's name: its fragment and its `player`. */
function withoutNames(link: string): string {
  const [address] = link.split('#');
  const [page] = address.split('?');
  const entries = entriesIn(address.slice(page.length));
  if (!entries.some(({ name }) => name === 'player')) return address;
  // The old check covered the name, so the link would be refused as cut.
  const kept = entries.filter(({ name }) => name !== 'player' && name !== 'check');
  const params = Object.fromEntries(kept.map(({ typed, text }) => [typed, text]));
  return linkWith(params, page, page.slice(page.lastIndexOf('/') + 1));
}

/** The addresses that offer a link to Google Classroom and to Teams. They never hold its fragment or its `player`. */
export function postAddresses(link: string, title: string): { classroom: string; teams: string } {
  const url = withoutNames(link);
  return {
    classroom: `https://classroom.google.com/share?${writeQuery({ url, ...(title && { title }) })}`,
    teams: `https://teams.microsoft.com/share?${writeQuery({ href: url, ...(title && { msgText: title }) })}`,
  };
}

/** Plain links that post a link to Google Classroom and to Teams. `title` is sent too, so it must name no pupil. */
export function postLinks(link: string, title: string): TemplateResult {
  const { classroom, teams } = postAddresses(link, title);
  const post = (href: string, label: string): TemplateResult =>
    html`<a class="button" href=${href} target="_blank" rel="noopener noreferrer">${label}</a>`;
  return html`${post(classroom, msg('Post to Google Classroom'))} ${post(teams, msg('Post to Teams'))}`;
}
