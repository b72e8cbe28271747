// The playground: one work, the parts of the page that change it, and a run after each change.

import { commandOf, typedRows, viewOf, VIEWS } from "./command.js";
import { Controls } from "./controls.js";
import { Drafts, reloadedTab, rememberTab } from "./drafts.js";
import { Editor } from "./editor.js";
import { replacing, valueOf, withValue, wordsOf } from "./line.js";
import { fragmentOf, workOf } from "./link.js";
import { Results } from "./results.js";
import { filesOf, freshWork, hasMain, mainOf, originalFiles, OWN } from "./work.js";

/** @import {Pace} from "./controls.js" */
/** @import {Engine} from "./engine.js" */
/** @import {Catalog, Request} from "../protocol.js" */
/** @import {Work} from "./work.js" */

/** How long the visitor must pause in typing before a run starts. */
const TYPING_MS = 500;

/** How long a sketch stands before the whole report is made. */
const SKETCH_MS = 120;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

const inspections = () => /** @type {NodeListOf<HTMLInputElement>} */ (byId("inspect-form").querySelectorAll("[type=checkbox]"));

/** @param {string} text empty for none */
export function complain(text) {
  byId("problem").hidden = !text;
  byId("problem").children[0].textContent = text;
}

export class Playground {
  /** @param {Catalog} catalog @param {Engine} engine @param {FramedPlayer} player */
  constructor(catalog, engine, player) {
    this.catalog = catalog;
    this.engine = engine;
    this.drafts = new Drafts(catalog);
    this.work = this.drafts.latest();
    /** Whether the work came from a link. It then lives in this tab alone. */
    this.isGuest = false;
    /** The fragments that were last read or written, the latest first. Any other is a link that is about to be opened. */
    this.fragments = [""];
    this.typing = 0;
    /** Counts the commands, so that an earlier one's news is known. */
    this.commands = 0;
    this.isAtError = false;
    this.results = new Results(player);
    this.controls = new Controls(catalog, (options, pace) => this.change({ options }, pace));
    this.editor = new Editor(() => this.filesChanged("typing"), (name) => this.turnedTo(name));
    this.writeAddress = throttled(() => this.replaceAddress(), 150);
    player.moved = (step, { culprit, place }) => {
      this.editor.point(culprit ?? place);
      this.update({ step });
    };
    this.connect();
  }

  connect() {
    field("scenario").onchange = () => this.open({ ...this.drafts.of(field("scenario").value), view: this.work.view }, false);
    for (const key of /** @type {const} */ (["args", "input", "rows"])) field(key).oninput = () => this.change({ [key]: field(key).value }, "typing");
    for (const box of inspections()) {
      box.onchange = () => this.change({ inspect: replacing(this.work.inspect, (word) => word === box.value, box.checked ? [box.value] : []) });
    }
    for (const id of ["why", "at"]) field(id).oninput = () => this.change({ inspect: withValue(this.work.inspect, `--${id}`, field(id).value.trim()) }, "typing");
    byId("run").onclick = () => this.run();
    byId("stop").onclick = () => this.stop();
    byId("add-file").onclick = () => this.addFile();
    byId("remove-file").onclick = () => this.removeFile();
    byId("reset").onclick = () => this.reset();
    byId("adopt").onclick = () => this.adopt();
    byId("leave").onclick = () => this.open(this.drafts.latest(), false);
    byId("share").onclick = async () => copyText(byId("share"), new URL(await fragmentOf(this.work), location.href).href);
    window.onhashchange = () => this.followAddress();
  }

  async start() {
    const tab = reloadedTab();
    if (!tab) return this.followAddress();
    this.noteFragment(location.hash);
    this.open(tab.guest ?? this.drafts.latest(), Boolean(tab.guest));
  }

  /** @param {string} fragment */
  noteFragment(fragment) {
    this.fragments = [...new Set([fragment, ...this.fragments])].slice(0, 3);
    this.keepTab();
  }

  keepTab() {
    rememberTab({ guest: this.isGuest ? this.work : null, fragments: this.fragments });
  }

  /** Opens the link in the address, unless the address only mirrors the visitor's own draft. */
  async followAddress() {
    const { hash } = location;
    try {
      const isLink = hash.length > 1 && !history.state?.isDraft;
      this.open(isLink ? await workOf(this.catalog, hash) : this.drafts.latest(), isLink);
    } catch (error) {
      this.open(this.drafts.latest(), false);
      complain(`This link is damaged: ${error instanceof Error ? error.message : error}. Ask for it again; meanwhile, here is your own draft.`);
    }
    this.noteFragment(hash);
  }

  async replaceAddress() {
    const { work, isGuest } = this;
    const fragment = await fragmentOf(work);
    if (work !== this.work || location.hash !== this.fragments[0]) return;
    history.replaceState({ isDraft: !isGuest }, "", fragment);
    this.noteFragment(location.hash);
  }

  /** @param {Work} work @param {boolean} isGuest */
  open(work, isGuest) {
    // The link stays in the history, with whatever has been done to it.
    if (this.isGuest && !isGuest && history.state?.isDraft === false) history.pushState({ isDraft: true }, "");
    [this.work, this.isGuest] = [work, isGuest];
    complain("");
    byId("guest").hidden = !isGuest;
    const files = filesOf(this.catalog, work);
    this.editor.load(files, mainOf(files, work.main).name);
    this.controls.line = work.options;
    for (const key of /** @type {const} */ (["args", "input", "rows"])) field(key).value = work[key];
    if (work.args || work.input) byId("given").setAttribute("open", "");
    for (const box of inspections()) box.checked = wordsOf(work.inspect).includes(box.value);
    for (const id of ["why", "at"]) field(id).value = valueOf(work.inspect, `--${id}`);
    this.drawPrograms();
    this.drawViews();
    this.change({});
  }

  drawPrograms() {
    const entries = [{ name: OWN, summary: "Write, paste or open any Java." }, ...this.catalog.scenarios].map(({ name, summary }) => {
      const { files } = name === this.work.scenario ? this.work : this.drafts.of(name);
      return html("option", { value: name }, name === OWN ? `My program — ${summary}` : `${name}${files ? " (edited)" : ""} — ${summary}`);
    });
    field("scenario").replaceChildren(...entries);
    field("scenario").value = this.work.scenario;
  }

  drawViews() {
    const view = viewOf(this.work);
    document.body.dataset.view = view.name;
    document.body.classList.toggle("textual", !view.frame);
    fillChoice(byId("views"), VIEWS.map(({ title }) => title), VIEWS.indexOf(view), (chosen) => {
      this.results.showFrame(undefined, "Running…");
      this.change({ view: VIEWS[chosen].name, step: "" });
      this.drawViews();
    });
  }

  /** Changes the work, and keeps it. @param {Partial<Work>} changes */
  update(changes) {
    this.work = { ...this.work, ...changes };
    if (!this.isGuest && !this.drafts.keep(this.work) && this.work.files) complain("This browser will not keep your draft. Copy a link to it before you leave.");
    this.keepTab();
    this.writeAddress();
  }

  /** Changes the work, and runs it. @param {Partial<Work>} changes @param {Pace} pace */
  change(changes, pace = "once") {
    this.update(changes);
    if (pace !== "typing") return this.run(pace === "sliding");
    clearInterval(this.typing);
    this.typing = window.setInterval(() => this.controls.isCompleting || this.run(), TYPING_MS);
    this.commands++;
    this.results.begin();
  }

  /** @param {Pace} pace */
  filesChanged(pace) {
    const { files, current } = this.editor;
    const wasEdited = Boolean(this.work.files);
    const isOriginal = JSON.stringify(files) === JSON.stringify(originalFiles(this.catalog, this.work.scenario));
    this.change({ files: isOriginal ? null : files, main: this.mainAfterTurning(current), step: "" }, pace);
    if (wasEdited === isOriginal) this.drawPrograms();
  }

  /** Of several files with a main method, the one that was last looked at runs. @param {string} name */
  mainAfterTurning(name) {
    const runnable = this.editor.files.filter(hasMain);
    return runnable.length > 1 && runnable.some((file) => file.name === name) ? name : this.work.main;
  }

  /** @param {string} name */
  turnedTo(name) {
    const main = this.mainAfterTurning(name);
    if (main !== this.work.main) this.change({ main, step: "" });
  }

  addFile() {
    const { files } = this.editor;
    let name = "Helper";
    for (let n = 2; files.some((file) => file.name === `${name}.java`); n++) name = `Helper${n}`;
    const declaration = /^package .*;$/m.exec(mainOf(files, this.work.main).text)?.[0].concat("\n\n") ?? "";
    this.editor.load([...files, { name: `${name}.java`, text: `${declaration}public class ${name} {\n}\n` }], `${name}.java`);
    this.editor.view.focus();
    this.filesChanged("once");
  }

  removeFile() {
    const { files, current } = this.editor;
    if (!confirm(`Remove ${current}?`)) return;
    this.editor.load(files.filter(({ name }) => name !== current), "");
    this.filesChanged("once");
  }

  /** Adds files to the visitor's own program. @param {Source[]} opened */
  openFiles(opened) {
    const own = this.drafts.of(OWN);
    const kept = own.files ?? [];
    const isReplaced = (/** @type {Source} */ file) => opened.some(({ name }) => name === file.name);
    const lost = kept.filter((file) => opened.some(({ name, text }) => name === file.name && text.replace(/\r\n?/g, "\n") !== file.text.replace(/\r\n?/g, "\n")));
    if (lost.length > 0 && !confirm(`Replace ${lost.map(({ name }) => name).join(", ")} in “My program”?`)) return;
    // The first options are there for the first program, and would overrule a header.
    const options = own.files || own.options !== freshWork(this.catalog, OWN).options ? own.options : "";
    const files = [...kept.filter((file) => !isReplaced(file)), ...opened];
    this.open({ ...own, files, options, main: opened.find(hasMain)?.name ?? own.main, view: this.work.view, step: "" }, false);
  }

  reset() {
    if (this.work.files && !confirm("Throw your changes to this program away?")) return;
    this.open({ ...freshWork(this.catalog, this.work.scenario), view: this.work.view }, this.isGuest);
  }

  adopt() {
    const { scenario } = this.work;
    if (this.drafts.of(scenario).files && !confirm(`Replace your own draft of ${scenario || "“My program”"} with this?`)) return;
    this.open(this.work, false);
  }

  /** The rows that a comparison has until some are typed: each collector of the JDK. */
  collectorRows() {
    const rows = this.controls.collectors.map(({ options }) => options.join(" "));
    return rows.length > 1 ? rows : this.catalog.jdks.map(({ name }) => `--jdk ${name}`).slice(0, this.catalog.mostRows);
  }

  /** @param {boolean} isSliding */
  run(isSliding = false) {
    this.endTyping();
    const command = ++this.commands;
    this.results.begin();
    if (viewOf(this.work).command !== "compare" || typedRows(this.work).length > 0) return this.send(command, typedRows(this.work), isSliding);
    // Which collectors there are depends on the JDK that the engine chooses.
    this.engine.run({ ...commandOf(this.catalog, this.work, []).request, settleOnly: true }, {
      settled: (settings) => command === this.commands && this.controls.show(settings),
      progressed() {},
      ended: (_, { outcome }) => command === this.commands && outcome !== "interrupted" && this.send(command, this.collectorRows(), false),
    });
  }

  /** @param {number} command @param {string[]} rows @param {boolean} isSliding */
  send(command, rows, isSliding) {
    const view = viewOf(this.work);
    const { request, typed } = commandOf(this.catalog, this.work, rows);
    const isLatest = () => command === this.commands;
    // A scenario is short, so it costs little to run it twice. Another program may not be.
    const isSketch = view.name === "steps" && (isSliding || !this.work.files);
    const sketch = isSketch ? { step: parseInt(this.work.step) || 0, errorLikely: isSliding && this.isAtError } : undefined;
    let isFirst = true;
    byId("command").textContent = typed;
    field("rows").placeholder = view.command === "compare" ? rows.join("\n") : "every collector of the JDK";
    this.engine.run({ ...request, sketch }, {
      settled: (settings) => isLatest() && this.controls.show(settings),
      progressed: (printed, progress) => {
        this.results.progress(printed, progress, isFirst);
        isFirst = false;
      },
      ended: (printed, response) => {
        const step = view === viewOf(this.work) ? this.results.end(printed, response, isFirst, view, this.work.step, isSketch) : undefined;
        this.isAtError = step?.kind === "error";
        if (!this.typing && this.engine.isIdle) this.results.rest();
        if (!isLatest()) return;
        this.editor.point(this.work.step && !this.editor.view.hasFocus ? (step?.culprit ?? step?.place) : undefined);
        this.editor.mark(response.diagnostics ?? []);
        if (isSketch && step && response.outcome !== "interrupted") setTimeout(() => isLatest() && this.complete(request, isLatest), SKETCH_MS);
      },
    });
  }

  /** Puts the whole report in place of a sketch. @param {Request} request @param {() => boolean} isLatest */
  complete(request, isLatest) {
    this.engine.run(request, { settled() {}, progressed() {}, ended: (_, response) => isLatest() && this.results.complete(response) }, true);
  }

  endTyping() {
    clearInterval(this.typing);
    this.typing = 0;
  }

  stop() {
    this.endTyping();
    this.engine.stop();
    this.results.stopping(this.engine.isIdle);
  }
}
