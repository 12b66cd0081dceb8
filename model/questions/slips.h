#pragma once

#include "model/text/words.h"

namespace fanlight::questions {

/// Inside a class, call it as questions::tr, or lupdate files the text under the class's name.
FANLIGHT_DECLARE_TR(fanlight::questions);

/// A mistake that many pupils make.
enum class Slip : std::uint8_t {
    None,
    // In any ray.
    NoSource,
    Unfinished,
    Backwards,
    SolidVirtual,
    FromSurface,
    BentInAir,
    ThroughSolid,
    // At a mirror, or a face of some glass.
    UnequalAngles,
    NoBend,
    WrongWay,
    PastNormal,
    Escapes,
    BentHeadOn,
    WrongAngle,
    // At a lens, or a curved mirror.
    BentAtFocus,
    CentralRayBent,
    WrongFocus,
    WrongBend,
    // In the rest of a drawing.
    CrookedNormal,
    StrayDashes,
    ImageOnGlass,
    ImageAtFocus,
    ImageWrongWayUp,
    ImageMisplaced,
    NoSuchImage,
    RealOrVirtual,
    UprightOrInverted,
    LargerOrSmaller,
    // In a number.
    Sign,
    WrongOperation,
    PowerOfTen,
    Reciprocal,
    InRadians,
    IndexUpsideDown,
    LossesAdded,
    Doubled,
    Halved,
};

struct SlipWords {
    const char* id = ""; ///< What commands print.
    QString name;        ///< For a teacher's list.
    QString hint;        ///< For the pupil. It never gives the answer.
};

[[nodiscard]] SlipWords describe(Slip slip);

} // namespace fanlight::questions
