/** Chooses the product: one of the library's, the page's heading, or any name that is typed. */

import { html, LitElement, nothing } from "lit";
import { counted } from "../../../panel/src/counted";
import type { ProductJson } from "../../../panel/src/shapes";
import type { Host } from "./host";
import type { Visit } from "./visit";

class Picker extends LitElement {
  static override properties = {
    host: { attribute: false },
    visit: { attribute: false },
    label: {},
    query: { state: true },
    found: { state: true },
  };

  declare host: Host;
  declare visit: Visit;
  declare label: string;
  /** Undefined while it is closed. */
  declare query: string | undefined;
  declare found: ProductJson[] | undefined;

  override createRenderRoot(): HTMLElement {
    return this;
  }

  override render() {
    const open = this.query !== undefined;
    return html`
      <button class="link" aria-expanded=${open} @click=${open ? this.close : this.open}>
        ${this.label}
      </button>
      ${open ? this.form() : nothing}
    `;
  }

  private form() {
    const { outcome } = this.visit;
    const typed = this.query?.trim();
    const name = typed || (outcome?.kind === "read" ? outcome.page.heading.trim() : "");
    const found = this.found ?? [];
    const pressed = (event: KeyboardEvent) => {
      const { key, target } = event;
      if (key === "Escape") {
        this.close();
      } else if (key === "Enter" && typed && target instanceof HTMLInputElement) {
        // Otherwise the same key would go on to press the button that takes the focus.
        event.preventDefault();
        this.choose(typed, typed);
      }
    };
    const choice = (product: string, name: string, note: string) => html`
      <li>
        <button class="secondary product" @click=${() => this.choose(product, name)}>
          ${name} <span class="muted">${note}</span>
        </button>
      </li>
    `;
    const isNew = name && !found.some((each) => each.name === name);
    return html`
      <div @keydown=${pressed}>
        <input type="search" aria-label="Product" placeholder="Any name"
          @input=${({ target }: Event) => this.search((target as HTMLInputElement).value)}>
        <ul aria-label="Products">
          ${found.map((each) => choice(each.product, each.name, counted(each.reviews, "review")))}
          ${isNew ? choice(name, name, typed ? "as typed" : "this page's heading") : nothing}
        </ul>
      </div>
    `;
  }

  private async open(): Promise<void> {
    this.search("");
    await this.updateComplete;
    this.querySelector("input")?.focus();
  }

  private async search(query: string): Promise<void> {
    this.query = query;
    const found = await this.host.ask("products", { query: query.trim() }).catch(() => []);
    if (this.query === query) {
      this.found = found;
    }
  }

  private choose(product: string, name: string): void {
    this.visit.choose(product, name);
    this.close();
  }

  private close(): void {
    this.query = this.found = undefined;
    this.querySelector("button")?.focus();
  }
}

customElements.define("twocents-picker", Picker);
