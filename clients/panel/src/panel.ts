/**
 * `<twocents-panel>`: a draft's coverage, topics and tips.
 *
 * A page sets `review`, answers the `action` event, and can fill slots: `product`, beneath the
 * name; `status`, above the score; `findings`, above the tips; and `no-reviews`, shown while the
 * product has none. Review text is only ever bound as text.
 */

import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { FoundGuides } from "./actions";
import "./category";
import { counted } from "./counted";
import styles from "./panel.css";
import { CONTROLS, Part } from "./part";
import type { Panel, PanelTip } from "./shapes";
import "./topics";

export class TwocentsPanel extends Part {
  static override styles = [CONTROLS, unsafeCSS(styles)];
  static override properties = {
    review: { attribute: false },
    found: { attribute: false },
    prompts: { type: Boolean },
  };

  declare review: Panel | undefined;
  declare found: FoundGuides | undefined;
  /** Whether the page can put a topic's question in the draft. */
  declare prompts: boolean;
  private news = "";

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("review");
    if (before && this.review) {
      this.news = news(before, this.review) || this.news;
    }
  }

  override render() {
    const { review } = this;
    if (!review) {
      return nothing;
    }
    const held = review.reviews ? counted(review.reviews, "past review") : "topics from the guide";
    return html`
      <h1>${review.name || "Your review"}</h1>
      <div>
        <span class="muted">${review.provisional ? "reading past reviews…" : held}</span>
        <slot name="product"></slot>
      </div>
      <twocents-category .review=${review} .found=${this.found}></twocents-category>
      ${review.problem && html`<p class="problem" role="alert">${review.problem}</p>`}
      <slot name="status"></slot>
      <div class="score ${review.coverage >= review.minCoverage ? "enough" : ""}">
        <span>Coverage</span>
        <span class="bar" aria-hidden="true"><span .style=${`width: ${review.coverage}%`}></span></span>
        <strong id="coverage">${review.coverage}%</strong>
      </div>
      <p class="spoken" role="status">${this.news}</p>
      <twocents-topics .review=${review} .prompts=${this.prompts}></twocents-topics>
      <slot name="findings"></slot>
      ${tips(review)}
    `;
  }
}

/** What a screen reader is told as the writer types: only the topics that were just dealt with. */
function news(before: Panel, now: Panel): string {
  const known = new Set(before.covered.map(({ topic }) => topic));
  const covered = now.covered.map(({ topic }) => topic).filter((topic) => !known.has(topic));
  const ignored = now.ignored.filter((topic) => !before.ignored.includes(topic));
  if (covered.length > 0) {
    return `Covered ${covered.join(", ")}. Coverage ${now.coverage}%.`;
  }
  return ignored.length > 0 ? `Ignored ${ignored.join(", ")}.` : "";
}

function tips({ tips, tipsFrom, category, reviews }: Panel) {
  const borrowed = tips?.length && tipsFrom === "category";
  const none = reviews > 0 ? "These reviews hold no tip good enough to show." : "";
  const why = tips ? tips.length === 0 && none : "Looking for tips…";
  return html`
    <h2>${borrowed ? `Tips from other ${category} reviews` : "Tips"}</h2>
    ${why ? html`<p class="muted">${why}</p>` : nothing}
    ${tips?.length ? html`<ul>${tips.map(tip)}</ul>` : nothing}
    <p class="muted">Your turn: what do you wish you had known?</p>
    ${reviews === 0 ? html`<slot name="no-reviews"></slot>` : nothing}
  `;
}

function tip({ text, labels }: PanelTip) {
  const tag = (label: string) =>
    html`<span class="label ${label === "warning" ? "warning" : ""}">${label}</span> `;
  return html`<li class="tip"><p>${text}</p>${labels.map(tag)}</li>`;
}

customElements.define("twocents-panel", TwocentsPanel);
