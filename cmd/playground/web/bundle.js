// node bundle.js OUT GOROOT ENGINE QUALITY MODULES writes the playground's scripts, styles, compressed engine and licences.
// MODULES has a line with the path and the directory of each Go module in the engine. build.go runs it.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { pack } from "./pack.js";

const [out, goRoot, engine, quality, modules] = process.argv.slice(2);
const root = "../../..";
const text = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");
mkdirSync(out, { recursive: true });

/** Writes a file, gzipped if its name ends in .bin. @param {string} name @param {Uint8Array} bytes */
const write = (name, bytes) => writeFileSync(join(out, name), name.endsWith(".bin") ? gzipSync(bytes, { level: 9 }) : bytes);

/**
 * Bundles a module, after a plain script whose names it uses.
 * @param {string} name @param {string} entry @param {string} script
 * @returns {Promise<string[]>} the files that went in
 */
async function bundle(name, entry, script) {
  const banner = { js: (await transform(script, { minifyWhitespace: true })).code };
  const { metafile, outputFiles } = await build({
    entryPoints: [entry], banner, bundle: true, minify: true, metafile: true, write: false, target: "es2022", logLevel: "error",
  });
  write(name, outputFiles[0].contents);
  return Object.keys(metafile.inputs);
}

const inputs = [
  ...(await bundle("start.js", "app/start.js", "")),
  ...(await bundle("app.bin", "app/main.js", text(root, "internal/report/page/assets/dom.js"))),
  ...(await bundle("worker.js", "worker/worker.js", text(goRoot, "lib/wasm/wasm_exec.js"))),
  ...(await bundle("app.css", "app/app.css", "")),
];
for (const file of ["index.html", "icon.svg"]) copyFileSync(file, join(out, file));
copyFileSync("worker/offline.js", join(out, "offline.js"));
write("brotli.bin", readFileSync("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"));

const params = { [constants.BROTLI_PARAM_QUALITY]: Number(quality), [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
writeFileSync(join(out, "engine.bin"), brotliCompressSync(pack(readFileSync(engine)), { params }));

const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const goModules = [...new Set(modules.split("\n").filter(Boolean))].sort().map((line) => line.split(/ (.*)/));
const licences = [["Go", goRoot], ...goModules, ...[...packages].sort().map((dir) => [dir.replace("node_modules/", ""), dir])].map(([name, dir]) => {
  const files = readdirSync(dir).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  return `== ${name}\n\n${files.map((file) => text(dir, file)).join("\n")}`;
});
writeFileSync(join(out, "licences.txt"), licences.join("\n"));
