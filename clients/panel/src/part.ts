/** What the panel's elements share. */

import { LitElement, unsafeCSS } from "lit";
import type { Action } from "./actions";
import controls from "./controls.css";

export const CONTROLS = unsafeCSS(controls);

/** Gives a page the panel's colours, and the same look for its own buttons and boxes. */
export function adoptControls(): void {
  document.adoptedStyleSheets = [CONTROLS.styleSheet as CSSStyleSheet];
}

export class Part extends LitElement {
  /** The page hears of it as the panel's `action` event. */
  protected ask(detail: Action): void {
    this.dispatchEvent(new CustomEvent("action", { detail, bubbles: true, composed: true }));
  }

  protected all(selector: string): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }
}

declare global {
  interface HTMLElementEventMap {
    action: CustomEvent<Action>;
    /** Whether a topic's card is now shown under the pointer. */
    popup: CustomEvent<boolean>;
  }
}
