/** Add Reviews from File, and from Clipboard. */

import * as path from "node:path";
import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import { plain } from "../messages";
import type { Reviews } from "../reviews";
import type { Server } from "../server";
import { pickProduct } from "./pickProduct";

/** What `twocents corpus add --format json` prints. */
interface Report {
  added: number;
  held: number;
  skipped: Record<string, number>;
  samples: string[];
  notes: string[];
}

export async function addFromClipboard(server: Server, reviews: Reviews): Promise<void> {
  const input = await vscode.env.clipboard.readText();
  if (!input.trim()) {
    throw new Error("the clipboard is empty. Copy a page of reviews in your browser first.");
  }
  const product = await productOf(server, reviews);
  if (!product) {
    return;
  }
  const args = [`--product=${product.id}`, "-"];
  const found = await add(server, reviews, ["--dry-run", ...args], input);
  if (found.added === 0) {
    vscode.window.showInformationMessage(summary(found));
    return;
  }
  const question = `Add ${counted(found.added, "review")} to ${product.name}?`;
  const held = found.held ? [`${counted(found.held, "review")} already held.`] : [];
  const samples = found.samples.slice(0, 3).map((sample) => `“${sample}…”`);
  const detail = plain([...samples, ...held, ...found.notes].join("\n\n"));
  if (await vscode.window.showInformationMessage(plain(question), { modal: true, detail }, "Add")) {
    vscode.window.showInformationMessage(summary(await add(server, reviews, args, input)));
  }
}

export async function addFromFile(server: Server, reviews: Reviews): Promise<void> {
  const title = "Add Reviews from File";
  const chosen = await vscode.window.showOpenDialog({ title, canSelectMany: true });
  if (!chosen) {
    return;
  }
  const files = chosen.map((uri) => uri.fsPath);
  const report = await add(server, reviews, files).catch(async (error: Error) => {
    // A file that names no product, such as a saved page, is asked about rather than refused.
    if (!error.message.includes("--product")) {
      throw error;
    }
    const name = await pickProduct(server, "Which product are these reviews about?");
    return name && add(server, reviews, [`--product=${name}`, ...files]);
  });
  if (report) {
    vscode.window.showInformationMessage(summary(report));
  }
}

async function productOf(server: Server, reviews: Reviews) {
  const assessment = reviews.current?.assessment;
  if (assessment?.product) {
    return { id: assessment.product, name: assessment.name };
  }
  const name = await pickProduct(server, "Which product are these reviews about?");
  return name ? { id: name, name } : undefined;
}

async function add(server: Server, reviews: Reviews, args: string[], input?: string) {
  // The draft's folder decides which settings are consulted.
  const draft = reviews.current?.document;
  const cwd =
    draft && !draft.isUntitled
      ? path.dirname(draft.fileName)
      : vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const location = vscode.ProgressLocation.Notification;
  const output = await vscode.window.withProgress(
    { title: "Reading reviews", location, cancellable: true },
    (_, token) =>
      server.commandLine(["corpus", "add", "--format=json", ...args], { cwd, input, token }),
  );
  return JSON.parse(output) as Report;
}

function summary({ added, held, skipped, notes }: Report): string {
  const causes = Object.entries(skipped).map(([cause, count]) => `${count} skipped (${cause})`);
  const counts = [`Added ${counted(added, "review")}`, ...(held ? [`${held} already held`] : [])];
  return plain([`${[...counts, ...causes].join(", ")}.`, ...notes].join(" "));
}
