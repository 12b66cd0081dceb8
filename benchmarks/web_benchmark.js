// Measures the built site in Chromium, at the size and density of a school's Chromebook.
// Usage: node benchmarks/web_benchmark.js [--beside SITE] [--figures PATTERN] [--scene FILE]
// [PART]... The parts are start, link, pages, drags and tracer. `--beside` names another build's
// site, which is measured in turn with this one.
import {execFileSync} from "node:child_process";
import {readFile} from "node:fs/promises";
import {setTimeout as pause} from "node:timers/promises";
import {parseArgs} from "node:util";

import {launchChromium, newDevice} from "../tests/web/browser.js";
import {builtSite, root} from "../tests/web/site.js";

import {chromebook, dragCost, endDrag, labScenes, startDrag} from "./web_drags.js";

const {values: options, positionals} = parseArgs({
    allowPositionals: true,
    options: {beside: {type: "string"}, figures: {type: "string"}, scene: {type: "string"}}
});
const sites = [builtSite, ...(options.beside ? [options.beside] : [])];
// Mesa then fills no pixels, as a GPU would spare the processor that.
const browser = await launchChromium([], {env: {LP_NO_RAST: "1", ...process.env}});
const endings = [];

function runProgram(...words) {
    return JSON.parse(execFileSync(`${root}/build/fanlight`, words));
}

/** Prints a value for each site, and the first as a share of the second. */
function report(name, values, unit) {
    const share = values.length > 1 ? ` (${(values[0] / values[1]).toFixed(2)})` : "";
    console.log(
        `${name}: ${values.map(value => value.toFixed(1)).join(" beside ")} ${unit}${share}`);
}

async function inTurn(items, job) {
    const results = [];
    for (const item of items) results.push(await job(item));
    return results;
}

async function newVisitor(site) {
    const test = {name: "benchmark", after: end => endings.push(end)};
    const visitor = await (await newDevice(test, browser, chromebook, site)).newTab();
    await visitor.page.evaluateOnNewDocument(() => {
        window.tasks = [];
        new PerformanceObserver(list => tasks.push(...list.getEntries().map(task => task.duration)))
            .observe({type: "longtask"});
        addEventListener("ready", () => window.firstFrame = performance.now(), true);
        // Release a33ea41 does not offer this itself.
        window.fanlightItems = async () => {
            const start = document.querySelector("script[type=module]").src;
            return (await import(new URL("program.js", start))).callProgram("listItems");
        };
    });
    return visitor;
}

async function start() {
    const results = await inTurn(sites, async site => {
        const visitor = await newVisitor(site);
        let bytes;
        visitor.site.change = (file, own) => {
            if (file === "worker.js") bytes ??= visitor.site.bytesSent;
            return own;
        };
        await visitor.go("#page=home");
        const first = await visitor.page.evaluate("firstFrame");
        // Release a33ea41 never installs from a server that, like this one, needs extensions.
        await visitor.page.evaluate(
            async () => void await Promise.race(
                [navigator.serviceWorker.ready, new Promise(done => setTimeout(done, 10000))]));
        await visitor.reload();
        const second = await visitor.page.evaluate("firstFrame");
        await visitor.page.goto("about:blank");
        return {kilobytes: bytes / 1000, first, second};
    });
    report("download", results.map(each => each.kilobytes), "kB");
    report("first frame of the first visit", results.map(each => each.first), "ms");
    report("first frame of the next", results.map(each => each.second), "ms");
}

/** Over 10 Mbit/s, with 50 ms there and back. */
async function link() {
    const results = await inTurn(sites, async site => {
        const visitor = await newVisitor(site);
        await visitor.page.emulateNetworkConditions(
            {download: 1.25e6, upload: 1.25e6, latency: 50});
        await visitor.page.goto(`${visitor.site.address}#page=4`, {waitUntil: "domcontentloaded"});
        const readable = await visitor.page.evaluate(async () => {
            while (!window.firstFrame &&
                   !document.querySelector("#reading-stage img")?.naturalWidth)
                await new Promise(done => setTimeout(done, 10));
            return performance.now();
        });
        await visitor.started();
        const live = await visitor.page.evaluate("firstFrame");
        await visitor.page.goto("about:blank");
        return {readable, live};
    });
    report("a linked chapter can be read", results.map(each => each.readable), "ms");
    report("it is live", results.map(each => each.live), "ms");
}

/** Chromium reports only the tasks that take over 50 ms. */
async function pages() {
    const chapters = Array.from({length: 20}, (_, index) => String(index + 1));
    const names = ["lab", "puzzles", "arena", "lessons", ...chapters, "home"];
    const results = await inTurn(sites, async site => {
        const visitor = await newVisitor(site);
        await visitor.go("#page=home");
        await pause(2000);
        const longest = await inTurn(names, async name => {
            await visitor.page.evaluate("tasks = []");
            await visitor.go(`#page=${name}`);
            if (chapters.includes(name)) await visitor.sees("next");
            await pause(700);
            return Math.max(0, ...await visitor.page.evaluate("tasks"));
        });
        await visitor.page.goto("about:blank");
        return longest;
    });
    for (const [index, name] of names.entries())
        console.log(`longest task as ${name} opens: ${
            results.map(each => each[index] ? Math.round(each[index]) : "at most 50")
                .join(" beside ")} ms`);
}

async function drags() {
    const names = [
        ...runProgram("figure", "--list").map(each => each.id), ...Object.keys(labScenes)
    ].filter(name => new RegExp(options.figures ?? "").test(name));
    const visitors = await inTurn(sites, async site => (await newVisitor(site)).go("#page=about"));
    const shares = [];
    for (const name of names) {
        const costs = await inTurn(visitors, async visitor => {
            await visitor.page.bringToFront();
            const placeOf = await startDrag(visitor, name);
            const cost = placeOf && await dragCost(visitor, placeOf, 16);
            if (placeOf) await endDrag(visitor);
            return cost;
        });
        // An older build lacks the newer figures.
        report(`a move of ${name}`, costs.filter(Boolean), "ms");
        if (costs[1]) shares.push(costs[0] / costs[1]);
    }
    shares.sort((a, b) => a - b);
    if (shares.length > 0)
        console.log(`shares: median ${shares[shares.length >> 1].toFixed(2)}, worst ${
            shares.at(-1).toFixed(2)}, ${shares.filter(share => share <= 0.5).length} of ${
            shares.length} at a half or less`);
}

async function tracer() {
    const visitor = await (await newVisitor(builtSite)).go("#page=about");
    const inPage = await visitor.command(
        ["trace", "/scene", "--benchmark"], {"/scene": await readFile(options.scene, "utf8")});
    const onDesktop = runProgram("trace", options.scene, "--benchmark");
    report(
        "the display pass, in the page and on the desktop",
        [inPage, onDesktop].map(each => each.segmentsPerSecond / 1e6), "M segments/s");
}

const parts = {
    start,
    link,
    pages,
    drags,
    ...(options.scene && {tracer})
};
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]();
for (const end of endings) await end().catch(console.info);
await browser.close();
