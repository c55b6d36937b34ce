/**
 * Put into a page after a click, and active only while the sidebar is connected to it.
 *
 * It changes nothing in the page, listens to no message from it, and is told nothing of the library.
 */

import type { FromPage } from "../pageMessages";
import { followBoxes } from "./boxes";
import { renderedPage } from "./rendered";

// Each click puts the script in again. The page's own scripts have another global object.
const world = globalThis as { twocentsListens?: boolean };

if (!world.twocentsListens) {
  world.twocentsListens = true;
  chrome.runtime.onConnect.addListener((port) => {
    const send = (message: FromPage) => port.postMessage(message);
    let draft = "";
    const stop = followBoxes((box) => {
      draft = box.text;
      send({ box });
    });
    port.onDisconnect.addListener(stop);
    try {
      send({ page: renderedPage(draft) });
    } catch {
      // It is too large for one message. The sidebar says that it could not be read.
      stop();
      port.disconnect();
    }
  });
}
