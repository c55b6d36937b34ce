/** Hands a click to a window's sidebar, which may still be opening. Pages cannot use this store. */

interface Click {
  tab: number;
  at: number;
}

// A sidebar that is opened later, from the browser's menu, must not act on an old click.
const FRESH_MS = 30_000;

export function announceClick(windowId: number, tab: number): Promise<void> {
  return chrome.storage.session.set({ [`click ${windowId}`]: { tab, at: Date.now() } });
}

export async function onClick(windowId: number, listener: (tab: number) => void): Promise<void> {
  const key = `click ${windowId}`;
  let last: number | undefined;
  const take = (click: Click | undefined) => {
    if (click && click.at !== last && Date.now() - click.at < FRESH_MS) {
      last = click.at;
      chrome.storage.session.remove(key);
      listener(click.tab);
    }
  };
  chrome.storage.session.onChanged.addListener((changes) =>
    take(changes[key]?.newValue as Click | undefined),
  );
  take((await chrome.storage.session.get(key))[key] as Click | undefined);
}
