#include "model/questions/slips.h"

namespace fanlight::questions {

SlipWords describe(Slip slip) {
    using enum Slip;
    switch (slip) {
    case None: break;
    case NoSource:
        return {"no-source", tr("A ray that comes from nowhere"),
                tr("Light does not come from here in this direction. Start each ray where the "
                   "light starts, or carry on from the end of another ray.")};
    case Unfinished:
        return {"unfinished", tr("A ray that stops too soon"),
                tr("This ray stops too soon. Carry it on past the surface, far enough to show "
                   "which way it goes.")};
    case Backwards:
        return {"backwards", tr("An arrow that points the wrong way"),
                tr("The arrow points the wrong way. Light travels away from the object or the "
                   "lamp, and into an eye, never out of one. Draw the ray in the direction that "
                   "the light goes.")};
    case SolidVirtual:
        return {"solid-virtual-ray", tr("A virtual ray drawn solid"),
                tr("No light really goes along this line. It only seems to come from there. Draw a "
                   "virtual ray with dashes.")};
    case FromSurface:
        return {"angle-from-surface", tr("An angle measured from the surface"),
                tr("This angle has been measured from the surface. Measure every angle from the "
                   "normal, which is at 90° to the surface.")};
    case BentInAir:
        return {"bent-in-air", tr("A bend where there is no surface"),
                tr("There is no surface here to turn the ray. Light goes straight on until it "
                   "meets one.")};
    case ThroughSolid:
        return {"through-solid", tr("A ray through a mirror or a screen"),
                tr("Light cannot get through here. A mirror sends a ray back, and a screen or a "
                   "wall stops it.")};
    case UnequalAngles:
        return {"unequal-angles", tr("Unequal angles in a reflection"),
                tr("In a reflection the two angles are equal. Draw the normal here, and make the "
                   "angle of reflection the same as the angle of incidence.")};
    case NoBend:
        return {"no-bend", tr("No bend"),
                tr("This ray goes straight on, but it should change direction here. Only a ray "
                   "along a normal, or through the centre of a lens, does not bend.")};
    case WrongWay:
        return {
            "wrong-way", tr("Bent the wrong way"),
            tr("This ray bends the wrong way. Light bends toward the normal where it slows down, "
               "as it does going into glass. It bends away from the normal where it speeds up.")};
    case PastNormal:
        return {"past-normal", tr("Bent past the normal"),
                tr("This ray has bent too far. A refracted ray always goes on to the other side of "
                   "the normal from the incident ray.")};
    case Escapes:
        return {"escapes", tr("Escapes beyond the critical angle"),
                tr("Compare the angle of incidence here with the critical angle. Beyond the "
                   "critical angle no light gets out, and all of it is reflected.")};
    case BentHeadOn:
        return {"bent-head-on", tr("A bend in a ray along the normal"),
                tr("This ray arrives along the normal. Its speed changes, but its direction does "
                   "not.")};
    case WrongAngle:
        return {"wrong-angle", tr("The wrong angle of refraction"),
                tr("This ray bends the right way, but by the wrong amount. Measure the angle of "
                   "incidence from the normal, and use Snell's law.")};
    case BentAtFocus:
        return {"bent-at-focus", tr("Bent at F, and not at the lens"),
                tr("F is only a point in the air, so nothing there can bend a ray. The ray bends "
                   "at the lens, and then goes straight on.")};
    case CentralRayBent:
        return {"central-ray-bent", tr("The central ray is bent"),
                tr("This ray goes through the centre of the lens, where the two faces are "
                   "parallel. It carries straight on.")};
    case WrongFocus:
        return {"wrong-focus", tr("The wrong focus"), tr("Check which focus this ray uses.")};
    case WrongBend:
        return {"wrong-bend", tr("The wrong direction after a lens or a curved mirror"),
                tr("The ray would not leave in this direction. Choose a ray whose path you know: "
                   "parallel to the axis, to the centre, or in line with F.")};
    case CrookedNormal:
        return {
            "crooked-normal", tr("A normal that is not at 90°"),
            tr("A normal is at 90° to the surface, at the point where the ray meets the surface.")};
    case StrayDashes:
        return {"stray-dashes", tr("Dashes that are out of line"),
                tr("A virtual ray is exactly in line with a real ray. Lay your ruler along the ray "
                   "that leaves, and follow it backwards.")};
    case ImageOnGlass:
        return {"image-on-glass", tr("The image on the glass"),
                tr("The image is not on the surface. It is where the rays that leave meet, or "
                   "where they seem to come from.")};
    case ImageAtFocus:
        return {"image-at-focus", tr("The image at F"),
                tr("Only something very far away has its image at F. Find where your rays from the "
                   "top of the object cross, or where their dashes cross.")};
    case ImageWrongWayUp:
        return {"image-wrong-way-up", tr("The image the wrong way up"),
                tr("The image is in the right place, but the wrong way up. Its top is where the "
                   "rays from the top of the object meet, or seem to meet.")};
    case ImageMisplaced:
        return {"image-misplaced", tr("The image in the wrong place"),
                tr("The image is not here. Follow two rays from one point of the object. The image "
                   "of that point is where they cross, or where they seem to come from.")};
    case NoSuchImage:
        return {"no-such-image", tr("An image where there is none"),
                tr("These rays do not meet, and do not seem to come from one point. So there is no "
                   "image to draw.")};
    case RealOrVirtual:
        return {"real-or-virtual", tr("Real and virtual confused"),
                tr("Do the rays really meet at the image? If they do, it is real. If they only "
                   "seem to come from it, it is virtual.")};
    case UprightOrInverted:
        return {"upright-or-inverted", tr("Upright and inverted confused"),
                tr("Look at which way up the image is. An inverted image has its top on the other "
                   "side of the axis from the top of the object.")};
    case LargerOrSmaller:
        return {"larger-or-smaller", tr("The wrong size of image"),
                tr("Compare the height of the image with the height of the object. For one lens or "
                   "mirror, the one that is further from it is the larger.")};
    case Sign:
        return {"sign", tr("The right size, with the wrong sign"),
                tr("The size is right, but the sign is not. Check the order of each subtraction, "
                   "and what a negative answer would mean.")};
    case WrongOperation:
        return {"wrong-operation", tr("Added in place of subtracted, or the other way round"),
                tr("Check how you rearranged the equation. A term changes its sign when it moves "
                   "to the other side.")};
    case PowerOfTen:
        return {"power-of-ten", tr("Out by a power of ten"),
                tr("The digits are right, but the answer is out by a power of ten. Check each "
                   "unit, and the unit that the answer needs. For a percentage, multiply by 100.")};
    case Reciprocal:
        return {"reciprocal", tr("One over the right answer"),
                tr("That is one over the answer. Check that you divided the right way round, and "
                   "that you took the last step.")};
    case InRadians:
        return {"radians", tr("Radians in place of degrees"),
                tr("Your calculator seems to be working in radians. Set it to degrees.")};
    case IndexUpsideDown:
        return {"index-upside-down", tr("The index upside down"),
                tr("The refractive index seems to be upside down. Ask first whether the answer "
                   "should be larger or smaller, and then whether to multiply or to divide.")};
    case LossesAdded:
        return {"losses-added", tr("Losses added, and not multiplied"),
                tr("You have added up the losses. Each one takes its share only of the light that "
                   "is left, so multiply the shares that get through.")};
    case Doubled:
        return {"doubled", tr("Twice the right answer"),
                tr("That is twice the answer. Look for a step where something is halved.")};
    case Halved:
        return {
            "halved", tr("Half the right answer"),
            tr("That is half of the answer. Check whether something must be doubled, or squared.")};
    }
    return {};
}

} // namespace fanlight::questions
