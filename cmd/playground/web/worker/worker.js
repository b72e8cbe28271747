// The worker that holds the engine, so that the page stays alive whatever a program does. It comes after Go's wasm_exec.js.

import loadBrotli, { decompress } from "brotli-dec-wasm/web";
import { download, unpack } from "../app/unpack.js";
import { join } from "./streams.js";

/** @import {News, Order, Printed, Progress, Request, Response, Settings} from "../protocol.js" */

/**
 * What wasm_exec.js and cmd/wasm define.
 * @type {{
 *   Go: new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>},
 *   heaptest: {
 *     settle(request: Request): Promise<Settings>,
 *     run(request: Request, listener: {output(stream: string, bytes: Uint8Array): void, progress(progress: Progress): Promise<boolean>}): Promise<Response>,
 *   },
 * }}
 */
const defined = /** @type {never} */ (globalThis);

/** How often the page hears of a run. A quicker one goes straight from the last result to its own. */
const PROGRESS_MS = 300;

/** @type {WebAssembly.Memory} */
let memory;
let isStopped = false;
/** What has been printed since the page was last told. @type {Printed[]} */
let printed = [];

/** @param {News} news */
const tell = (news) => postMessage(news);
const takePrinted = () => printed.splice(0);

/** @param {unknown} cause */
const crash = (cause) => tell({ kind: "crashed", cause: String(cause), printed: takePrinted() });

async function compile() {
  const [packed] = await Promise.all([
    download(`engine.bin${location.search}`).then((response) => response.arrayBuffer()),
    loadBrotli({ module_or_path: unpack(`brotli.bin${location.search}`) }),
  ]);
  return WebAssembly.compile(join(decompress(new Uint8Array(packed))));
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new defined.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  go.run(instance).then(() => crash("the simulator ended"), crash);
  tell({ kind: "loaded", module });
}

/** @param {Request} request */
async function run(request) {
  isStopped = false;
  tell({ kind: "settled", settings: await defined.heaptest.settle(request) });
  if (request.settleOnly) return tell({ kind: "done", response: { outcome: "exit", exit_code: 0, files: {} }, printed: [], memory: 0 });
  /** @type {Record<string, TextDecoder>} */
  const decoders = {};
  let told = performance.now();
  const response = await defined.heaptest.run(request, {
    output(stream, bytes) {
      const text = (decoders[stream] ??= new TextDecoder()).decode(bytes, { stream: true });
      const last = printed.at(-1);
      if (last?.stream === stream) last.text += text;
      else printed.push({ stream, text });
    },
    async progress(progress) {
      if (performance.now() - told > PROGRESS_MS) {
        told = performance.now();
        tell({ kind: "progress", progress, printed: takePrinted() });
      }
      await readMessages();
      return !isStopped;
    },
  });
  tell({ kind: "done", response, printed: takePrinted(), memory: memory.buffer.byteLength });
}

/** Lets the messages that are waiting arrive. A timer would do, but is slowed down in a hidden tab. */
function readMessages() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.kind === "load") await start(order.module ?? (await compile()));
  else if (order.kind === "run") await run(order.request);
  else isStopped = true;
});
addEventListener("error", (event) => crash(event.message));
addEventListener("unhandledrejection", (event) => crash(event.reason));
