#pragma once

#include "model/drawing/rasters.h"
#include "model/figure/apparatus.h"
#include "model/figure/catalogue.h"
#include "model/questions/exercise.h"
#include "model/scene/optical_form.h"
#include "model/scene/solid/shots.h"

// What figures and exercises are written with.
namespace fanlight::chapters {

using namespace model;
using namespace optics;
using enum LengthUnit;
using questions::Slip;
using scene::Span;

FANLIGHT_DECLARE_TR(fanlight::chapters);

} // namespace fanlight::chapters
