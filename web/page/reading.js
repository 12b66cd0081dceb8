// While the program downloads, a linked chapter can be read from its plain page. It is laid out as
// ChapterPage.qml is, and the live page takes over at the reader's place.
import {element, showProgram} from "./cover.js";
import {callProgram} from "./program.js";
import {isPacked} from "./site_files.js";

const root = document.documentElement;
/** @type {string | undefined} */
let chapter;
const text = element("reading-text");

/**
 * The last of some blocks that starts above a line across the text.
 * @param {string} selector
 * @param {number} share How far down the line is.
 */
function lastAbove(selector, share) {
    const {top, height} = text.getBoundingClientRect();
    const blocks = /** @type {HTMLElement[]} */ ([...text.querySelectorAll(selector)]);
    return blocks
               .filter(
                   block => block.offsetParent &&
                       block.getBoundingClientRect().top <= top + share * height)
               .pop() ??
        blocks[0];
}

function showPicture() {
    const picture = lastAbove("figure", 0.36)?.querySelector("img");
    const stage = element("reading-stage");
    if (picture && stage.querySelector("img")?.src !== picture.src)
        stage.replaceChildren(Object.assign(new Image(), {src: picture.src, alt: picture.alt}));
}

async function showChapter() {
    if (isPacked || root.hasAttribute("data-ready")) return;
    const wanted = chapter = /^#page=(\d{1,3})(&v=1)?$/i.exec(location.hash)?.[1];
    root.removeAttribute("data-reading");
    if (!wanted) return;
    const address = new URL(`chapters/${wanted}.html`, location.href);
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    const body = page.querySelector("main");
    if (!body?.querySelector("[data-block]") || wanted !== chapter ||
        root.hasAttribute("data-ready"))
        return;
    for (const image of body.querySelectorAll("img"))
        image.src = new URL(image.getAttribute("src") ?? "", address).href;
    // Following one would lose the download so far.
    for (const link of body.querySelectorAll("a")) link.removeAttribute("href");
    text.replaceChildren(...body.children);
    const unit = Math.floor(8 * Math.min(innerWidth / 1440, innerHeight / 860)) / 8;
    element("cover").style.setProperty("zoom", String(Math.max(1, unit)));
    root.setAttribute("data-reading", "");
    text.scrollTop = 0;
    text.focus();
    showPicture();
}

/** The program calls this at its first frame. */
export async function comeAlive() {
    const pause = () => new Promise(done => setTimeout(done, 30));
    // A chapter's live page is made a few paragraphs at a time.
    for (let tries = 0; root.hasAttribute("data-reading") && tries < 300; ++tries) {
        await pause();
        const place = text.scrollTop > 0 ?
            lastAbove("[data-block]:not([data-fold])", 0.18).dataset.block :
            "-1";
        if (callProgram("readOn", `${chapter} ${place}`)) break;
    }
    if (root.hasAttribute("data-reading")) await pause();
    root.removeAttribute("data-reading");
    text.replaceChildren();
    showProgram();
}

const follow = () => showChapter().catch(console.info);
addEventListener("hashchange", follow);
text.addEventListener("scroll", showPicture);
element("reading-stage").addEventListener("wheel", event => text.scrollBy(0, event.deltaY), {
    passive: true
});
follow();
