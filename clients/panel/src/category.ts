/** The kind of thing under review: the likeliest guides where it is not known, and a search. */

import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import type { FoundGuides } from "./actions";
import styles from "./panel.css";
import { CONTROLS, Part } from "./part";
import type { Panel } from "./shapes";

const MOST_FOUND = 8;

class Category extends Part {
  static override styles = [CONTROLS, unsafeCSS(styles)];
  static override properties = {
    review: { attribute: false },
    found: { attribute: false },
    query: { state: true },
  };

  declare review: Panel;
  declare found: FoundGuides | undefined;
  /** Undefined while the search is closed. */
  declare query: string | undefined;

  override render() {
    const { category, inferred, category_from: from, category_candidates: likely } = this.review;
    if (from === null) {
      return html`
        <section aria-labelledby="question">
          <p id="question">What kind of thing is this?</p>
          ${this.query ? nothing : this.choices(likely)}
          ${this.search()}
        </section>
      `;
    }
    const searching = this.query !== undefined;
    return html`
      <p class="muted">
        ${inferred ? `${category} (a guess)` : category}
        <button class="link" aria-label="Change the kind of thing" aria-expanded=${searching}
          @click=${searching ? this.close : this.open}>Change</button>
      </p>
      ${searching ? this.search() : nothing}
    `;
  }

  private search() {
    const typed = ({ target }: Event) => {
      this.query = (target as HTMLInputElement).value;
      this.ask({ action: "searchGuides", query: this.query });
    };
    const pressed = (event: KeyboardEvent) => {
      const { key } = event;
      const best = this.found?.query === this.query && this.found?.guides[0];
      if (key === "Escape") {
        this.close();
      } else if (key === "Enter" && this.query && best) {
        // Otherwise the same key would go on to press the button that takes the focus.
        event.preventDefault();
        this.choose(best);
      }
    };
    const guides = this.query ? this.found?.guides.slice(0, MOST_FOUND) : undefined;
    return html`
      <input type="search" aria-label="Kind of thing" placeholder="Search: camera, hotel, novel…"
        .value=${live(this.query ?? "")}
        @input=${typed} @keydown=${pressed}>
      ${this.choices(guides ?? [])}
      <p class="muted" role="status">${guides?.length === 0 ? "No guide has that name." : ""}</p>
    `;
  }

  private choices(guides: string[]) {
    const choice = (guide: string) =>
      html`<button class="secondary" @click=${() => this.choose(guide)}>${guide}</button>`;
    return html`<div class="buttons">${guides.map(choice)}</div>`;
  }

  private choose(category: string): void {
    this.ask({ action: "setCategory", category });
    this.close();
  }

  private async open(): Promise<void> {
    this.query = "";
    await this.updateComplete;
    this.all("input")[0]?.focus();
  }

  private close(): void {
    this.query = undefined;
    this.all(".link")[0]?.focus();
  }
}

customElements.define("twocents-category", Category);
