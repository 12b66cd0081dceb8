#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace fanlight::ui {

/// Does `work` on another thread, and gives its result to `then` on this one, unless `owner` has
/// gone. Qt 6.4's QFuture::then does not check that.
template <class Work, class Then>
void runErrand(QObject* owner, Work work, Then then) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, then] {
        watcher->deleteLater();
        then(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace fanlight::ui
