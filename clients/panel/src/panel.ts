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
import type { Panel } from "./shapes";
import "./tips";
import "./topics";

export class TwocentsPanel extends Part {
  static override styles = [CONTROLS, unsafeCSS(styles)];
  static override properties = {
    review: { attribute: false },
    found: { attribute: false },
    prompts: { type: Boolean },
    judges: { type: Boolean },
  };

  declare review: Panel | undefined;
  declare found: FoundGuides | undefined;
  /** Whether the page can put a topic's question in the draft. */
  declare prompts: boolean;
  /** Whether the page can store what the writer thinks of a tip. */
  declare judges: boolean;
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
      ${claims(review)}
      <slot name="findings"></slot>
      <twocents-tips .review=${review} .judges=${this.judges}></twocents-tips>
      ${review.reviews === 0 ? html`<slot name="no-reviews"></slot>` : nothing}
    `;
  }
}

function claims({ claims }: Panel) {
  const items = claims.map(({ text }) => html`<li class="claim"><p>${text}</p></li>`);
  return items.length > 0 ? html`<h2>What others say</h2><ul>${items}</ul>` : nothing;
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

customElements.define("twocents-panel", TwocentsPanel);
