/** Follows the text area or rich-text box that the writer was last in. No `input` is ever read. */

import type { Box } from "../pageMessages";

// Catches what fires no event: a form that is reset, filled in by a script, or taken away.
const LOOK_MS = 300;
const PERSONAL = /address|cc-|password|one-time-code|email|tel\b|name/;

// It outlasts a connection, since the focus may have moved on by the next click.
let followed: HTMLElement | undefined;

/** Reports each change, and returns the way to stop. */
export function followBoxes(report: (box: Box) => void): () => void {
  const stopped = new AbortController();
  const options = { capture: true, passive: true, signal: stopped.signal };
  // Rich-text editors often cancel the browser's own input, and change the elements themselves.
  const changes = new MutationObserver(look);
  let observed: HTMLElement | undefined;
  let last: Box | undefined;

  function look(): void {
    const focused = focusedElement(document);
    if (focused && isBox(focused)) {
      followed = focused;
    } else if (!followed?.isConnected || !followed.ownerDocument.defaultView) {
      followed = undefined;
    }
    if (followed && followed !== observed) {
      observed = followed;
      changes.disconnect();
      changes.observe(followed, { subtree: true, childList: true, characterData: true });
      followed.addEventListener("input", look, options);
    }
    const state = focused?.localName === "iframe" ? "foreign" : "none";
    const box: Box = followed ? { state: "followed", text: textOf(followed) } : { state, text: "" };
    if (box.state !== last?.state || box.text !== last.text) {
      last = box;
      report(box);
    }
  }

  addEventListener("focusin", look, options);
  // The focus has gone into a frame by the next turn.
  addEventListener("blur", () => setTimeout(() => stopped.signal.aborted || look()), options);
  const timer = setInterval(look, LOOK_MS);
  look();
  return () => {
    stopped.abort();
    changes.disconnect();
    clearInterval(timer);
  };
}

/** Looks inside shadow trees and the site's own frames. Another site's frame is itself returned. */
function focusedElement(root: DocumentOrShadowRoot): HTMLElement | null {
  const element = root.activeElement as HTMLIFrameElement | null;
  const inner = element?.shadowRoot ?? element?.contentDocument;
  return (inner && focusedElement(inner)) ?? element;
}

function isBox(element: HTMLElement): boolean {
  const area = element.localName === "textarea" && !element.hasAttribute("readonly");
  const rich = element.isContentEditable && element.localName !== "input";
  if (!(area || rich) || PERSONAL.test(element.getAttribute("autocomplete")?.toLowerCase() ?? "")) {
    return false;
  }
  return ["", "none"].includes(getComputedStyle(element).getPropertyValue("-webkit-text-security"));
}

function textOf(box: HTMLElement): string {
  if (box.localName === "textarea") {
    return (box as HTMLTextAreaElement).value;
  }
  // Some editors keep their placeholder inside the box, as the one part that cannot be edited.
  const fixed = box.querySelector<HTMLElement>("[contenteditable=false]");
  const text = box.innerText.replace(/[\ufeff\u200b]/g, "").replaceAll("\u00a0", " ");
  return text.trim() === fixed?.innerText.trim() ? "" : text.replace(/\n+$/, "");
}
