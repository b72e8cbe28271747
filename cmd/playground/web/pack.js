// Makes the engine's module into what worker/streams.js joins.

import {
  ADDRESS, BLOCK, BRANCH, BRANCH_IF, BRANCH_TABLE, copyLocals, copyOperands, Cursor, END, entryOf, IF, INT, join, LONG, NEXT_BLOCK, RETURN_ADDRESS,
  SET_LOCAL, streamsOf, turned,
} from "./worker/streams.js";

const [CODE_SECTION, DATA_SECTION] = [10, 11];

/** @param {Uint8Array} module */
export function pack(module) {
  const merged = mergeData(module);
  const packed = split(merged);
  if (Buffer.compare(join(packed), merged) !== 0) throw new Error("the engine does not come back from its streams: this Go writes code that pack.js does not know");
  return packed;
}

/** @param {Uint8Array} module @param {number} id @returns where the section starts and ends, and a cursor at its content */
function findSection(module, id) {
  const content = new Cursor(module);
  for (content.at = 8; content.at < module.length; ) {
    const [start, found, size] = [content.at, content.byte(), content.number()];
    if (found === id) return { start, end: content.at + size, content };
    content.at += size;
  }
  throw new Error(`the engine has no section ${id}`);
}

/**
 * Go's linker cuts the data into 100,000 segments to leave out zeros. The zeros compress far better than the cuts.
 * @param {Uint8Array} module
 */
function mergeData(module) {
  const { start, end, content } = findSection(module, DATA_SECTION);
  const segments = Array.from({ length: content.number() }, () => {
    const [kind, op, address, stop] = [content.byte(), content.byte(), content.number(), content.byte()];
    if (kind !== 0 || op !== INT || stop !== END) throw new Error("the engine has a data segment that is not at a fixed address");
    return { address, bytes: content.take(content.number()) };
  });
  const memory = new Uint8Array(segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0));
  for (const { address, bytes } of segments) memory.set(bytes, address);

  const [segment, section] = [new Cursor(new Uint8Array(10)), new Cursor(new Uint8Array(6))];
  segment.put(Uint8Array.of(1, 0, INT, 0, END));
  segment.putNumber(memory.length);
  section.putByte(DATA_SECTION);
  section.putNumber(segment.at + memory.length);
  return Buffer.concat([module.subarray(0, start), section.passed, segment.passed, memory, module.subarray(end)]);
}

/** @param {Uint8Array} module */
function split(module) {
  const roomy = () => new Cursor(new Uint8Array(2 * module.length));
  const [streams, packed] = [streamsOf(roomy), roomy()];
  const { content } = findSection(module, CODE_SECTION);
  const functions = content.number();
  streams.head.put(content.passed);
  for (let index = 0; index < functions; index++) splitFunction(index, content, streams);
  streams.tail.put(module.subarray(content.at));
  packed.putNumber(module.length);
  for (const stream of Object.values(streams)) {
    packed.putNumber(stream.at);
    packed.put(stream.passed);
  }
  return packed.passed;
}

/** @param {number} index @param {Cursor} from @param {ReturnType<typeof streamsOf>} streams */
function splitFunction(index, from, { sizes, code, offsets, addresses, blocks, tables }) {
  const size = from.number();
  sizes.putNumber(size);
  const [end, entry] = [from.at + size, entryOf(index)];
  copyLocals(from, code);
  for (let depth = 0, returnAddress = entry; from.at < end; ) {
    const op = from.byte();
    const operand = from.at;
    const constant = op === INT || op === LONG ? positive(from) : -1;
    if (op === LONG && constant >= entry && constant <= entry + 0xffff) {
      code.putByte(RETURN_ADDRESS);
      code.putDifference(constant - returnAddress);
      returnAddress = constant;
    } else if (op === LONG && constant >= 1 << 16 && constant < 1 << 24) {
      code.putByte(ADDRESS);
      addresses.put(Uint8Array.of(constant >> 16, constant >> 8, constant));
    } else if (op === INT && constant >= 0 && constant <= 0xffff && from.byte() === SET_LOCAL && from.byte() === 0) {
      code.putByte(NEXT_BLOCK);
      blocks.putDifference(constant - (returnAddress & 0xffff));
    } else {
      from.at = operand;
      code.putByte(op);
      if (op >= BLOCK && op <= IF) depth++;
      if (op === END) depth--;
      else if (op === BRANCH || op === BRANCH_IF) code.putNumber(turned(from.number(), depth));
      else if (op === BRANCH_TABLE) splitTable(from, tables);
      else copyOperands(op, from, code, from, offsets);
    }
  }
}

/** Reads a signed number, and gives -1 for any below zero. @param {Cursor} from */
function positive(from) {
  const value = from.number();
  return from.bytes[from.at - 1] & 64 ? -1 : value;
}

/** @param {Cursor} from @param {Cursor} tables */
function splitTable(from, tables) {
  const count = from.number();
  tables.putNumber(count);
  for (let i = 0, last = 0; i <= count; i++) {
    const label = from.number();
    tables.putDifference(label - last);
    last = label;
  }
}
