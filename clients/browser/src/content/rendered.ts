/** The page as HTML again, with only what the writer can see and what it says of its product. */

import type { Page } from "../pageMessages";

const FIELDS =
  "input, textarea, select, datalist, output, [role=textbox], [role=searchbox], [role=combobox]";
const UNSEEN = "script, style, noscript, template, object, embed, canvas, video, audio, link, meta";
const DESCRIBING = [
  "title",
  'script[type*="ld+json" i]',
  "meta[itemprop]",
  'meta[name="description" i]',
  'meta[property^="og:"]',
  'meta[property^="product:"]',
  "link[itemprop]",
  'link[rel="canonical"]',
].join();
const EMPTY = new Set(["area", "br", "col", "hr", "img", "link", "meta", "source", "wbr"]);
const BULKY = /^(on.*|src|srcset|srcdoc|d)$/;

// Text this long that is also in the draft is the site's preview of it, and no past review.
const ECHO = 20;

export function renderedPage(draft: string): Page {
  const parts = ["<!DOCTYPE html><html><head>"];
  for (const element of document.head?.querySelectorAll(DESCRIBING) ?? []) {
    write(element, parts, draft);
  }
  parts.push("</head>");
  if (document.body) {
    write(document.body, parts, draft);
  }
  const titles = [...document.querySelectorAll<HTMLElement>("h1")].filter(
    (title) => title.checkVisibility() && !title.isContentEditable && title.innerText.trim(),
  );
  // A heading in the site's banner is the name of the shop.
  const title = titles.find((each) => !each.closest("body > header, [role=banner], nav"));
  return { url: location.href, html: parts.join(""), heading: title?.innerText ?? document.title };
}

function write(element: Element, parts: string[], draft: string): void {
  const describing = element.matches(DESCRIBING);
  if (!describing && (element.matches(`${FIELDS}, ${UNSEEN}`) || isEditable(element))) {
    return;
  }
  const style = getComputedStyle(element);
  // An element with `display: contents` has no box, although its children do.
  if (!describing && !element.checkVisibility() && style.display !== "contents") {
    return;
  }
  const inFrame = element.localName === "body" && element.ownerDocument !== document;
  const tag = inFrame || element.localName === "iframe" ? "div" : element.localName;
  const attributes = [...element.attributes].filter(({ name }) => !BULKY.test(name));
  parts.push(
    `<${tag}`,
    ...attributes.map(({ name, value }) => ` ${name}="${escaped(value)}"`),
    ">",
  );
  if (EMPTY.has(tag)) {
    return;
  }
  const folded = style.contentVisibility === "hidden" || element.matches("details:not([open])");
  const showsText = describing || (style.visibility === "visible" && !folded);
  for (const child of childrenOf(element)) {
    if (child.nodeType === Node.ELEMENT_NODE) {
      write(child as Element, parts, draft);
    } else if (child.nodeType === Node.TEXT_NODE && showsText) {
      const text = child.nodeValue ?? "";
      if (text.trim().length < ECHO || !draft.includes(text.trim())) {
        parts.push(tag === "script" ? text.replaceAll("</", "<\\/") : escaped(text));
      }
    }
  }
  parts.push(`</${tag}>`);
}

function isEditable(element: Element): boolean {
  return (element as HTMLElement).isContentEditable === true;
}

/** The nodes that are drawn in an element's place, through shadow trees and the site's frames. */
function childrenOf(element: Element): Iterable<Node> {
  if (element.localName === "iframe") {
    const body = (element as HTMLIFrameElement).contentDocument?.body;
    return body ? [body] : [];
  }
  const slotted = element.localName === "slot" && (element as HTMLSlotElement).assignedNodes?.();
  return slotted && slotted.length > 0 ? slotted : (element.shadowRoot ?? element).childNodes;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
