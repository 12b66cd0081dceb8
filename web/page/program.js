// Downloads the compiled program, and carries the page's calls into it.

/** @type {Program | undefined} */
let running;
/** @type {[string, string]} */
let waitingCall = ["", ""];
/** @type {unknown} */
let lastAnswer;

/**
 * The file is packed here, so that the download is small from a server that packs nothing.
 * @param {(bytes: number) => void} arrived
 */
export async function compileProgram(arrived) {
    const response = await fetch(new URL("fanlight.bin", import.meta.url));
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const counter = new TransformStream({
        transform(chunk, stream) {
            arrived(chunk.length);
            stream.enqueue(chunk);
        }
    });
    const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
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
