import {followAddress, isEmbedded} from "./address.js";
import {shareClipboard} from "./clipboard.js";
import {element, programShown, showProgress, stopWith} from "./cover.js";
import {exchangeFiles} from "./files.js";
import {shareKeyboard} from "./keyboard.js";
import {findLocks} from "./locks.js";
import * as page from "./page.js";
import {mendPointers} from "./pointer.js";
import {compileProgram, instantiateProgram, runProgram} from "./program.js";
import {canDrawLight, watchScreen} from "./screen.js";
import {keepInStorage} from "./storage.js";

async function start() {
    element("stalled").hidden = true;
    if (!("WebAssembly" in window && "DecompressionStream" in window)) return stopWith("too-old");
    if (!canDrawLight()) return stopWith("no-graphics");
    let code;
    try {
        [code] = await Promise.all([compileProgram(showProgress), findLocks()]);
    } catch (error) {
        return stopWith(error instanceof WebAssembly.CompileError ? "too-old" : "no-download");
    }
    const program = await instantiateProgram(
        code,
        {page, qtContainerElements: [element("program")], onAbort: () => stopWith("crashed")});
    // A figure in a school's page neither reads nor changes the reader's own work.
    if (!isEmbedded) keepInStorage(program.FS);
    exchangeFiles(program.FS);
    shareClipboard(program);
    shareKeyboard();
    mendPointers();
    watchScreen();
    runProgram(program);
    followAddress();

    // Afterwards, so that its downloads do not hold up the first frame. Browsers refuse it on
    // http:// and in some frames, where the site simply needs the network.
    await programShown;
    navigator.serviceWorker?.register("worker.js").catch(console.info);
}

addEventListener("error", event => {
    if (event.error instanceof WebAssembly.RuntimeError) stopWith("crashed");
});
start().catch(error => {
    console.error(error);
    if (!document.documentElement.hasAttribute("data-ready")) stopWith("crashed");
});
