import {centreOf} from "./visitor.js";

/** Where a point of the puzzles' stage is on the screen. A tall screen has it on its side. */
export async function stagePixel(visitor, x, y) {
    const view = await visitor.sees("puzzleView");
    const middle = centreOf(view);
    const long = Math.max(view.width, view.height);
    const scale = Math.min(long / 6.5, Math.min(view.width, view.height) / 3.7);
    const [along, up] = [(x - 3.2) * scale, (y - 1.8) * scale];
    return long === view.width ? {x: middle.x + along, y: middle.y - up} :
                                 {x: middle.x + up, y: middle.y + along};
}

/** Drags the mirror of level 1 to its place. It then has to be turned to 135°. */
export async function placeMirror(visitor) {
    await visitor.drag(
        await visitor.reach("piece/mirror/white"), await stagePixel(visitor, 4.4, 2.6));
}
