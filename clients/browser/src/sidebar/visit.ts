/** One tab in which the writer has clicked: its page, its product and its text box. */

import type { Action } from "../../../panel/src/actions";
import type { PageReport } from "../../../panel/src/shapes";
import type { Box, FromPage, Page } from "../pageMessages";
import type { Host } from "./host";
import { inject } from "./inject";
import { newSubject, remember, type Subject, subjectFor, subjectOf } from "./subjects";

/** What came of the last click. */
export type Outcome =
  | { kind: "reading" }
  | { kind: "read"; report: PageReport; page: Page }
  | { kind: "undone"; removed: number }
  | { kind: "failed"; message: string };

const CLOSED = "The browser keeps extensions out of this page. Try a shop's page.";
const UNREAD = "This page could not be read: it was still loading, or is too large.";

export class Visit {
  subject: Subject | undefined;
  outcome: Outcome | undefined;
  /** Undefined once the tab has left the page that was clicked on. */
  box: Box | undefined;
  private port: chrome.runtime.Port | undefined;

  constructor(
    private readonly tab: number,
    private readonly host: Host,
    private readonly changed: () => void,
  ) {}

  /** Reads the page, and follows its text boxes from now on. */
  async begin(): Promise<void> {
    const before = this.outcome;
    this.show({ kind: "reading" });
    if (!(await inject(this.tab))) {
      return this.show({ kind: "failed", message: CLOSED });
    }
    this.port?.disconnect();
    const port = chrome.tabs.connect(this.tab, { frameId: 0 });
    this.port = port;
    let heard = false;
    port.onMessage.addListener((message: FromPage) => {
      if ("page" in message) {
        heard = true;
        this.attempt(() => this.read(message.page, "", before));
      } else {
        this.box = message.box;
        this.changed();
      }
    });
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      this.port = this.box = undefined;
      this.outcome = heard ? this.outcome : { kind: "failed", message: UNREAD };
      this.changed();
    });
  }

  /** Takes the last page's reviews out of the library again. */
  undo({ change, product, added }: PageReport): Promise<void> {
    return this.attempt(async () => {
      const removed = change === null ? 0 : await this.host.ask("undo", { change });
      if (product && product.reviews === added && this.subject?.product === product.product) {
        // Its id has gone with its reviews, but its name still says what kind of thing it is.
        await remember({ ...this.subject, product: product.name });
        this.subject.product = product.name;
      }
      this.show({ kind: "undone", removed });
    });
  }

  /** Moves the last page's reviews to the product that the writer has chosen since. */
  move({ change }: PageReport, page: Page): Promise<void> {
    return this.attempt(async () => {
      if (change !== null) {
        await this.host.ask("undo", { change });
      }
      await this.read(page, this.subject?.product ?? "");
    });
  }

  async choose(product: string, name: string): Promise<void> {
    await this.become(await subjectFor(this.subject?.site ?? "", product, name));
  }

  /** Takes what the writer did in the panel. The form itself is never touched. */
  act(action: Action): Promise<void> {
    const subject = { ...(this.subject ?? newSubject("")) };
    if (action.action === "switchPhrases") {
      subject.phrases = !subject.phrases;
    } else if (action.action === "setCategory") {
      subject.category = action.category;
    } else if ("topic" in action) {
      const list = (topics: string[], joins: boolean) => [
        ...topics.filter((topic) => topic !== action.topic),
        ...(joins ? [action.topic] : []),
      ];
      subject.ignored = list(subject.ignored, action.action === "ignoreTopic");
      subject.covered = list(subject.covered, action.action === "markCovered");
    }
    return this.become(subject);
  }

  private async read(page: Page, product: string, before?: Outcome): Promise<void> {
    const report = await this.host.ask("read", { ...page, product });
    const found = report.product;
    const subject = await subjectOf(page, report, this.subject);
    // A second click on the same page must not take away the first one's Undo.
    const repeated =
      before?.kind === "read" &&
      before.page.url === page.url &&
      before.report.product?.product === found?.product &&
      report.change === null;
    this.outcome = repeated ? before : { kind: "read", report, page };
    await this.become(subject);
  }

  private become(subject: Subject): Promise<void> {
    this.subject = subject;
    this.changed();
    return remember(subject);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      // The text box can be followed all the same.
      this.subject ??= newSubject("");
      this.show({ kind: "failed", message: (error as Error).message });
    }
  }

  private show(outcome: Outcome): void {
    this.outcome = outcome;
    this.changed();
  }
}
