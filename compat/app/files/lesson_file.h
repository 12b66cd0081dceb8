#pragma once

#include "app/classroom/formats/lesson_file.h"
#include "app/files/scene_file.h"

// Deprecated: new code should include the first header above.
namespace fanlight::files {

using chapters::FigureSetting;
using classroom::Lesson;
using classroom::lessonVersion, classroom::maxSlides, classroom::readLesson, classroom::writeLesson;
using classroom::Slide;

} // namespace fanlight::files
