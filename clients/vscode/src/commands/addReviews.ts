/** Add Reviews from File, and from Clipboard. */

import * as path from "node:path";
import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import { Failure } from "../executable";
import { plain, showError } from "../messages";
import type { Reviews } from "../reviews";
import type { Server } from "../server";
import { type Picked, pickProduct } from "./pickProduct";
import { undoAdd } from "./undoAdd";

/** What `twocents corpus add --format json` prints. */
interface Report {
  added: number;
  held: number;
  skipped: Record<string, number>;
  samples: string[];
  notes: string[];
  errors: string[];
  change: number | null;
  questions: Question[];
}

interface Question {
  text: string;
  answers: { label: string; option: string; sample: string }[];
  takes_product: boolean;
  sources: string[];
}

/** What to add, and all that the writer has said of it. */
interface Job {
  sources: string[];
  options: string[];
  product?: Picked | undefined;
  input?: string;
}

const WHICH_PRODUCT = "Which product are these reviews about?";

export async function addFromClipboard(server: Server, reviews: Reviews): Promise<void> {
  const input = await vscode.env.clipboard.readText();
  if (!input.trim()) {
    throw new Error("the clipboard is empty. Copy some reviews in your browser first.");
  }
  const draft = reviews.current?.assessment;
  const product = draft?.product
    ? { id: draft.product, name: draft.name }
    : await pickProduct(server, WHICH_PRODUCT);
  if (product) {
    await new Adding(server, reviews).confirm({ sources: ["-"], options: [], product, input });
  }
}

export async function addFromFile(server: Server, reviews: Reviews): Promise<void> {
  const title = "Add Reviews from File";
  const chosen = await vscode.window.showOpenDialog({ title, canSelectMany: true });
  if (chosen) {
    await new Adding(server, reviews).add({
      sources: chosen.map((uri) => uri.fsPath),
      options: [],
    });
  }
}

/** It keeps to the draft that was being written when it began. */
class Adding {
  private readonly draft: Reviews["current"];

  constructor(
    private readonly server: Server,
    reviews: Reviews,
  ) {
    this.draft = reviews.current;
  }

  /** Shows what would be added, and adds it if the writer agrees. */
  async confirm(job: Job): Promise<void> {
    const found = await this.run(job, "--dry-run");
    if (found.added === 0) {
      return this.finish(job, found, (next) => this.confirm(next));
    }
    const question = `Add ${counted(found.added, "review")} to ${job.product?.name}?`;
    const held = found.held ? [`${counted(found.held, "review")} already held.`] : [];
    const samples = found.samples.slice(0, 3).map((sample) => `“${sample}…”`);
    const detail = plain([...samples, ...held, ...notes(found)].join("\n\n"));
    if (
      await vscode.window.showInformationMessage(plain(question), { modal: true, detail }, "Add")
    ) {
      await this.add(job);
    }
  }

  async add(job: Job): Promise<void> {
    await this.finish(job, await this.run(job), (next) => this.add(next));
  }

  /** Says what was read, and goes on to the sources that need an answer. */
  private async finish(job: Job, report: Report, again: (job: Job) => Promise<void>) {
    if (report.added + report.held > 0 || report.errors.length === 0) {
      await this.announce(report, job.product);
    }
    const asked = report.questions.flatMap(({ sources }) => sources);
    if (report.errors.length > asked.length) {
      showError(new Error(report.errors.join(" ")));
    }
    for (const question of report.questions) {
      const answered = await this.ask(question, { ...job, sources: question.sources });
      if (!answered) {
        return;
      }
      await again(answered);
    }
  }

  private async announce(report: Report, product: Picked | undefined): Promise<void> {
    const { server, draft } = this;
    // Only a draft that names the product gains from its reviews.
    const names = product && draft && !draft.assessment.product;
    if (names) {
      await server.execute("setProduct", `${draft.document.uri}`, product.id);
    }
    const { change } = report;
    const message = summary(report) + (names ? ` This draft now names ${product.name}.` : "");
    vscode.window
      .showInformationMessage(plain(message), ...(change && report.added ? ["Undo"] : []))
      .then((choice) => (choice && change ? undoAdd(server, change).catch(showError) : undefined));
  }

  private async ask(question: Question, job: Job): Promise<Job | undefined> {
    const [first = ""] = question.sources;
    const title = first === "-" ? question.text : `${path.basename(first)}: ${question.text}`;
    const items = question.answers.map(({ label, sample, option }) => {
      return { label: plain(label), detail: plain(sample), option };
    });
    const byName = { label: "They are all of one product…", detail: "", option: "" };
    const offered = question.takes_product ? [byName, ...items] : items;
    const options = { title, ignoreFocusOut: true };
    const picked = items.length > 0 ? await vscode.window.showQuickPick(offered, options) : byName;
    if (picked !== byName) {
      return picked && { ...job, options: [...job.options, picked.option] };
    }
    const product = await pickProduct(this.server, title, this.draft?.assessment.product ?? "");
    return product && { ...job, product };
  }

  private async run({ sources, options, product, input }: Job, ...more: string[]): Promise<Report> {
    // The draft's folder decides which settings are consulted.
    const document = this.draft?.document;
    const cwd =
      document && !document.isUntitled
        ? path.dirname(document.fileName)
        : vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
    const named = product ? [`--product=${product.id}`] : [];
    const args = ["corpus", "add", "--format=json", ...options, ...named, ...more, ...sources];
    const location = vscode.ProgressLocation.Notification;
    const output = await vscode.window.withProgress(
      { title: "Reading reviews", location, cancellable: true },
      (_, token) =>
        this.server.commandLine(args, { cwd, input, token }).catch((error) => {
          if (error instanceof Failure && error.stdout) {
            return error.stdout;
          }
          throw error;
        }),
    );
    return JSON.parse(output);
  }
}

/** What the writer chose in a picker needs no advice on the command line's options. */
function notes(report: Report): string[] {
  return report.notes.filter((note) => !/ --(product|split)\b/.test(note));
}

function summary(report: Report): string {
  const { added, held, skipped } = report;
  const causes = Object.entries(skipped).map(([cause, count]) => `${count} skipped (${cause})`);
  const counts = [`Added ${counted(added, "review")}`, ...(held ? [`${held} already held`] : [])];
  return [`${[...counts, ...causes].join(", ")}.`, ...notes(report)].join(" ");
}
