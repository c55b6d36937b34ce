// Builds the extension for each kind of browser: dist/KIND, and the same as dist/twocents-KIND.zip.
// In manifest.json, what only one kind takes stands under that kind's name.

import * as fs from "node:fs";
import { zipSync } from "fflate";
import { bundle } from "../../panel/scripts/bundle.mjs";

const { chromium, firefox, ...shared } = JSON.parse(fs.readFileSync("manifest.json", "utf8"));

fs.rmSync("dist", { recursive: true, force: true });
for (const [kind, own] of Object.entries({ chromium, firefox })) {
  const folder = `dist/${kind}`;
  fs.cpSync("static", folder, { recursive: true });
  fs.copyFileSync("../../LICENSE", `${folder}/LICENSE`);
  bundle(folder, {
    entryPoints: {
      background: "src/background.ts",
      content: "src/content/main.ts",
      sidebar: "src/sidebar/main.ts",
    },
  });
  const manifest = {
    ...shared,
    ...own,
    permissions: [...shared.permissions, ...own.permissions],
    action: { ...shared.action, ...own.action },
  };
  fs.writeFileSync(`${folder}/manifest.json`, JSON.stringify(manifest, null, 2));
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(`${folder}/${name}`)]);
  fs.writeFileSync(`dist/twocents-${kind}.zip`, zipSync(Object.fromEntries(files)));
  console.log(`Built clients/browser/${folder} and clients/browser/dist/twocents-${kind}.zip`);
}
