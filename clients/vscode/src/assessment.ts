/** The server's `twocents/assessment` notification, and the panel's messages. */

export interface Topic {
  topic: string;
  share: number | null;
  required: boolean;
  question: string;
  fragments: string[];
}

export interface Tip {
  text: string;
  labels: string[];
}

export interface Assessment {
  product: string | null;
  name: string;
  reviews: number;
  category: string;
  inferred: boolean;
  phrases: boolean;
  coverage: number;
  minCoverage: number;
  suggestions: Topic[];
  covered: Topic[];
  /** Null while they are being mined. */
  tips: Tip[] | null;
  tipsFrom: "product" | "category";
  provisional: boolean;
  problem: string | null;
}

export type ServerState = "stopped" | "missing" | "installing" | "running" | "failed";

export interface ToPanel {
  assessment: Assessment | undefined;
  server: ServerState;
}

export type FromPanel =
  | { action: "ready" | "switchPhrases" }
  | { action: "newReview" | "addFromClipboard" | "install" | "restart" }
  | { action: "writeAbout" | "ignoreTopic"; topic: string };
