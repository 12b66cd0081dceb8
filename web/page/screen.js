// The canvas that Qt draws on, and the screen around it.
import {stopWith} from "./cover.js";
import {callProgram} from "./program.js";

/** Light is added up in floats, which WebGL 2 can draw into only with an extension. */
export function canDrawLight() {
    const context = document.createElement("canvas").getContext("webgl2");
    const adds = context?.getExtension("EXT_color_buffer_float") ??
        context?.getExtension("EXT_color_buffer_half_float");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(adds);
}

/**
 * At a ratio such as 1.5, Qt's canvas is half a pixel short of its box, and stretching blurs it.
 * @param {HTMLCanvasElement} canvas
 */
function keepSharp(canvas) {
    const fit = () => {
        canvas.style.width = `${canvas.width / devicePixelRatio}px`;
        canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    };
    new MutationObserver(fit).observe(canvas, {attributeFilter: ["width", "height"]});
    fit();
}

export function watchScreen() {
    const {getContext} = HTMLCanvasElement.prototype;
    /**
     * @this {HTMLCanvasElement}
     * @param {string} kind
     * @param {object} [options]
     */
    function getWatchedContext(kind, options) {
        if (kind === "webgl2") {
            keepSharp(this);
            this.addEventListener("webglcontextlost", () => {
                callProgram("keepWork");
                stopWith("graphics-lost");
            });
        }
        // Qt always asks for four samples a pixel, though everything smooths its own edges.
        const context = getContext.call(this, kind, {...options, antialias: false});
        // Each real answer waits for the GPU to finish all its work, and canDrawLight has asked.
        if (context instanceof WebGL2RenderingContext)
            context.checkFramebufferStatus = () => context.FRAMEBUFFER_COMPLETE;
        return context;
    }
    Object.assign(HTMLCanvasElement.prototype, {getContext: getWatchedContext});

    // The browser keeps Escape for itself while it fills the screen.
    document.addEventListener("fullscreenchange", () => {
        if (!document.fullscreenElement) callProgram("stopPresenting");
    });
}

/**
 * Where the browser refuses, as an iPhone does, the presentation fills the page.
 * @param {boolean} filled
 */
export function fillScreen(filled) {
    if (filled)
        document.documentElement.requestFullscreen?.().catch(console.info);
    else if (document.fullscreenElement)
        document.exitFullscreen();
}

/** @param {string} title */
export function showTitle(title) {
    document.title = title;
}
