/** What the content script tells the sidebar. Nothing at all is sent the other way. */

export interface Page {
  url: string;
  /** Only what is rendered, and no form field. */
  html: string;
  heading: string;
}

/** Where the writer is: in no text box yet, in one, or in a frame that belongs to another site. */
export type Box = { state: "none" | "foreign"; text: "" } | { state: "followed"; text: string };

export type FromPage = { page: Page } | { box: Box };
