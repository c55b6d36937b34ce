/** What the writer is reviewing on each site. It is kept in memory, until the browser closes. */

import type { PageReport } from "../../../panel/src/shapes";
import type { Page } from "../pageMessages";

const MOST = 30;
const SEPARATORS = /[/?&=#.]/;
// A part of an address that looks like a product's number, such as an ASIN.
const ID = /^[a-z]{0,3}\d[\da-z]{4,}$/;

/** What a draft would say in its front matter. An empty `product` or `category` is not stated. */
export interface Choices {
  product: string;
  category: string;
  description: string;
  ignored: string[];
  covered: string[];
  phrases: boolean;
}

export interface Subject extends Choices {
  site: string;
  name: string;
  /** What may stand for it in the address of its review form. */
  ids: string[];
}

export function newSubject(site: string, product = "", name = product): Subject {
  const unstated = { category: "", description: "", ignored: [], covered: [], phrases: false };
  return { site, product, name, ids: [], ...unstated };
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
 * The product that a page is about. Reviews settle it. A page without any, such as a form, is about
 * a remembered product whose id is in its address, or the product that it offers, or a remembered
 * one that it names, or else the last of the tab or of the site.
 */
export async function subjectOf(page: Page, report: PageReport, last?: Subject): Promise<Subject> {
  const { hostname: site, pathname } = new URL(page.url);
  const known = [...(last?.product ? [last] : []), ...(await remembered())];
  const inAddress = new Set(page.url.toLowerCase().split(SEPARATORS));
  const linked = known.find(({ ids }) => ids.some((id) => inAddress.has(id)));
  if (report.product && (report.found > 0 || !linked)) {
    const { product, name, category, reviews } = report.product;
    const subject = await subjectFor(site, product, name);
    const inPath = pathname.toLowerCase().split(SEPARATORS);
    const own = product.toLowerCase().split("/").at(-1) ?? "";
    const ids = [
      ...inPath.filter((part) => ID.test(part)).slice(-1),
      ...(own.length > 2 ? [own] : []),
    ];
    // The library knows the kind of a product that it holds.
    const kind = subject.category || (reviews === 0 ? category : "");
    const { description } = report;
    return { ...subject, category: kind, description, ids: [...new Set([...subject.ids, ...ids])] };
  }
  const longestFirst = known.toSorted((a, b) => b.name.length - a.name.length);
  const named = longestFirst.find(({ name }) => page.heading.includes(name));
  return linked ?? named ?? known.find((each) => sameSite(each.site, site)) ?? newSubject(site);
}
