/** Starts, stops and talks to the language server. */

import { homedir } from "node:os";
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
  type Middleware,
  State,
} from "vscode-languageclient/node";
import type { Panel } from "../../panel/src/shapes";
import { Client } from "./client";
import { configured, isExecutable, onPath, run } from "./executable";
import type { OwnServer } from "./install";
import { plain } from "./messages";
import type { ServerState } from "./panelMessages";
import type { Reviews } from "./reviews";

export const SELECTOR = ["markdown", "plaintext"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export class Server {
  client: Client | undefined;
  state: ServerState = "stopped";
  readonly middleware: Middleware = {};
  private executable: string | undefined;
  /** Starts, stops and installs take turns. */
  private turn: Promise<unknown> = Promise.resolve();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.changed.event;

  constructor(
    private readonly own: OwnServer,
    private readonly reviews: Reviews,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Starts the server if one is installed, and says nothing if none is. */
  start(): Promise<void> {
    return this.inTurn(() => this.launch());
  }

  /** Starts the server, offering to install it first. True if it then runs. */
  async require(): Promise<boolean> {
    await this.start();
    if (this.state === "missing") {
      const offer =
        "twocents needs its server. Install it now? This downloads about 120 MB of libraries " +
        "into the extension's own storage, with Python if you have none.";
      const choice = await vscode.window.showInformationMessage(offer, "Install", "Set Path");
      if (choice === "Install") {
        await this.install();
      } else if (choice) {
        await editPath();
      }
    }
    return this.state === "running";
  }

  install(): Promise<void> {
    return this.inTurn(async () => {
      await this.halt();
      if (await this.installOwn()) {
        await this.launch();
      }
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.halt());
  }

  /** Runs one of the server's commands. */
  execute<T>(name: string, ...args: unknown[]): Promise<T | undefined> {
    return this.request(`twocents.server.${name}`, args);
  }

  /** The same, by the command's whole name. */
  async request<T>(command: string, args: unknown[]): Promise<T | undefined> {
    return this.client?.sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
  }

  /** Runs the command line of the server that is running. */
  commandLine(args: string[], options: Parameters<typeof run>[2]): Promise<string> {
    return run(this.executable ?? this.own.executable, args, options);
  }

  async sendSettings(): Promise<void> {
    const settings = editorSettings();
    await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private enter(state: ServerState): void {
    this.state = state;
    this.changed.fire();
  }

  private async launch(): Promise<void> {
    if (this.client?.needsStop()) {
      // It runs, or is coming back by itself after a crash.
      return this.client.start();
    }
    await this.halt();
    const found = configured() ?? onPath();
    if (found && !isExecutable(found)) {
      return this.fail(`twocents.path is ${found}, which is not a program.`);
    }
    if (!found && this.own.state === "absent") {
      return this.enter("missing");
    }
    if (!found && this.own.state === "outdated" && !(await this.installOwn())) {
      return;
    }
    this.executable = found ?? this.own.executable;
    this.log.info(`Starting ${this.executable}`);
    const client = this.createClient(this.executable);
    try {
      await client.start();
      this.client = client;
      this.enter("running");
    } catch (error) {
      this.fail(`${this.executable} did not start.`, error);
    }
  }

  private createClient(command: string): Client {
    const client = new Client(
      "twocents",
      // The server needs no working folder, and on Windows that folder is searched for libraries.
      { command, args: ["serve"], options: { cwd: homedir() } },
      {
        documentSelector: SELECTOR,
        initializationOptions: editorSettings,
        outputChannel: this.log,
        middleware: this.middleware,
        // Without one, the library shows the error itself.
        initializationFailedHandler: () => false,
      },
    );
    client.onNotification(
      "twocents/assessment",
      (params: { uri: string; assessment: Panel | null }) =>
        this.reviews.set(params.uri, params.assessment),
    );
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) {
        this.reviews.clear();
      }
      // The library restarts a server that crashes, until that has happened five times.
      if (client === this.client && newState !== State.Starting) {
        this.enter(newState === State.Running ? "running" : "failed");
      }
    });
    return client;
  }

  private async halt(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error) => this.log.warn(String(error)));
    this.enter("stopped");
  }

  private async installOwn(): Promise<boolean> {
    this.enter("installing");
    try {
      await this.own.install(this.log);
      return true;
    } catch (error) {
      if (!(error instanceof vscode.CancellationError)) {
        this.fail(
          "twocents could not install its server. Check your network or proxy, then run " +
            "'twocents: Install Server'. Or install it yourself and set twocents.path.",
          error,
        );
      }
      this.enter("missing");
      return false;
    }
  }

  private fail(message: string, cause?: unknown): void {
    this.log.error(cause instanceof Error ? `${message}\n${cause.message}` : message);
    this.enter("failed");
    vscode.window.showErrorMessage(plain(message), "Show Log", "Set Path").then((choice) => {
      return choice === "Show Log" ? this.log.show() : choice && editPath();
    });
  }
}

function editPath(): Thenable<unknown> {
  return vscode.commands.executeCommand("workbench.action.openSettings", "twocents.path");
}

/** Only what the user has set, since each key beats the settings file. */
function editorSettings(): object {
  const settings = vscode.workspace.getConfiguration("twocents");
  const named = { "min-coverage": settings.get("minCoverage"), strategy: settings.get("strategy") };
  const given = Object.entries(named).filter(([, value]) => value !== null);
  return { twocents: { ...settings.get<object>("settings"), ...Object.fromEntries(given) } };
}
