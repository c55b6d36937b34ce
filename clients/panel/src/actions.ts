/** What a writer can ask for in the panel. The names are those of the server's commands. */

export type TopicAction = "writeAbout" | "ignoreTopic" | "markCovered" | "restoreTopic";

export type Action =
  | { action: TopicAction; topic: string }
  | { action: "goodTip" | "notATip"; tip: string }
  | { action: "switchPhrases" | "undoTipLabel" }
  | { action: "setCategory"; category: string }
  | { action: "searchGuides"; query: string };

/** The answer to `searchGuides`. */
export interface FoundGuides {
  query: string;
  guides: string[];
}
