/** Draws the sidebar: what the last click did, and then the shared panel. */

import { html, nothing } from "lit";
import type { Action, FoundGuides } from "../../../panel/src/actions";
import { counted } from "../../../panel/src/counted";
import "../../../panel/src/panel";
import type { PageReport, Panel } from "../../../panel/src/shapes";
import type { Page } from "../pageMessages";
import type { Host, HostState } from "./host";
import "./picker";
import type { Visit } from "./visit";

export interface Scene {
  host: Host;
  /** That of the active tab, if the writer has clicked there. */
  visit: Visit | undefined;
  found: FoundGuides | undefined;
  act(action: Action): void;
  retry(): void;
}

const TROUBLE: Partial<Record<HostState, string>> = {
  missing: "This extension needs the twocents program. Install that, then run this in a terminal:",
  mismatched: "This extension and the twocents program differ in version. Update both, then run:",
  stopped: "twocents has stopped. Your text is still in the form.",
};

const BOXES = {
  left: "Click the twocents button to use it on this page too.",
  none: "Click in the review's text box, and the topics will follow what you write.",
  foreign: "That part of the page belongs to another site, so twocents cannot see into it.",
  followed: "",
};

export function view(scene: Scene) {
  const { host, visit } = scene;
  const trouble = TROUBLE[host.state];
  if (trouble) {
    return html`
      <h1>twocents</h1>
      <p role="alert">${trouble}</p>
      ${host.state === "stopped" ? nothing : html`<code>twocents browser install</code>`}
      <button class="primary" @click=${scene.retry}>Try again</button>
    `;
  }
  if (!visit) {
    return html`
      <h1>twocents</h1>
      <p>Click the twocents button in the toolbar:</p>
      <p><strong>on a product's page</strong>, to learn from its reviews;</p>
      <p><strong>on the review form</strong>, to see what you could cover as you write.</p>
      <p class="muted">No page is read until you click, and nothing leaves this computer.</p>
    `;
  }
  // A page without reviews is most often the form, and needs no notice.
  const quiet = visit.outcome?.kind === "read" && visit.outcome.report.found === 0;
  return html`
    <div class="notice" role="status">${quiet ? nothing : outcome(visit)}</div>
    ${host.warning && !host.panel?.problem ? html`<p class="problem">${host.warning}</p>` : nothing}
    ${visit.subject && host.panel ? panel(scene, visit, host.panel) : nothing}
  `;
}

function outcome(visit: Visit) {
  const { outcome } = visit;
  switch (outcome?.kind) {
    case "reading":
      return html`<p>Reading this page…</p>`;
    case "failed":
      return html`<p class="problem">${outcome.message}</p>`;
    case "undone":
      return html`<p>Took ${counted(outcome.removed, "review")} out again.</p>`;
    case "read":
      return added(visit, outcome.report, outcome.page);
    default:
      return nothing;
  }
}

function added(visit: Visit, report: PageReport, page: Page) {
  const { product, found, added, samples, change } = report;
  const { subject } = visit;
  const elsewhere = change !== null && subject?.product !== product?.product;
  const news = added ? `Added ${counted(added, "review")}` : "No new reviews";
  const held = found > added ? ` You had ${added ? found - added : `all ${found}`} already.` : "";
  const undo = html`<button class="link" @click=${() => visit.undo(report)}>Undo</button>`;
  const move = html`
    <p><button class="link" @click=${() => visit.move(report, page)}>
      Move them to ${subject?.name}
    </button></p>
  `;
  return html`
    <p>${news}${elsewhere ? ` to ${product?.name}` : ""}.${held} ${change === null ? nothing : undo}</p>
    ${elsewhere ? move : nothing}
    <details>
      <summary>What was found</summary>
      <ul>${samples.map((sample) => html`<li>${sample.replace(/(?<![.!?])$/, "…")}</li>`)}</ul>
    </details>
  `;
}

function panel({ host, found, act }: Scene, visit: Visit, review: Panel) {
  const { outcome, box, subject } = visit;
  const bare = outcome?.kind === "read" && outcome.report.found === 0 && box?.state === "none";
  const hint = `${bare ? "This page shows no reviews. " : ""}${BOXES[box?.state ?? "left"]}`;
  const findings = host.findings.map(
    ({ quote, message }) =>
      html`<li class="finding">${quote && html`<q>${quote}</q>`} ${message}</li>`,
  );
  return html`
    <twocents-panel judges .review=${review} .found=${found}
      @action=${({ detail }: CustomEvent<Action>) => act(detail)}>
      <twocents-picker slot="product" .host=${host} .visit=${visit}
        label=${subject?.product ? "Change product" : "Choose the product"}></twocents-picker>
      <div slot="status" class="notice" role="status">${hint ? html`<p>${hint}</p>` : nothing}</div>
      <section slot="findings" ?hidden=${findings.length === 0}>
        <h2>Before you post</h2>
        <ul>${findings}</ul>
      </section>
      <p slot="no-reviews" class="muted">
        For this product's tips, click the twocents button on a page of its reviews.
      </p>
    </twocents-panel>
  `;
}
