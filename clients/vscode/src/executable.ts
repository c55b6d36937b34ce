/** Finds and runs the `twocents` command. */

import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

export const EXE = process.platform === "win32" ? ".exe" : "";

/** The executable that the settings name, whether or not it exists. */
export function configured(): string | undefined {
  const setting = vscode.workspace.getConfiguration("twocents").get("path", "").trim();
  const expanded = setting.replace(/^~(?=[/\\])/, homedir());
  if (path.isAbsolute(expanded)) {
    return expanded;
  }
  if (expanded && path.basename(expanded) === expanded) {
    return onPath(expanded);
  }
  // VS Code hides an untrusted folder's own setting, but a relative path would let it choose too.
  const folder = vscode.workspace.isTrusted && vscode.workspace.workspaceFolders?.[0];
  return expanded && folder ? path.resolve(folder.uri.fsPath, expanded) : undefined;
}

/** Looks only in absolute folders, so never in the one that is open. */
export function onPath(name = "twocents"): string | undefined {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name.endsWith(EXE) ? name : name + EXE))
    .find(isExecutable);
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

interface RunOptions {
  cwd?: string | undefined;
  input?: string | undefined;
  env?: Record<string, string>;
  token?: vscode.CancellationToken;
}

/** A program that failed. Its message is what it said on stderr. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly stdout: string,
  ) {
    super(message);
  }
}

/** Gives a program's stdout, or throws what it said on stderr. No shell is involved. */
export function run(program: string, args: string[], options: RunOptions): Promise<string> {
  const { cwd, input, env, token } = options;
  return new Promise((resolve, reject) => {
    const settings = {
      cwd,
      env: { ...process.env, ...env },
      maxBuffer: 1 << 26,
      windowsHide: true,
    };
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (token?.isCancellationRequested) {
        reject(new vscode.CancellationError());
      } else if (error) {
        reject(new Failure(stderr.trim().replace(/^error: /, "") || error.message, stdout));
      } else {
        resolve(stdout);
      }
    });
    token?.onCancellationRequested(() => child.kill());
    // A program that stops early closes its stdin; its exit status tells why.
    child.stdin?.on("error", () => {}).end(input);
  });
}
