// Unpacks Zstandard, which makes the program a quarter smaller than a browser's own gzip does.

/**
 * The decoder's functions, as zstd.h declares them.
 * @typedef {object} Decoder
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} malloc
 * @property {() => number} ZSTD_createDStream
 * @property {(stream: number, output: number, input: number) => number} ZSTD_decompressStream
 * @property {(result: number) => number} ZSTD_isError
 */

/** @param {ArrayBuffer} code The decoder, which scripts/web-toolchain builds. */
export async function unpacker(code) {
    const {instance} =
        await WebAssembly.instantiate(code, {env: {emscripten_notify_memory_growth: () => {}}});
    const zstd = /** @type {Decoder} */ (/** @type {unknown} */ (instance.exports));
    zstd._initialize();
    const room = 1 << 18;
    const stream = zstd.ZSTD_createDStream();
    const [packed, unpacked, buffers] = [room, room, 24].map(bytes => zstd.malloc(bytes));
    // The input's address, size and position, and then the output's. Memory may move as it grows.
    const fields = () => new Uint32Array(zstd.memory.buffer, buffers, 6);
    let wanted = 1;
    /** @type {Transformer<Uint8Array, Uint8Array>} */
    const transformer = {
        transform(chunk, results) {
            for (let start = 0; start < chunk.length; start += room) {
                const part = chunk.subarray(start, start + room);
                new Uint8Array(zstd.memory.buffer).set(part, packed);
                fields().set([packed, part.length, 0, unpacked, room]);
                // It keeps back the last byte of its input until all the output has been taken.
                while (fields()[2] < part.length) {
                    fields()[5] = 0;
                    wanted = zstd.ZSTD_decompressStream(stream, buffers + 12, buffers);
                    if (zstd.ZSTD_isError(wanted)) throw new Error("The download is damaged");
                    results.enqueue(
                        new Uint8Array(zstd.memory.buffer, unpacked, fields()[5]).slice());
                }
            }
        },
        flush() {
            if (wanted !== 0) throw new Error("The download was cut short");
        }
    };
    return new TransformStream(transformer);
}
