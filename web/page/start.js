import {followAddress, isEmbedded} from "./address.js";
import {shareClipboard} from "./clipboard.js";
import {element, programShown, showProgress, stopWith} from "./cover.js";
import {exchangeFiles} from "./files.js";
import {shareKeyboard} from "./keyboard.js";
import {findLocks} from "./locks.js";
import {shareOutline} from "./outline.js";
import * as page from "./page.js";
import {mendPointers, shareScrolling} from "./pointer.js";
import {callProgram, compileProgram, instantiateProgram, runProgram, StartFailure} from "./program.js";
import {canDrawLight, watchScreen} from "./screen.js";
import {isPacked, shareSiteFiles} from "./site_files.js";
import {tameSockets} from "./sockets.js";
import {keepInStorage} from "./storage.js";

/** A server's content policy adds to the page's own, and may forbid its styles or WebAssembly. */
function isForbiddenByPolicy() {
    try {
        const emptyProgram = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
        new WebAssembly.Module(emptyProgram);
    } catch {
        return true;
    }
    return getComputedStyle(element("cover")).position !== "fixed";
}

/** Browsers refuse it on http://, in some frames and with cookies blocked. */
async function workOffline() {
    await navigator.serviceWorker?.register("worker.js");
}

async function start() {
    element("stalled").hidden = true;
    if (!("WebAssembly" in window && "TransformStream" in window)) return stopWith("too-old");
    if (isForbiddenByPolicy()) return stopWith("forbidden");
    if (!canDrawLight()) return stopWith("no-graphics");
    let code;
    try {
        [code] = await Promise.all([compileProgram(showProgress), findLocks()]);
    } catch (error) {
        if (error instanceof StartFailure) return stopWith(error.message);
        return stopWith(error instanceof WebAssembly.CompileError ? "too-old" : "no-download");
    }
    const program = await instantiateProgram(
        code,
        {page, qtContainerElements: [element("program")], onAbort: () => stopWith("crashed")});
    // A figure in a school's page neither reads nor changes the reader's own work.
    if (!isEmbedded) await keepInStorage(program.FS);
    exchangeFiles(program.FS);
    shareSiteFiles(program.FS);
    shareClipboard(program);
    shareKeyboard();
    mendPointers();
    watchScreen();
    tameSockets();
    runProgram(program);
    // A canvas has no elements, so this is how a test finds what to press.
    Object.assign(window, {fanlightItems: () => callProgram("listItems")});
    shareScrolling();
    shareOutline();
    followAddress();

    // Afterwards, so that its downloads do not hold up the first frame.
    await programShown;
    if (!isPacked) workOffline().catch(console.info);
}

addEventListener("error", event => {
    if (event.error instanceof WebAssembly.RuntimeError) stopWith("crashed");
});
start().catch(error => {
    console.error(error);
    if (!document.documentElement.hasAttribute("data-ready")) stopWith("crashed");
});
