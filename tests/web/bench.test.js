import assert from "node:assert/strict";
import {readFile} from "node:fs/promises";
import {after, test} from "node:test";

import {launchChromium, newDevice} from "./browser.js";
import {root} from "./site.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

test("a lens forms an image, follows a slider, and is printed", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=lab");
    await pupil.press("lab/scenes", "scenes/empty", "offer/candle", "offer/ideal-lens");
    await pupil.fill("field/focalLength", "=f");
    await pupil.keys("Enter");
    await pupil.fill("field/parameters[0].value", "12");
    await pupil.keys("Enter");
    assert.match(String((await pupil.download("print")).bytes), /^%PDF-/);
    const saved = String((await pupil.download("lab/save")).bytes);
    const {images} = await pupil.command(["trace", "/lens.json"], {"/lens.json": saved});
    // An object at 20 cm from a lens of 12 cm has its image at 30 cm.
    assert.ok(Math.abs(images[0].magnification + 1.5) < 1e-6);
});

test("a Zemax lens takes a photograph, and its bench is seen in three dimensions", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=lab");
    await pupil.press("lab/scenes", "scenes/empty");
    const {x, y, width, height} = await pupil.sees("bench");
    const bench = () => pupil.page.screenshot({clip: {x, y, width, height}});
    await pupil.drop(`${root}/tests/samples/lenses/doublet.zmx`);
    await until(async () => await pupil.colourfulPixels(await bench()) > 4000);
    await pupil.press("lab/3d");
    await pupil.sees("bench/orbit");
    await until(async () => await pupil.colourfulPixels(await bench()) < 4000);
    await pupil.press("lab/rays");
    await until(async () => await pupil.colourfulPixels(await bench()) > 4000);
});

test("waves are solved, and move", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=lab");
    await pupil.drop(`${root}/resources/scenes/en/51-youngs-slits.json`);
    await pupil.sees("waves/caption", /True scale/);
    await until(async () => await pupil.colourfulPixels() > 60_000);
    const before = await pupil.page.screenshot();
    await until(async () => Buffer.compare(await pupil.page.screenshot(), before) !== 0);
});

test("light interferes, and a hole throws its pattern", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=lab");
    await pupil.drop(`${root}/resources/scenes/en/69-star-spikes.json`);
    await until(async () => (await pupil.page.title()).startsWith("69-star"));
    // The beam is white, so the only colours on the bench are the pattern's faint rings.
    const {x, y, width, height} = await pupil.sees("bench");
    const bench = () => pupil.page.screenshot({clip: {x, y, width, height}});
    await until(async () => await pupil.colourfulPixels(await bench(), 25) > 1000);
    await pupil.drop(`${root}/resources/scenes/en/62-mach-zehnder.json`);
    await pupil.sees("detected", /reads 1, or 100%/);
});

test("a picture and a link from Ray Optics Simulation open", async t => {
    const link = String(await readFile(`${root}/tests/samples/links/ray-optics.txt`)).trim();
    const pupil = await (await newDevice(t, browser)).open(new URL(link).hash);
    await until(async () => (await pupil.page.title()).startsWith("Prüfung"));
    await pupil.drop(`${root}/docs/pictures/graded.jpg`);
    await pupil.sees("inspector/title", /Picture/);
});
