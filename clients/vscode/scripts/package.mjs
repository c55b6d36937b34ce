// Builds twocents.vsix for one platform, with the server's wheel and uv inside. Needs uv on PATH.
// Usage: npm run package [-- TARGET]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import vsce from "@vscode/vsce";
import { bundle } from "../../panel/scripts/bundle.mjs";

// VS Code's name for each platform, and uv's.
const PLATFORMS = {
  "linux-x64": "x86_64-unknown-linux-gnu",
  "linux-arm64": "aarch64-unknown-linux-gnu",
  "darwin-x64": "x86_64-apple-darwin",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
};
const ROOT = "../..";

const target = process.argv[2] ?? `${process.platform}-${process.arch}`;
if (!(target in PLATFORMS)) {
  console.error(`Cannot build for ${target}. Choose from: ${Object.keys(PLATFORMS).join(", ")}`);
  process.exit(2);
}

const uv = (...args) => execFileSync("uv", ["--quiet", ...args], { encoding: "utf8" });

function bundleServer() {
  uv("build", "--wheel", "--no-create-gitignore", "--out-dir=bundled", ROOT);
  const wheel = fs.readFileSync(path.join("bundled", fs.readdirSync("bundled")[0]));
  fs.writeFileSync("bundled/wheel.sha256", createHash("sha256").update(wheel).digest("hex"));
  const bare = ["dev", "emit-project", "hashes", "header", "annotate"].map((x) => `--no-${x}`);
  fs.writeFileSync("bundled/constraints.txt", uv("export", "--project", ROOT, "--frozen", ...bare));
}

function bundleUv() {
  const platform = `--python-platform=${PLATFORMS[target]}`;
  uv("pip", "install", "uv>=0.14,<0.15", "--only-binary=:all:", "--target=dist/uv", platform);
  for (const file of fs.readdirSync("dist/uv", { recursive: true })) {
    const name = path.basename(file);
    if (/^(bin|Scripts)[/\\]uv(\.exe)?$/.test(file) || name.startsWith("LICENSE")) {
      const copy = name.startsWith("LICENSE") ? `uv-${name}` : name;
      fs.copyFileSync(path.join("dist/uv", file), path.join("bundled", copy));
    }
  }
  fs.rmSync("dist/uv", { recursive: true });
  fs.accessSync(target.startsWith("win32") ? "bundled/uv.exe" : "bundled/uv");
}

function bundleCode() {
  bundle(
    "dist",
    {
      entryPoints: ["src/extension.ts"],
      platform: "node",
      external: ["vscode"],
      minify: true,
    },
    { entryPoints: { webview: "webview/main.ts" } },
  );
}

for (const folder of ["dist", "bundled"]) {
  fs.rmSync(folder, { recursive: true, force: true });
}
for (const name of ["LICENSE", "NOTICE"]) {
  fs.copyFileSync(path.join(ROOT, name), name);
}
bundleServer();
bundleUv();
bundleCode();
await vsce.createVSIX({
  target,
  packagePath: "twocents.vsix",
  dependencies: false,
  allowMissingRepository: true,
});
