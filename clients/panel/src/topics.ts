/** The open, ignored and covered topics. They are one stop for Tab, and arrow keys move within. */

import { html, nothing, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { TopicAction } from "./actions";
import { CONTROLS, Part } from "./part";
import { percent } from "./percent";
import type { Panel, PanelTopic } from "./shapes";
import styles from "./topics.css";

const FRAGMENTS = 5;

class Topics extends Part {
  static override styles = [CONTROLS, unsafeCSS(styles)];
  static override properties = {
    review: { attribute: false },
    prompts: { type: Boolean },
    opened: { state: true },
    visited: { state: true },
    pointed: { state: true },
  };

  declare review: Panel;
  declare prompts: boolean;
  /** The topic whose question, fragments and buttons are shown. */
  declare opened: string | undefined;
  /** The topic that Tab comes back to. */
  declare visited: string | undefined;

  /** The topic whose card pops up. */
  declare pointed: string | undefined;

  /** The pointer is often here while the focus is elsewhere in the page. */
  private readonly escape = ({ key }: KeyboardEvent) => key === "Escape" && this.point(undefined);

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.escape);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.escape);
  }

  /** When the row that holds the focus goes away, the one that takes its place gets it. */
  override update(changed: Map<PropertyKey, unknown>): void {
    const focused = document.hasFocus() && this.shadowRoot?.activeElement;
    const place = focused ? this.all(".topic").findIndex((row) => row.contains(focused)) : -1;
    super.update(changed);
    if (focused && !this.shadowRoot?.activeElement) {
      const rows = this.all(".row");
      const next = rows[Math.max(0, place)] ?? rows.at(-1);
      queueMicrotask(() => next?.focus({ preventScroll: true }));
    }
  }

  override render() {
    const { suggestions, covered, ignored, provisional, reviews } = this.review;
    const names = [...suggestions, ...covered].map(({ topic }) => topic);
    const stop = names.find((name) => name === this.visited) ?? names[0];
    const rows = (topics: PanelTopic[], done: boolean) =>
      repeat(
        topics,
        ({ topic }) => topic,
        (topic) => this.row(topic, done, topic.topic === stop),
      );
    const idle = provisional ? "One moment…" : "Nothing is left to suggest.";
    return html`
      <div class="heading">
        <h2 id="open">You could cover</h2>
        ${reviews > 0 ? this.phrasesSwitch() : nothing}
      </div>
      ${suggestions.length === 0 ? html`<p class="muted">${idle}</p>` : nothing}
      <ul aria-labelledby="open">${rows(suggestions, false)}</ul>
      <ul aria-label="Ignored" ?hidden=${ignored.length === 0}>
        ${ignored.map((topic) => this.ignoredRow(topic))}
      </ul>
      <section ?hidden=${covered.length === 0}>
        <h2 id="covered">Covered</h2>
        <ul aria-labelledby="covered">${rows(covered, true)}</ul>
      </section>
    `;
  }

  private phrasesSwitch() {
    const { phrases } = this.review;
    return html`
      <button class="switch" role="switch" aria-checked=${phrases}
        aria-label="Phrases in place of nouns" @click=${() => this.ask({ action: "switchPhrases" })}>
        <span class=${phrases ? "" : "on"}>Nouns</span><span class=${phrases ? "on" : ""}>Phrases</span>
      </button>
    `;
  }

  private row(topic: PanelTopic, covered: boolean, isStop: boolean) {
    const name = topic.topic;
    const share = topic.share === null ? "" : percent(topic.share);
    const mark = covered ? topic.claimed && "your word" : topic.required && "required";
    const label = [name, mark, share && `${share} of reviews`].filter(Boolean).join(", ");
    const opened = this.opened === name;
    const canIgnore = !covered && !topic.required;
    const bar = share && html`<span class="bar"><span .style=${`width: ${share}`}></span></span>`;
    const quoted = topic.claims.length + topic.fragments.length > 0;
    const toggle = () => {
      this.opened = opened ? undefined : name;
    };
    // In an editor a topic is chosen to write about it, so its card has a button of its own.
    const writes = this.prompts && !covered;
    const card = opened ? "opened" : this.pointed === name ? "pointed" : "";
    const visit = () => {
      this.visited = name;
    };
    return html`
      <li class="topic ${covered ? "covered" : "open"}" @focusin=${visit}
        @keydown=${(event: KeyboardEvent) => this.pressed(event, name, canIgnore)}>
        <button class="row" tabindex=${isStop ? 0 : -1} aria-label=${label}
          aria-expanded=${writes ? nothing : opened}
          aria-description=${writes ? "Adds its question to the draft" : nothing}
          @pointerenter=${() => this.point(name)} @pointerleave=${() => this.point(undefined)}
          @click=${writes ? this.asking("writeAbout", name) : toggle}>
          <span class="tick"></span>
          <span class="name">${name}</span>
          ${mark ? html`<span class="mark">${mark}</span>` : bar}
          ${share && html`<span class="share">${share}</span>`}
        </button>
        <button class="more" tabindex=${isStop ? 0 : -1} title="More" aria-label="More on ${name}"
          aria-expanded=${opened} ?hidden=${!this.prompts} @click=${toggle}>⋯</button>
        <button class="ignore" tabindex="-1" title="Ignore" aria-label="Ignore ${name}"
          ?hidden=${!canIgnore} @click=${this.asking("ignoreTopic", name)}>×</button>
        <div class="about ${card}">
          <p>${topic.question}</p>
          ${quoted ? html`<p class="muted">What other reviewers say</p>` : nothing}
          ${topic.claims.map(({ text }) => html`<p>${text}</p>`)}
          ${topic.fragments.slice(0, FRAGMENTS).map((fragment) => html`<q>${fragment}</q>`)}
          ${opened ? this.buttons(topic, covered, canIgnore) : nothing}
        </div>
      </li>
    `;
  }

  private buttons({ topic, claimed }: PanelTopic, covered: boolean, canIgnore: boolean) {
    const offered: [boolean, TopicAction, string][] = [
      [this.prompts, "writeAbout", "Write about it"],
      [!covered, "markCovered", "I covered this"],
      [claimed, "restoreTopic", "Not covered"],
      [canIgnore, "ignoreTopic", "Ignore"],
    ];
    const made = offered.map(([shown, action, label]) =>
      shown
        ? html`<button class="secondary" @click=${this.asking(action, topic)}>${label}</button>`
        : nothing,
    );
    return html`<div class="buttons">${made}</div>`;
  }

  private ignoredRow(topic: string) {
    return html`
      <li class="ignored muted">
        <span>Ignored: ${topic}</span>
        <button class="link" aria-label="Undo ignoring ${topic}"
          @click=${this.asking("restoreTopic", topic)}>Undo</button>
      </li>
    `;
  }

  private asking(action: TopicAction, topic: string) {
    return ({ detail: clicks }: MouseEvent) => {
      // The second half of a double click may find the next topic in the place of the first.
      if (clicks < 2 || action === "writeAbout") {
        this.opened = undefined;
        this.point(undefined);
        this.ask({ action, topic });
      }
    };
  }

  private point(topic: string | undefined): void {
    this.pointed = topic;
    const detail = topic !== undefined;
    this.dispatchEvent(new CustomEvent("popup", { detail, bubbles: true, composed: true }));
  }

  private pressed(event: KeyboardEvent, topic: string, canIgnore: boolean): void {
    const at = this.all(".topic").indexOf(event.currentTarget as HTMLElement);
    const rows = this.all(".row");
    const moves: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: rows.length - 1,
    };
    const to = moves[event.key];
    if (to !== undefined) {
      event.preventDefault();
      rows[to]?.focus();
    } else if (event.key === "ArrowRight") {
      this.opened = topic;
    } else if (event.key === "Escape" || event.key === "ArrowLeft") {
      this.opened = undefined;
    } else if (canIgnore && (event.key === "Delete" || event.key === "Backspace")) {
      this.ask({ action: "ignoreTopic", topic });
    }
  }
}

customElements.define("twocents-topics", Topics);
