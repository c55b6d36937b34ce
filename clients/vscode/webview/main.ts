/** Shows the shared panel for a review, and otherwise what to do next. */

import { html, render } from "lit";
import type { Action, FoundGuides } from "../../panel/src/actions";
import "../../panel/src/panel";
import { adoptControls } from "../../panel/src/part";
import type { Command, FromPanel, ServerState, Shown, ToPanel } from "../src/panelMessages";

const editor = acquireVsCodeApi();
const send = (message: FromPanel) => editor.postMessage(message);
let state: Shown & { found?: FoundGuides } = { assessment: undefined, server: "stopped" };

function offer(text: string, action: Command, label: string) {
  return html`<p>${text}</p><button class="primary" @click=${() => send({ action })}>${label}</button>`;
}

function welcome(server: ServerState) {
  switch (server) {
    case "installing":
      return html`<p class="muted">Installing the server…</p>`;
    case "missing":
      return offer(
        "twocents needs its server. Installing it takes about a minute.",
        "install",
        "Install Server",
      );
    case "failed":
      return offer("The server is not running. Its log may say why.", "restart", "Restart");
    default:
      return offer(
        "Start a review to see the topics that others cover, and their tips.",
        "newReview",
        "New Review",
      );
  }
}

function panel() {
  const text = "For this product's tips, copy a page of its reviews.";
  return html`
    <twocents-panel prompts judges .review=${state.assessment} .found=${state.found}
      @action=${({ detail }: CustomEvent<Action>) => send(detail)}>
      <div slot="no-reviews">${offer(text, "addFromClipboard", "Add Reviews from Clipboard")}</div>
    </twocents-panel>
  `;
}

adoptControls();
document.body.addEventListener("popup", ({ detail }) => send({ action: "popUp", shown: detail }));
addEventListener("message", ({ data }: MessageEvent<ToPanel>) => {
  if ("closePopUp" in data) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    return;
  }
  // A message is JSON, which leaves out an assessment that is undefined.
  state = "found" in data ? { ...state, ...data } : { ...data, found: state.found };
  render(html`<main>${state.assessment ? panel() : welcome(state.server)}</main>`, document.body);
});
send({ action: "ready" });
