// Lints each text of a JSON list on stdin, and prints the milliseconds that each took.
// Run it in the folder where harper.js is installed. No protocol is counted against it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const dist = (name) => import(pathToFileURL(`node_modules/harper.js/dist/${name}.js`));
const [{ LocalLinter }, { binary }] = await Promise.all([dist("index"), dist("binary")]);
const linter = new LocalLinter({ binary });
const times = [];
for (const text of JSON.parse(readFileSync(0, "utf8"))) {
  const start = performance.now();
  await linter.lint(text, { language: "markdown" });
  times.push(performance.now() - start);
}
console.log(JSON.stringify({ times: times.slice(1), megabytes: process.memoryUsage().rss / 1e6 }));
