// Downloads the compiled program, and carries the page's calls into it.
import {fetchSiteFile} from "./site_files.js";
import {unpacker} from "./unpacking.js";

/** @type {Program | undefined} */
let running;
/** @type {[string, string]} */
let waitingCall = ["", ""];
/** @type {unknown} */
let lastAnswer;

/** It names the message in index.html that explains it. */
export class StartFailure extends Error {}

/**
 * @param {string} name
 * @param {number} firstByte
 */
async function fetchBinary(name, firstByte) {
    const response = await fetchSiteFile(name);
    if (!response.ok || !response.body) throw new StartFailure("no-download");
    const [start, bytes] = response.body.tee();
    const reader = start.getReader();
    // Some servers and filters send a page of their own instead.
    if ((await reader.read()).value?.[0] !== firstByte) throw new StartFailure("wrong-download");
    reader.cancel();
    return bytes;
}

/**
 * The file is packed here, so that the download is small from a server that packs nothing.
 * @param {(bytes: number) => void} arrived
 */
export async function compileProgram(arrived) {
    const [zstd, wasm] = [0x28, 0x00];
    const [packed, decoder] = await Promise.all(
        [fetchBinary("app/fanlight.bin", zstd), fetchBinary("app/unpacker.bin", wasm)]);
    const counter = new TransformStream({
        transform(chunk, stream) {
            arrived(chunk.length);
            stream.enqueue(chunk);
        }
    });
    const code = packed.pipeThrough(counter).pipeThrough(
        await unpacker(await new Response(decoder).arrayBuffer()));
    return WebAssembly.compileStreaming(
        new Response(code, {headers: {"content-type": "application/wasm"}}));
}

/**
 * @param {WebAssembly.Module} code
 * @param {object} options
 * @returns {Promise<Program>}
 */
export function instantiateProgram(code, options) {
    return new Promise((resolve, reject) => {
        /**
         * @param {WebAssembly.Imports} imports
         * @param {(instance: WebAssembly.Instance) => void} done
         */
        const instantiateWasm = (imports, done) =>
            WebAssembly.instantiate(code, imports).then(done, reject);
        fanlight_entry({...options, noInitialRun: true, instantiateWasm}).then(resolve, reject);
    });
}

/** @param {Program} program */
export function runProgram(program) {
    program.callMain([]);
    running = program;
}

/**
 * Runs what the program gave to answerPage under that name.
 * @param {string} name
 */
export function callProgram(name, argument = "") {
    waitingCall = [name, argument];
    lastAnswer = undefined;
    running?._fanlightTakeCall();
    return /** @type {unknown} */ (lastAnswer);
}

export function takeCall() {
    return waitingCall;
}

/** @param {unknown} answer */
export function giveAnswer(answer) {
    lastAnswer = answer;
}
