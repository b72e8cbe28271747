// The engine travels as streams of like things, which compress a sixth better than the module does.
// Go's code is full of numbers that never repeat but are easy to predict: where a call returns, which block
// comes next, and how far out a branch goes. pack.js splits a module, and join undoes that.

/** A place in some bytes, for reading or for writing. */
export class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** The bytes before the cursor. */
  get passed() {
    return this.bytes.subarray(0, this.at);
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** @param {number} byte */
  putByte(byte) {
    this.bytes[this.at++] = byte;
  }

  /** @param {number} count */
  take(count) {
    return this.bytes.subarray(this.at, (this.at += count));
  }

  /** @param {Uint8Array} bytes */
  put(bytes) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Reads a LEB128 number, as if it had no sign. */
  number() {
    let value = 0;
    for (let weight = 1, byte = 128; byte > 127; weight *= 128) value += ((byte = this.byte()) & 127) * weight;
    return value;
  }

  /** @param {number} value from 0 to 2^32 @param {boolean} isSigned whether its reader would take the last bit for a sign */
  putNumber(value, isSigned = false) {
    for (; value > (isSigned ? 63 : 127); value >>>= 7) this.putByte(value | 128);
    this.putByte(value);
  }

  difference() {
    const folded = this.number();
    return (folded >>> 1) ^ -(folded & 1);
  }

  /** @param {number} value */
  putDifference(value) {
    this.putNumber(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** Copies a LEB128 number of any size. @param {Cursor} from */
  copyNumber(from) {
    while ((this.bytes[this.at++] = from.byte()) > 127);
  }
}

export const [BLOCK, IF, END, BRANCH, BRANCH_IF, BRANCH_TABLE, SET_LOCAL, INT, LONG] = [0x02, 0x04, 0x0b, 0x0c, 0x0d, 0x0e, 0x21, 0x41, 0x42];

/** Opcodes that WebAssembly does not use: a LONG that is a return address or a datum's, and an INT with SET_LOCAL 0, which names the next block. */
export const [RETURN_ADDRESS, ADDRESS, NEXT_BLOCK] = [0xf0, 0xf1, 0xf2];

/** Go's addresses in a function begin here. @param {number} index */
export const entryOf = (index) => (0x1000 + index) << 16;

/** A branch's label counted from the inside, to one counted from the outside, or back. The nearest two stay. @param {number} label @param {number} depth */
export const turned = (label, depth) => (label < 2 ? label : depth + 2 - label);

/** The streams, in the order in which they travel. @param {() => Cursor} next */
export const streamsOf = (next) => ({ head: next(), sizes: next(), code: next(), offsets: next(), addresses: next(), blocks: next(), tables: next(), tail: next() });

/** Copies the declarations of a function's locals. @param {Cursor} from @param {Cursor} to */
export function copyLocals(from, to) {
  const groups = from.number();
  to.putNumber(groups);
  for (let i = 0; i < 2 * groups; i++) to.copyNumber(from);
}

/**
 * Copies the operands that travel as they are.
 * @param {number} op @param {Cursor} from @param {Cursor} to @param {Cursor} offsetFrom @param {Cursor} offsetTo for a load or a store
 */
export function copyOperands(op, from, to, offsetFrom, offsetTo) {
  if (op >= 0x28 && op <= 0x3e) {
    to.copyNumber(from);
    offsetTo.copyNumber(offsetFrom);
  } else if ((op >= 0x20 && op <= LONG) || (op >= BLOCK && op <= IF) || op === 0x10) to.copyNumber(from);
  else if (op === 0x11) to.put(from.take(2)); // an indirect call's type and table
  else if (op === 0x43 || op === 0x44) to.put(from.take(op === 0x43 ? 4 : 8)); // a float or a double
  else if (op === 0xfc) to.put(from.take({ 10: 3, 11: 2 }[from.bytes[from.at]] ?? 1)); // memory.copy, memory.fill or a conversion
}

/** @param {Uint8Array} packed @returns {Uint8Array<ArrayBuffer>} the module */
export function join(packed) {
  const whole = new Cursor(packed);
  const module = new Uint8Array(whole.number());
  const out = new Cursor(module);
  const streams = streamsOf(() => new Cursor(whole.take(whole.number())));
  out.put(streams.head.bytes);
  for (let index = 0; streams.sizes.at < streams.sizes.bytes.length; index++) joinFunction(index, streams, out);
  out.put(streams.tail.bytes);
  return module;
}

/** @param {number} index @param {ReturnType<typeof streamsOf>} streams @param {Cursor} out */
function joinFunction(index, { sizes, code, offsets, addresses, blocks, tables }, out) {
  const size = sizes.number();
  out.putNumber(size);
  const end = out.at + size;
  copyLocals(code, out);
  for (let depth = 0, returnAddress = entryOf(index); out.at < end; ) {
    const op = code.byte();
    out.putByte(op === NEXT_BLOCK ? INT : op === RETURN_ADDRESS || op === ADDRESS ? LONG : op);
    if (op === RETURN_ADDRESS) out.putNumber((returnAddress += code.difference()), true);
    else if (op === ADDRESS) out.putNumber((addresses.byte() << 16) | (addresses.byte() << 8) | addresses.byte(), true);
    else if (op === NEXT_BLOCK) {
      out.putNumber((returnAddress & 0xffff) + blocks.difference(), true);
      out.putByte(SET_LOCAL);
      out.putByte(0);
    } else if (op === BRANCH || op === BRANCH_IF) out.putNumber(turned(code.number(), depth));
    else if (op === BRANCH_TABLE) {
      const count = tables.number();
      out.putNumber(count);
      for (let i = 0, label = 0; i <= count; i++) out.putNumber((label += tables.difference()));
    } else if (op === END) depth--;
    else {
      if (op >= BLOCK && op <= IF) depth++;
      copyOperands(op, code, out, offsets, out);
    }
  }
}
