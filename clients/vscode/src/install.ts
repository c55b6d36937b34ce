/** The extension's own copy of the server, made from the wheel and the uv that it carries. */

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { EXE, isExecutable, run } from "./executable";

export class OwnServer {
  private readonly bundled: string;
  private readonly storage: string;
  private readonly environment: string;
  /** Written last, so a broken install is never taken for a whole one. */
  private readonly receipt: string;

  constructor(context: vscode.ExtensionContext) {
    this.bundled = context.asAbsolutePath("bundled");
    this.storage = context.globalStorageUri.fsPath;
    this.environment = path.join(this.storage, "server");
    this.receipt = path.join(this.environment, "wheel.sha256");
  }

  get executable(): string {
    return this.program("twocents");
  }

  /** "outdated" is an install by another version of the extension. */
  get state(): "absent" | "outdated" | "current" {
    if (!existsSync(this.receipt)) {
      return "absent";
    }
    // The interpreter is a link, which an upgrade of the system's Python can break.
    const usable = isExecutable(this.program("python"));
    return usable && readFileSync(this.receipt, "utf8") === this.digest() ? "current" : "outdated";
  }

  async install(log: vscode.LogOutputChannel): Promise<void> {
    const uv = path.join(this.bundled, `uv${EXE}`);
    const wheel = readdirSync(this.bundled).find((name) => name.endsWith(".whl")) ?? "";
    const steps = {
      "preparing Python": ["venv", "--clear", "--no-project", "--python=>=3.11,<3.16", "server"],
      "downloading its libraries": [
        ...["pip", "install", "--python", this.program("python"), path.join(this.bundled, wheel)],
        // uv splits this option's value at spaces, so the list comes on stdin.
        ...["--reinstall-package=twocents", "--constraints=-"],
      ],
    };
    mkdirSync(this.storage, { recursive: true });
    if (!isExecutable(uv)) {
      chmodSync(uv, 0o755);
    }
    const title = "Installing the twocents server";
    const location = vscode.ProgressLocation.Notification;
    await vscode.window.withProgress({ title, location, cancellable: true }, async (bar, token) => {
      for (const [message, args] of Object.entries(steps)) {
        bar.report({ message });
        log.info(`uv ${args.join(" ")}`);
        // In the extension's own folder, the folder that is open has no say in what is installed.
        await run(uv, args, {
          cwd: this.storage,
          env: { UV_PYTHON_INSTALL_DIR: path.join(this.storage, "python") },
          input: readFileSync(path.join(this.bundled, "constraints.txt"), "utf8"),
          token,
        });
      }
    });
    writeFileSync(this.receipt, this.digest());
  }

  private digest(): string {
    return readFileSync(path.join(this.bundled, "wheel.sha256"), "utf8");
  }

  private program(name: string): string {
    return path.join(this.environment, EXE ? "Scripts" : "bin", name + EXE);
  }
}
