#include "app/render/raster.h"

#include <QSemaphore>
#include <QThreadPool>

namespace fanlight::render {

void rasterise(const std::function<void()>& paint) {
    QSemaphore done;
    QThreadPool::globalInstance()->start([&] {
        paint();
        done.release();
    });
    done.acquire();
}

} // namespace fanlight::render
