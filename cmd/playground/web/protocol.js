// What the page, its worker and the engine tell each other. Package browser has the Go types of the same names.

/**
 * @typedef {{line: string, with?: string[], fit?: boolean, sources: Record<string, string>, input: string, sketch?: {step: number, errorLikely: boolean}, settleOnly?: boolean}} Request
 * @typedef {{jdk: string, collector: string, maxHeap: number, options: string[]}} Settings
 * @typedef {{line: number, column: number}} Position
 * @typedef {{outcome: string, file: string, start: Position, end: Position, message: string, suggestion?: string}} Diagnostic
 * @typedef {{outcome: string, exit_code: number, message?: string, diagnostics?: Diagnostic[], files: Record<string, Uint8Array<ArrayBuffer>>}} Response
 * @typedef {{time: number, collections: number, doing?: string}} Progress
 * @typedef {{stream: string, text: string}} Printed
 *
 * @typedef {{name: string, summary: string, file: string, source: string}} Scenario
 * @typedef {{name: string, options: string[]}} Collector
 * @typedef {{name: string, help: string, jdks?: string[]}} Option
 * @typedef {object} Catalog
 * @property {Scenario[]} scenarios
 * @property {string} default
 * @property {{name: string, collectors: Collector[]}[]} jdks
 * @property {Option[]} options
 * @property {number} mostRows
 * @property {number} maxSourceBytes
 *
 * @typedef {{kind: "load", module?: WebAssembly.Module} | {kind: "run", request: Request} | {kind: "stop"}} Order
 * @typedef {{kind: "loaded", module: WebAssembly.Module}
 *   | {kind: "settled", settings: Settings}
 *   | {kind: "progress", progress: Progress, printed: Printed[]}
 *   | {kind: "done", response: Response, printed: Printed[], memory: number}
 *   | {kind: "crashed", cause: string, printed: Printed[]}} News
 */

export {};
