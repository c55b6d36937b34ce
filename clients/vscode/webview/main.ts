/** Draws the side panel. Review text only ever becomes text nodes. */

import { counted } from "../src/messages";
import type { FromPanel, ServerState, ToPanel } from "../src/panelMessages";
import type { Panel, PanelTip, PanelTopic } from "../src/shapes";

const editor = acquireVsCodeApi();
const FRAGMENTS = 5;

type Child = Node | string | false | null;

function element(tag: string, attributes: Record<string, string>, ...children: Child[]) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

function button(message: FromPanel, attributes: Record<string, string>, ...children: Child[]) {
  const made = element("button", { id: message.action, ...attributes }, ...children);
  made.addEventListener("click", () => editor.postMessage(message));
  return made;
}

function note(text: string): HTMLElement {
  return element("p", { class: "muted" }, text);
}

function bar(fraction: number, kind: string): HTMLElement {
  const filled = element("span", {});
  filled.style.width = `${fraction * 100}%`;
  return element("span", { class: `bar ${kind}`, "aria-hidden": "true" }, filled);
}

function welcome(server: ServerState): Child[] {
  if (server === "installing") {
    return [note("Installing the server…")];
  }
  if (server === "missing") {
    return [
      element("p", {}, "twocents needs its server. Installing it takes about a minute."),
      button({ action: "install" }, { class: "primary" }, "Install Server"),
    ];
  }
  if (server === "failed") {
    return [
      element("p", {}, "The server is not running. Its log may say why."),
      button({ action: "restart" }, { class: "primary" }, "Restart"),
    ];
  }
  return [
    element("p", {}, "Start a review to see the topics that others cover, and their tips."),
    button({ action: "newReview" }, { class: "primary" }, "New Review"),
  ];
}

function header(review: Panel): Child[] {
  const held = review.reviews ? counted(review.reviews, "past review") : "topics from the guide";
  const guessed = review.inferred && review.category !== "general";
  const vague = review.inferred && !guessed && review.reviews === 0;
  const category = guessed ? `${review.category} (a guess)` : review.category;
  return [
    element("h1", {}, review.name || "Your review"),
    note(`${category} · ${review.provisional ? "reading past reviews…" : held}`),
    vague && note("For closer topics, set category: in the front matter."),
    review.problem && element("p", { class: "problem", role: "alert" }, review.problem),
    element(
      "div",
      { class: "score" },
      element("span", {}, "Coverage"),
      bar(review.coverage / 100, review.coverage >= review.minCoverage ? "enough" : ""),
      element("strong", { id: "coverage" }, `${review.coverage}%`),
    ),
  ];
}

function phrasesSwitch(review: Panel): HTMLElement {
  const attributes = {
    class: "switch",
    role: "switch",
    "aria-checked": String(review.phrases),
    "aria-label": "Suggest phrases in place of nouns",
  };
  return button(
    { action: "switchPhrases" },
    attributes,
    element("span", review.phrases ? {} : { class: "on" }, "Nouns"),
    element("span", review.phrases ? { class: "on" } : {}, "Phrases"),
  );
}

function topicRow(topic: PanelTopic, covered: boolean): HTMLElement {
  const id = encodeURIComponent(`${covered}-${topic.topic}`);
  const share = topic.share === null ? "" : `${Math.round(topic.share * 100)}%`;
  const required = topic.required && !covered;
  const label = [
    topic.topic,
    covered && "covered",
    required && "required",
    share && `in ${share} of reviews`,
  ];
  const row = button(
    { action: "writeAbout", topic: topic.topic },
    { id, "aria-label": label.filter(Boolean).join(", "), "aria-describedby": `about-${id}` },
    element("span", { class: "tick" }),
    element("span", { class: "name" }, topic.topic),
    required
      ? element("span", { class: "required" }, "required")
      : topic.share !== null && bar(topic.share, ""),
    element("span", { class: "share" }, share),
  );
  row.addEventListener("keydown", ({ key }) => {
    if (key === "Delete" || key === "Backspace") {
      editor.postMessage({ action: "ignoreTopic", topic: topic.topic } satisfies FromPanel);
    }
  });
  const about = element(
    "div",
    { class: "about", id: `about-${id}`, role: "tooltip" },
    element("p", {}, topic.question),
    topic.fragments.length > 0 && note("What other reviewers say"),
    ...topic.fragments.slice(0, FRAGMENTS).map((fragment) => element("q", {}, fragment)),
  );
  return element("li", { class: covered ? "topic covered" : "topic open" }, row, about);
}

function topics(review: Panel): Child[] {
  const title = element("h2", {}, "You could cover");
  const open = review.suggestions.map((topic) => topicRow(topic, false));
  const covered = review.covered.map((topic) => topicRow(topic, true));
  return [
    element("div", { class: "heading" }, title, review.reviews > 0 && phrasesSwitch(review)),
    open.length === 0 && note(review.provisional ? "One moment…" : "Nothing is left to suggest."),
    element("ul", {}, ...open, ...covered),
  ];
}

function tipRow({ text, labels }: PanelTip): HTMLElement {
  const tags = labels.map((label) =>
    element("span", { class: label === "warning" ? "label warning" : "label" }, label),
  );
  return element("li", { class: "tip" }, element("p", {}, text), ...tags);
}

function tips(review: Panel): Child[] {
  const borrowed = review.tips?.length && review.tipsFrom === "category";
  return [
    element("h2", {}, borrowed ? `Tips from other ${review.category} reviews` : "Tips"),
    review.tips ? element("ul", {}, ...review.tips.map(tipRow)) : note("Looking for tips…"),
    review.tips?.length === 0 &&
      review.reviews > 0 &&
      note("These reviews hold no tip good enough to show."),
    note("Your turn: what do you wish you had known?"),
    review.reviews === 0 && note("For this product's tips, copy a page of its reviews."),
    review.reviews === 0 &&
      button({ action: "addFromClipboard" }, { class: "primary" }, "Add Reviews from Clipboard"),
  ];
}

function rows(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".topic button")];
}

function draw({ assessment, server }: ToPanel): void {
  const focused = document.hasFocus() ? document.activeElement : null;
  const place = rows().indexOf(focused as HTMLElement);
  const parts = assessment
    ? [...header(assessment), ...topics(assessment), ...tips(assessment)]
    : welcome(server);
  document.body.replaceChildren(element("main", {}, ...parts));
  // The list is one stop for Tab, and the arrow keys move within it.
  for (const row of rows().slice(1)) {
    row.tabIndex = -1;
  }
  if (focused) {
    (document.getElementById(focused.id) ?? rows()[place])?.focus({ preventScroll: true });
  }
}

addEventListener("keydown", (event) => {
  const all = rows();
  const at = all.indexOf(document.activeElement as HTMLElement);
  const moves = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 };
  if (event.key in moves) {
    all[moves[event.key as keyof typeof moves]]?.focus();
    event.preventDefault();
  }
});
addEventListener("message", ({ data }: MessageEvent<ToPanel>) => draw(data));
editor.postMessage({ action: "ready" } satisfies FromPanel);
