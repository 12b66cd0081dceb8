// People's files. One that is picked or dropped is copied into the program's memory, and one that
// the program saves there is downloaded.
import {callProgram} from "./program.js";

const folder = "/files";
/** More than the program accepts, so that it is the one to refuse. */
const mostBytesRead = 64 * 1024 * 1024 + 1;

/** @type {Files} */
let files;
let count = 0;

/**
 * Each has a folder of its own, since two files may share a name.
 * @param {string} name
 */
export function downloadPath(name) {
    const own = `${folder}/${Date.now()}-${++count}`;
    files.mkdirTree(own);
    return `${own}/${name}`;
}

/**
 * The program is given their paths, one to a line.
 * @param {File[]} chosen
 * @param {string} call
 */
async function bringIn(chosen, call) {
    const paths = [];
    for (const file of chosen) {
        const path = downloadPath(file.name.replaceAll("\n", " "));
        // The program reports a file that did not arrive, such as a folder, as unreadable.
        await file.slice(0, mostBytesRead)
            .arrayBuffer()
            .then(bytes => files.writeFile(path, new Uint8Array(bytes)), console.info);
        paths.push(path);
    }
    callProgram(call, paths.join("\n"));
}

/** @param {string} path */
function download(path) {
    const anchor = document.createElement("a");
    anchor.download = path.slice(path.lastIndexOf("/") + 1);
    anchor.href =
        URL.createObjectURL(new Blob([files.readFile(path)], {type: "application/octet-stream"}));
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

// It lives as long as the page, because Safari forgets a picker that nothing refers to. It lists
// every kind of file, because an iPad greys out an ending that it does not know.
const picker = Object.assign(document.createElement("input"), {type: "file"});
picker.onchange = () => picker.files?.[0] && bringIn([...picker.files], "filesPicked");

/** @param {boolean} several */
export function pickFiles(several) {
    picker.multiple = several;
    picker.value = "";
    picker.click();
}

/** @param {DragEvent} event */
function takeDrop(event) {
    event.preventDefault();
    event.stopPropagation();
    document.documentElement.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type !== "drop" || !event.dataTransfer) return;
    const text = event.dataTransfer.getData("text/plain");
    if (event.dataTransfer.files.length > 0)
        bringIn([...event.dataTransfer.files], "openDropped");
    else if (text.includes("#"))
        callProgram("open", text.slice(text.indexOf("#")));
}

/** @param {Files} programFiles */
export function exchangeFiles(programFiles) {
    files = programFiles;
    const {rename} = files;
    files.rename = (from, to) => {
        rename(from, to);
        if (to.startsWith(`${folder}/`)) download(to);
    };
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
        addEventListener(type, takeDrop, true);
}
