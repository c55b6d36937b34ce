/** The best tips from past reviews, and the writer's verdict on each. */

import { html, nothing, unsafeCSS } from "lit";
import styles from "./panel.css";
import { CONTROLS, Part } from "./part";
import type { Panel, PanelTip } from "./shapes";

class Tips extends Part {
  static override styles = [CONTROLS, unsafeCSS(styles)];
  static override properties = {
    review: { attribute: false },
    judges: { type: Boolean },
    verdict: { state: true },
  };

  declare review: Panel;
  declare judges: boolean;
  /** The last one, while it can be undone. */
  declare verdict: string | undefined;

  override render() {
    const { tips, tipsFrom, category, reviews } = this.review;
    const borrowed = tips?.length && tipsFrom === "category";
    const none = reviews > 0 ? "These reviews hold no tip good enough to show." : "";
    const why = tips ? tips.length === 0 && none : "Looking for tips…";
    const undo = () => {
      this.verdict = undefined;
      this.ask({ action: "undoTipLabel" });
    };
    return html`
      <h2>${borrowed ? `Tips from other ${category} reviews` : "Tips"}</h2>
      ${this.verdict && html`<p class="muted" role="status">${this.verdict} <button class="link" @click=${undo}>Undo</button></p>`}
      ${why ? html`<p class="muted">${why}</p>` : nothing}
      ${tips?.length ? html`<ul>${tips.map((tip) => this.tip(tip))}</ul>` : nothing}
      <p class="muted">Your turn: what do you wish you had known?</p>
    `;
  }

  private tip({ text, labels }: PanelTip) {
    const tag = (label: string) =>
      html`<span class="label ${label === "warning" ? "warning" : ""}">${label}</span> `;
    const button = (action: "goodTip" | "notATip", name: string, verdict: string) => {
      const judge = ({ detail: clicks }: MouseEvent) => {
        // The second half of a double click may find the next tip in the place of the first.
        if (clicks < 2) {
          this.verdict = verdict;
          this.ask({ action, tip: text });
        }
      };
      return html`<button class="link judge" @click=${judge}>${name}</button> `;
    };
    const buttons = [
      button("goodTip", "Good tip", "Marked as good."),
      button("notATip", "Not a tip", "That will not be shown again."),
    ];
    return html`<li class="tip"><p>${text}</p>${labels.map(tag)}${this.judges ? buttons : nothing}</li>`;
  }
}

customElements.define("twocents-tips", Tips);
