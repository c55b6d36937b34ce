/** Copy for Posting. */

import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import { plain } from "../messages";
import type { Reviews } from "../reviews";
import type { Server } from "../server";

export async function copyForPosting(server: Server, reviews: Reviews): Promise<void> {
  const uri = reviews.current?.document.uri.toString();
  const posting =
    uri && (await server.request<Record<"title" | "text", string>>("twocents.text", [uri]));
  if (!posting) {
    throw new Error("open a review first.");
  }
  const { title, text } = posting;
  if (!text) {
    throw new Error("this review has no text yet.");
  }
  await vscode.env.clipboard.writeText(text);
  const copied = `Copied ${counted(text.split(/\s+/).length, "word")} as plain text.`;
  // A form has a box of its own for the title.
  const offer = title
    ? vscode.window.showInformationMessage(plain(`${copied} Title: “${title}”`), "Copy Title")
    : vscode.window.showInformationMessage(copied);
  offer.then((choice) => (choice ? vscode.env.clipboard.writeText(title) : undefined));
}
