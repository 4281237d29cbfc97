// The C library, as JavaScript calls it. Its memory goes when the worker does.

/** @typedef {Record<string, (...numbers: number[]) => number>} Calls */

export class Library {
  /**
   * @param {WebAssembly.Module} module
   * @param {(done: number, count: number) => void} progress of a review
   */
  constructor(module, progress) {
    const page = {
      progress,
      run_out() {
        throw new Error("out of memory");
      },
    };
    const { exports } = new WebAssembly.Instance(module, {
      page,
      wasi_snapshot_preview1: this.system(),
    });
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls = /** @type {Calls} */ (exports);
    this.calls._initialize();
  }

  /** libsodium and Jansson start with random bytes and the time. The rest is refused. */
  system() {
    const NOT_SUPPORTED = 52;
    /** @type {Calls} */
    const granted = {
      random_get: (place, size) => {
        crypto.getRandomValues(this.bytesAt(place).subarray(0, size));
        return 0;
      },
      clock_time_get: (_clock, _precision, place) => {
        new DataView(this.memory.buffer).setBigUint64(place, BigInt(Date.now() * 1e6), true);
        return 0;
      },
    };
    return new Proxy(granted, { get: (_, name) => granted[String(name)] ?? (() => NOT_SUPPORTED) });
  }

  /**
   * @param {number} place
   * @returns {Uint8Array<ArrayBuffer>}
   */
  bytesAt(place) {
    return new Uint8Array(this.memory.buffer, place);
  }

  /** @param {number} place */
  textAt(place) {
    const bytes = this.bytesAt(place);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {Uint8Array|string} value */
  copyIn(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
    const place = this.calls.malloc(bytes.length);
    this.bytesAt(place).set(bytes);
    return place;
  }

  /**
   * Calls a function that returns a pointer, or NULL if it fails.
   * @param {string} name
   * @param {...(number|string|Uint8Array)} values
   */
  call(name, ...values) {
    const numbers = values.map((value) => (typeof value === "number" ? value : this.copyIn(value)));
    const place = this.calls[name](...numbers);
    if (!place) throw new Error(this.textAt(this.calls.starlog_last_error()));
    return place;
  }

  /**
   * @param {string} name
   * @param {...(number|string)} values
   */
  callForText(name, ...values) {
    const place = this.call(name, ...values);
    const text = this.textAt(place);
    this.calls.starlog_free(place);
    return text;
  }
}
