/** One window's sidebar. It alone talks to the host, and it shows the window's active tab. */

import { render } from "lit";
import type { Action, FoundGuides } from "../../../panel/src/actions";
import { adoptControls } from "../../../panel/src/part";
import { onClick } from "../clicks";
import { Host } from "./host";
import { view } from "./view";
import { Visit } from "./visit";

const visits = new Map<number | undefined, Visit>();
const host = new Host(draw);
let active: number | undefined;
let found: FoundGuides | undefined;

function draw(): void {
  const scene = { host, visit: visits.get(active), found, act, retry };
  render(view(scene), document.querySelector("main") as HTMLElement);
}

/** Tells the host what the active tab holds now. */
function follow(): void {
  const visit = visits.get(active);
  if (visit?.subject) {
    host.write(visit.box?.text ?? "", visit.subject);
  }
  draw();
}

function clicked(tab: number): void {
  const visit = visits.get(tab) ?? new Visit(tab, host, follow);
  visits.set(tab, visit);
  active = tab;
  host.start();
  visit.begin();
}

/** The last click is repeated only on the page that it was made on. */
function retry(): void {
  const visit = visits.get(active);
  host.start();
  if (visit?.box && visit.outcome?.kind === "failed") {
    visit.begin();
  }
  follow();
}

async function act(action: Action): Promise<void> {
  if (action.action === "searchGuides") {
    const { query } = action;
    found = { query, guides: await host.ask("guides", { query }).catch(() => []) };
    draw();
  } else if ("tip" in action || action.action === "undoTipLabel") {
    await host.ask("label", action).catch(({ message }: Error) => {
      host.warning = message;
      draw();
    });
  } else {
    await visits.get(active)?.act(action);
  }
}

async function main(): Promise<void> {
  adoptControls();
  host.start();
  draw();
  const { id = chrome.windows.WINDOW_ID_NONE } = await chrome.windows.getCurrent();
  chrome.tabs.onActivated.addListener(({ tabId, windowId }) => {
    if (windowId === id) {
      active = tabId;
      follow();
    }
  });
  chrome.tabs.onRemoved.addListener((tab) => visits.delete(tab));
  await onClick(id, clicked);
}

main();
