// Drags a figure or a part of the lab, and measures what each move costs the page's main thread.
import {setTimeout as pause} from "node:timers/promises";
import {deflateSync} from "node:zlib";

import {centreOf} from "../tests/web/visitor.js";

export const chromebook = {
    width: 1180,
    height: 820,
    deviceScaleFactor: 2
};

const prisms = [0, 1, 2, 3, 4, 5].map(i => ({
                                          type: "prism",
                                          at: [4 * Math.floor(i / 3) - 2, 3 * (i % 3 - 1)],
                                          angle: 17 * i - 30,
                                          side: 2,
                                          material: "N-SF11"
                                      }));
const lasers = [-2, -1, 0, 1, 2].map(i => ({type: "laser", at: [-7, 1.6 * i + 0.1], angle: 0}));

/** Each has a part in the middle of its view. */
export const labScenes = {
    "lab/prism": {objects: [prisms[1], lasers[2]]},
    "lab/lasers": {objects: [...prisms, ...lasers]},
    "lab/diagram": {objects: [...prisms, ...lasers], display: {diagram: true}}
};

async function takePart(visitor, scene) {
    const view = {min: [-10, -5], max: [6, 5]};
    const file = JSON.stringify({format: "fanlight-scene", version: 2, unit: "cm", view, ...scene});
    await visitor.go(`#data=${deflateSync(file).toString("base64url")}&v=1`);
    await visitor.sees("bench");
    await pause(600);
    const from = centreOf(await visitor.sees("bench"));
    await visitor.page.mouse.move(from.x, from.y);
    await visitor.page.mouse.down();
    return step => ({x: from.x + 25 * Math.sin(0.4 * step), y: from.y + 25 * Math.cos(0.4 * step)});
}

/**
 * Presses on something, and returns a function that gives the place of each move. It returns
 * nothing if the site has no such figure.
 */
export async function startDrag(visitor, name) {
    if (name in labScenes) return takePart(visitor, labScenes[name]);
    await visitor.go(`#figure=${name}&v=1`);
    await visitor.sees("next");
    await pause(300);
    // One about an earlier link would lie over the sliders.
    if (await visitor.find("notice/dismiss")) await visitor.press("notice/dismiss");
    const card = await visitor.find(`figure/${name}`);
    if (!card) return undefined;
    const items = await visitor.items();
    const slider = items.find(
        item => /^control\/[^/]+$/.test(item.name) && item.text === "" && item.width > 80 &&
            item.y > card.y);
    const from = centreOf(slider ?? card);
    const reach = slider ? 0.3 * slider.width : 60;
    await visitor.page.mouse.move(from.x, from.y);
    await visitor.page.mouse.down();
    return step => ({x: from.x + reach * Math.sin(0.7 * step + 0.3), y: from.y});
}

/** Escape takes a drag in the lab back, so that no question about saving follows. */
export async function endDrag(visitor) {
    await visitor.page.keyboard.press("Escape");
    await visitor.page.mouse.up();
}

/** In milliseconds of CPU time. Chromium takes one move for each frame. */
export async function dragCost(visitor, placeOf, moves) {
    const session = await visitor.page.createCDPSession();
    await session.send("Performance.enable");
    const spent = async () => (await session.send("Performance.getMetrics"))
                                  .metrics.find(metric => metric.name === "ThreadTime")
                                  .value;
    let step = 0;
    const move = async () => {
        const {x, y} = placeOf(++step);
        await visitor.page.mouse.move(x, y);
    };
    while (step < moves / 2) await move();
    const start = await spent();
    for (let left = moves; left > 0; --left) await move();
    const cost = 1000 * (await spent() - start) / moves;
    await session.detach();
    return cost;
}
