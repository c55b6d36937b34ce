/** Puts the content script into a tab that the writer has clicked in. */

const WAITS_MS = [50, 100, 200, 400, 800];

/**
 * Whether it got in. Chromium grants access at the click, but a page that has just loaded may still
 * refuse the script for a moment. The tab's address can be read only once access is granted.
 */
export async function inject(tabId: number): Promise<boolean> {
  const attempt = () =>
    chrome.scripting.executeScript({ target: { tabId }, files: ["content.js"] }).then(
      () => true,
      () => false,
    );
  const address = async () => (await chrome.tabs.get(tabId).catch(() => undefined))?.url;
  if (await attempt()) {
    return true;
  }
  const clicked = await address();
  for (const wait of clicked?.startsWith("http") ? WAITS_MS : []) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    // The click was not for any later page.
    if ((await address()) !== clicked) {
      return false;
    }
    if (await attempt()) {
      return true;
    }
  }
  return false;
}
