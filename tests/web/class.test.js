import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {mkdir, mkdtemp, readFile, rm, writeFile} from "node:fs/promises";
import {tmpdir} from "node:os";
import path from "node:path";
import {after, test} from "node:test";

import {launchChromium, newDevice, phone} from "./browser.js";
import {root} from "./site.js";
import {centreOf, until} from "./visitor.js";

const browser = await launchChromium();
const folder = await mkdtemp(path.join(tmpdir(), "fanlight-"));
after(() => Promise.all([browser.close(), rm(folder, {recursive: true})]));

const program = `${root}/build/fanlight`;
const output = (command, ...words) =>
    execFileSync(command, words, {encoding: "utf8", stdio: "pipe"});

test("one lesson goes to thirty pupils, and comes back marked", async t => {
    const teacher = await (await newDevice(t, browser)).open("#page=lessons");
    await teacher.press("shipped/05-lenses", "lesson/handOut", "handOut/link", "share/copy");
    const link = new URL(await teacher.clipboard()).hash;

    const device = await newDevice(t, browser);
    let pupil = await device.open(link);
    await pupil.fill("field/pupilName", "Zoë");
    await pupil.fill("field/pupilNumber", "30");
    await pupil.press("work/begin", "work/next");
    await pupil.fill("field/work", "60 mm");
    await pupil.press("work/next");
    // The bench is 72 cm wide, from −34, and the object has to go from −26 to −15.
    const bench = await pupil.sees("bench");
    const at = x =>
        ({x: bench.x + bench.width * (x + 34) / 72, y: centreOf(bench).y - bench.width * 2 / 72});
    await pupil.drag(at(-26), at(-15));
    await pupil.sees("work/status", /is met/);
    await pupil.page.close({runBeforeUnload: true});

    pupil = await device.open(link);
    await pupil.press("work/resume/0");
    await pupil.sees("work/status", /is met/);
    await pupil.press("work/next", "work/option/0", "work/next", "work/option/1", "work/next");
    const [, height, times] = (await pupil.textOf("work/note")).match(/(\d+) cm.* ([\d.]+) times/);
    await pupil.fill("field/work", String(height * times).replace(".", ","));
    await pupil.press("work/next");
    await pupil.sees("work/summary", /^Every question/);
    const {bytes} = await pupil.download("work/save");
    const files = [path.join(folder, "30.fanlight")];
    await writeFile(files[0], bytes);

    // The others copy those answers. The even ones first work out the last from their own sheet.
    output(program, "lesson", "05-lenses", "--one-each", "--worksheet", `${folder}/sheets.pdf`);
    const sheets = [...output("pdftotext", `${folder}/sheets.pdf`, "-")
                        .matchAll(/A candle (\d+) cm.* ([\d.]+) times/g)];
    const expected = {30: 4};
    for (let number = 1; number < 30; ++number) {
        const work = {
            ...JSON.parse(bytes),
            id: String(number).padStart(12, "0"),
            name: `Pupil ${number}`,
            pupil: number
        };
        const own = sheets[number - 1][1] * sheets[number - 1][2];
        if (number % 2 === 0) Object.assign(work.answers[5], {number: own, text: String(own)});
        expected[number] = work.answers[5].number === own ? 4 : 3;
        files.push(path.join(folder, `${number}.fanlight`));
        await writeFile(files.at(-1), JSON.stringify(work));
    }
    await teacher.page.bringToFront();
    await teacher.drop(...files);
    await teacher.sees("marks/summary", /^Handed in: 30\./);
    await teacher.press("marks/0/2");
    await teacher.sees("marks/mistake/0", /^30 × A/);
    const csv = (await teacher.download("marks/csv")).bytes;
    const scores = String(csv).trim().split("\r\n").slice(1).map(
        row => row.split(",").slice(1, 3).map(Number));
    assert.deepEqual(Object.fromEntries(scores), expected);
    output(program, "lesson", "05-lenses", "--mark", ...files, "--out", `${folder}/marks.csv`);
    assert.deepEqual(await readFile(`${folder}/marks.csv`), csv);
});

test(
    "a phone scans the slide, and votes in the program that the teacher's computer serves",
    async t => {
        await mkdir(`${folder}/fanlight`);
        await writeFile(
            `${folder}/fanlight/settings.json`,
            JSON.stringify(
                {format: "fanlight-settings", version: 1, network: {listen: "127.0.0.1"}}));
        const slides =
            [{ask: "choice", note: "<b>Which?</b>", options: ["<i>Air</i>", "Glass"], right: 2}];
        await writeFile(
            `${folder}/vote.fanlight`,
            JSON.stringify({format: "fanlight-lesson", version: 2, slides}));
        const desktop = spawn(
            program, [`${folder}/vote.fanlight`, "--present"],
            {env: {...process.env, XDG_CONFIG_HOME: folder}, stdio: "ignore"});
        t.after(() => desktop.kill());
        const attempt = action => () => {
            try {
                return action();
            } catch {
                return false;
            }
        };
        // The search fails if any window closes while it looks.
        const [window] =
            (await until(attempt(
                 () => output("xdotool", "search", "--onlyvisible", "--pid", String(desktop.pid)))))
                .split("\n");
        const press = key => output("xdotool", "windowfocus", "--sync", window, "key", key);
        press("v");
        const link = (await until(attempt(
                          () => output("zbarimg", "--nodbus", "--quiet", "--raw", `x:${window}`))))
                         .trim();

        const device = await newDevice(t, browser, phone);
        device.site.address = new URL("/", link).href;
        const pupil = await device.open(link);
        await pupil.fill("join/name", "Ann");
        await pupil.press("join/go");
        assert.equal(await pupil.textOf("work/note"), "<b>Which?</b>");
        await pupil.press("work/option/1");
        await pupil.sees("live/status", /is in/);
        await pupil.reload();
        await pupil.sees("live/status", /is in/);
        press("Next");
        await pupil.sees("live/status", /closed/);
    });
