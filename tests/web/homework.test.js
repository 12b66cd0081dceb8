import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdir, mkdtemp, readFile, rm, writeFile} from "node:fs/promises";
import {tmpdir} from "node:os";
import path from "node:path";
import {after, test} from "node:test";
import {pathToFileURL} from "node:url";

import {laptop, launchChromium, launchFirefox, newDevice, phone} from "./browser.js";
import {root} from "./site.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
const folder = await mkdtemp(path.join(tmpdir(), "fanlight-"));
after(() => Promise.all([browser.close(), rm(folder, {recursive: true})]));

const output = (command, ...words) =>
    execFileSync(command, words, {encoding: "utf8", stdio: "pipe", maxBuffer: 1e8, cwd: folder});

/** Each asks for a speed over a frequency that differs, and then for an explanation. */
const speeds = [340, 1500, 5000];
for (const speed of speeds) {
    const slides = [
        {
            ask: "number",
            note: `A wave of {f} Hz goes at ${speed} m/s. Find its wavelength. </script> محمد`,
            value: `${speed} / f`,
            unit: "m",
            marks: 2,
            vary: [{name: "f", from: 400, to: 990, step: 10}]
        },
        {ask: "written", note: "Explain.", answer: "A secret."}
    ];
    await writeFile(
        `${folder}/${speed}.fanlight`,
        JSON.stringify(
            {format: "fanlight-lesson", version: 3, title: `<Waves> & ${speed}`, slides}));
}

async function answerFirst(pupil, speed) {
    const [, frequency] = (await pupil.textOf("work/note")).match(/(\d+) Hz/);
    await pupil.fill("field/work", (speed / frequency).toFixed(3));
    await pupil.press("work/next");
}

async function openFromDisk(t, file, screen) {
    const device = await newDevice(t, browser, screen);
    device.site.address = "nowhere:";
    const pupil = await device.newTab();
    await pupil.page.setOfflineMode(true);
    await pupil.page.goto(pathToFileURL(file).href);
    return pupil.started();
}

test(
    "a pupil of each of five classes works from a disk, and the marks outlast the tab", async t => {
        const school = await newDevice(t, browser);
        let teacher = await school.open("#page=lessons");
        const classes = [7, 8, 9, 10, 11];
        const lines = classes.flatMap(
            year => [...Array(30).keys()].map(
                place => `${year}B;Kid${place};Year${year};k${place}.${year}@school.example`));
        await writeFile(
            `${folder}/school.csv`, ["Class;First name;Surname;E-mail", ...lines].join("\r\n"));
        await teacher.drop(`${folder}/school.csv`);
        await teacher.press("class/save");

        for (const [index, year] of classes.entries()) {
            const speed = speeds[index % 3];
            await teacher.page.bringToFront();
            await teacher.drop(`${folder}/${speed}.fanlight`);
            await teacher.sees("field/note", new RegExp(`${speed} m/s`));
            await teacher.press("lesson/handOut", `handOut/class/${index}`);
            const page = await teacher.download("handOut/page");
            await teacher.press("handOut/close");
            await writeFile(`${folder}/${year}.html`, page.bytes);
            const [, packed] = String(page.bytes).match(/"lesson.fanlight">([^<]*)/);
            assert.doesNotMatch(atob(packed), /secret|@|\/ f/);
            assert.match(String(page.bytes), /data-file="fonts\/Arabic.ttf"/);

            const pupil =
                await openFromDisk(t, `${folder}/${year}.html`, index === 1 ? phone : laptop);
            await pupil.press("work/name/0", "work/begin");
            await answerFirst(pupil, speed);
            await pupil.fill("field/work", "It spreads.");
            if (index === 0) await (await pupil.reload()).sees("field/work", /It spreads/);
            await pupil.press("work/end");
            const own = `${folder}/sent/Kid0 Year${year}_${year}_assignsubmission_file`;
            await mkdir(own, {recursive: true});
            const {name, bytes} = await pupil.download("work/save");
            await writeFile(`${own}/${name}`, bytes);
            await pupil.page.close();
        }
        output("python3", "-m", "zipfile", "-c", "moodle.zip", "sent");
        await teacher.page.bringToFront();
        await teacher.drop(`${folder}/moodle.zip`);
        await teacher.sees("marks/missing", /^Not in yet \(29\)/);
        await teacher.press("lesson/book", "book/class/3", "book/mark", "marks/0/1", "marks/right");
        const back = await teacher.download("marks/returnEach");
        assert.ok(back.bytes.includes("Kid0 Year10_10_assignsubmission_file_Marked.pdf"));
        await teacher.page.close();

        teacher = await school.open("#page=lessons");
        await teacher.press("lesson/book");
        await writeFile(`${folder}/book.fanlight`, (await teacher.download("book/copy")).bytes);
        const atHome = await (await newDevice(t, browser)).open();
        await atHome.drop(`${folder}/book.fanlight`);
        for (const [index, year] of classes.entries()) {
            await atHome.press(`book/class/${index}`);
            assert.match(
                String((await atHome.download("book/csv")).bytes),
                new RegExp(`"k0.${year}@school.example",${index === 3 ? 3 : 2},`));
        }
    });

/** A page of an LMS, whose scorm-again starts from what was last committed. */
async function launchInLms(t, page, cmi) {
    const device = await newDevice(t, browser);
    const files = {
        "lms.js": await readFile(`${root}/node_modules/scorm-again/dist/scorm12.js`),
        "lesson.html": page,
        "lms.html": `<!doctype html><link rel="icon" href="icon.svg"><script src="lms.js"></script>
            <script>
                window.API = new Scorm12API({logLevel: 5});
                API.loadFromJSON(${JSON.stringify({cmi})});
                window.errors = [];
                for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
                    const call = API[name].bind(API);
                    API[name] = (...words) => {
                        const result = call(...words);
                        if (API.LMSGetLastError() !== "0") errors.push([name, ...words]);
                        if (name === "LMSCommit") window.committed = API.renderCMIToJSONObject().cmi;
                        if (name === "LMSFinish") window.finished = true;
                        return result;
                    };
                }
            </script>
            <body style="margin:0"><iframe src="lesson.html" style="border:0;width:100vw;height:99vh"></iframe>`
    };
    device.site.change = (file, bytes) => files[file] ?? (file === "icon.svg" ? bytes : null);
    const pupil = await device.newTab();
    await pupil.page.goto(`${device.site.address}lms.html`);
    pupil.frame = await (await pupil.page.$("iframe")).contentFrame();
    pupil.leave = async () => {
        await pupil.frame.goto("about:blank");
        await until(() => pupil.page.evaluate("window.finished"));
        assert.deepEqual(await pupil.page.evaluate("errors"), []);
        const committed = await pupil.page.evaluate("committed");
        await pupil.page.close();
        return committed;
    };
    return pupil.started();
}

test(
    "a pupil of each of five classes starts a SCORM package, and ends on another device",
    async t => {
        const teacher = await (await newDevice(t, browser)).open("#page=lessons");
        await teacher.drop(`${folder}/${speeds[0]}.fanlight`);
        await teacher.press("lesson/handOut");
        await writeFile(
            `${folder}/${speeds[0]}.zip`, (await teacher.download("handOut/scorm")).bytes);
        await teacher.page.close();
        for (const speed of speeds.slice(1))
            output(
                `${root}/build/fanlight`, "lesson", `${speed}.fanlight`, "--scorm", `${speed}.zip`);
        const schemas = `${root}/build/scorm-schemas`;
        await writeFile(
            `${folder}/all.xsd`,
            `<schema xmlns="http://www.w3.org/2001/XMLSchema">
        <import namespace="http://www.imsproject.org/xsd/imscp_rootv1p1p2" schemaLocation="${
                schemas}/imscp_rootv1p1p2.xsd"/>
        <import namespace="http://www.adlnet.org/xsd/adlcp_rootv1p2" schemaLocation="${
                schemas}/adlcp_rootv1p2.xsd"/>
        </schema>`);

        for (let index = 0; index < 5; ++index) {
            const speed = speeds[index % 3];
            output("unzip", "-o", `${speed}.zip`);
            output("xmllint", "--nonet", "--noout", "--schema", "all.xsd", "imsmanifest.xml");
            const page = await readFile(`${folder}/index.html`);
            const core = {student_id: `kid${index}`, student_name: "Müller, Zoë"};
            let pupil = await launchInLms(t, page, {core});
            await answerFirst(pupil, index === 4 ? 2 * speed : speed);
            await pupil.fill("field/work", "Half a thought");
            const half = await pupil.leave();
            assert.deepEqual([half.core.lesson_status, half.core.exit], ["incomplete", "suspend"]);

            const {lesson_location, lesson_status} = half.core;
            pupil = await launchInLms(t, page, {
                suspend_data: half.suspend_data,
                core: {...core, lesson_location, lesson_status, entry: "resume"}
            });
            await pupil.sees("field/work", /^Half a thought$/);
            await pupil.press("work/end", "work/handIn", "work/handIn");
            await pupil.sees("work/summary", index === 4 ? /0 out of 2/ : /2 out of 2/);
            const whole = await pupil.leave();
            assert.deepEqual(
                [whole.core.lesson_status, whole.core.score.raw],
                ["completed", index === 4 ? "0" : "100"]);
            assert.equal(whole.interactions[1].student_response, "Half a thought");
        }
    });

test("the command's page opens from a disk in Firefox", async t => {
    output(`${root}/build/fanlight`, "lesson", "05-lenses", "--web-page", "lenses.html");
    const firefox = await launchFirefox();
    t.after(() => firefox.close());
    const page = await firefox.newPage();
    await page.goto(pathToFileURL(`${folder}/lenses.html`).href);
    await until(
        () => page.evaluate(
            () => /Lenses and ray diagrams/.test(document.getElementById("outline").innerHTML)));
});
