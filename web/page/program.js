// Downloads the compiled program, and carries the page's calls into it.
import {fetchSiteFile} from "./site_files.js";

/** @type {Program | undefined} */
let running;
/** @type {[string, string]} */
let waitingCall = ["", ""];
/** @type {unknown} */
let lastAnswer;

/** It names the message in index.html that explains it. */
export class StartFailure extends Error {}

/**
 * The file is packed here, so that the download is small from a server that packs nothing.
 * @param {(bytes: number) => void} arrived
 */
export async function compileProgram(arrived) {
    const response = await fetchSiteFile("app/fanlight.bin");
    if (!response.ok || !response.body) throw new StartFailure("no-download");
    const counter = new TransformStream({
        transform(chunk, stream) {
            arrived(chunk.length);
            stream.enqueue(chunk);
        }
    });
    const [start, bytes] = response.body.pipeThrough(counter).tee();
    const reader = start.getReader();
    const firstByte = (await reader.read()).value?.[0];
    reader.cancel();
    // Some servers and filters unpack it on the way, and some send a page of their own instead.
    const [gzip, wasm] = [0x1f, 0x00];
    if (firstByte !== gzip && firstByte !== wasm) throw new StartFailure("wrong-download");
    const code = firstByte === gzip ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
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
