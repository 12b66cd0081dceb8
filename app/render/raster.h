#pragma once

#include <functional>

namespace fanlight::render {

/// Runs painting into a QImage, and waits for it. From any thread outside its pool, Qt hands every
/// few dozen spans of a fill to that pool, and the handing over costs far more than the fill.
void rasterise(const std::function<void()>& paint);

} // namespace fanlight::render
