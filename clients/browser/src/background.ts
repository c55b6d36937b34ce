/** Opens the sidebar when the writer clicks the button, which is what grants `activeTab`. */

import { announceClick } from "./clicks";

declare const browser: { sidebarAction: { open(): Promise<void> } };

chrome.action.onClicked.addListener(({ id, windowId }) => {
  // Either has to be called before anything is awaited, or the click no longer counts.
  if (chrome.sidePanel) {
    chrome.sidePanel.open({ windowId });
  } else {
    browser.sidebarAction.open();
  }
  if (id !== undefined) {
    announceClick(windowId, id);
  }
});
