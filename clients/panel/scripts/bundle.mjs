// How both extensions turn their sources, and the panel's, into the scripts that they ship.

import * as fs from "node:fs";
import * as path from "node:path";
import { buildSync } from "esbuild";

/** Runs each of esbuild's `builds`. The libraries' licences ask to travel with their code. */
export function bundle(outdir, ...builds) {
  const usual = { outdir, bundle: true, metafile: true, loader: { ".css": "text" } };
  const inputs = builds.flatMap((build) =>
    Object.keys(buildSync({ ...usual, ...build }).metafile.inputs),
  );
  const packages = inputs.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const notices = [...new Set(packages)].map((folder) => {
    const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(folder, licence), "utf8")}`;
  });
  fs.writeFileSync(path.join(outdir, "third-party-notices.txt"), notices.join("\n\n"));
}
