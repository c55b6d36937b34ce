/** What the writer is reviewing on each site. It is kept in memory, until the browser closes. */

import type { Page } from "../pageMessages";

const MOST = 30;
// A shorter id would be found in any address.
const SHORTEST_ID = 3;

/** What a draft would say in its front matter. An empty `product` or `category` is not stated. */
export interface Choices {
  product: string;
  category: string;
  ignored: string[];
  covered: string[];
  phrases: boolean;
}

export interface Subject extends Choices {
  site: string;
  name: string;
}

export function newSubject(site: string, product = "", name = product): Subject {
  return { site, product, name, category: "", ignored: [], covered: [], phrases: false };
}

/** A shop's form is often on another host than its products, such as reviews.shop.example. */
function sameSite(a: string, b: string): boolean {
  const [x, y] = [a, b].map((host) => `.${host.replace(/^www\./, "")}`) as [string, string];
  return x.endsWith(y) || y.endsWith(x);
}

async function remembered(): Promise<Subject[]> {
  return ((await chrome.storage.session.get("subjects")).subjects ?? []) as Subject[];
}

export async function remember(subject: Subject): Promise<void> {
  if (subject.product) {
    const others = (await remembered()).filter(({ product }) => product !== subject.product);
    await chrome.storage.session.set({ subjects: [subject, ...others].slice(0, MOST) });
  }
}

/** A product, with the choices that were last made for it. */
export async function subjectFor(site: string, product: string, name: string): Promise<Subject> {
  const known = (await remembered()).find((subject) => subject.product === product);
  return { ...(known ?? newSubject(site, product)), site, name };
}

/**
 * The product of a page with no reviews, such as a form: a remembered one that its address or its
 * heading names, or else the tab's last, or else the last of the site.
 */
export async function recall(page: Page, last: Subject | undefined): Promise<Subject> {
  const site = new URL(page.url).hostname;
  const known = [...(last?.product ? [last] : []), ...(await remembered())];
  const inAddress = new Set(page.url.toLowerCase().split(/[/?&=#]/));
  const named = known.filter(({ product, name }) => {
    const id = product.toLowerCase().split("/").at(-1) ?? "";
    const listed = id.length >= SHORTEST_ID && inAddress.has(id);
    return listed || page.heading.toLowerCase().includes(name.toLowerCase());
  });
  const longest = named.toSorted((a, b) => b.name.length - a.name.length)[0];
  return longest ?? known.find((subject) => sameSite(subject.site, site)) ?? newSubject(site);
}
