#pragma once

#include "optics/steps.h"

#include <QObject>

#include <functional>

namespace fanlight::platform {

/// False in a browser, or where FANLIGHT_ONE_THREAD is set.
[[nodiscard]] bool hasThreads();

/// Calls `advance` until it returns false, and then `finish`. `progress` follows each step.
struct Job {
    std::function<bool()> advance;
    std::function<std::optional<int>()> progress;
    std::function<void(int)> report;
    std::function<void()> finish;
};
void startJob(QObject* owner, const Job& job);

/// Takes the steps on another thread or, where there is none, in slices between this thread's
/// events. `then` gets the result, and `report` the progress, on this thread. It all stops if
/// `owner` goes.
template <class Result, class Then>
void runInBackground(QObject* owner, optics::Steps<Result> steps, Then then,
                     std::function<void(int)> report = {}) {
    // The copies share one coroutine.
    startJob(owner,
             {[steps]() mutable { return steps.advance(); }, [steps] { return steps.progress(); },
              std::move(report), [steps, then]() mutable { then(steps.finish()); }});
}

/// Calls `step` on this thread until it returns false. A browser does so later, in slices, and a
/// desktop at once.
void takeSteps(QObject* owner, const std::function<bool()>& step);

/// Calls a task for each number below `count`, on every core if there are threads, and waits for
/// them.
void forEachInParallel(int count, const std::function<void(int)>& task);

/// Gives an object a thread of its own, if there are threads, and deletes it at the end.
class WorkerThread {
public:
    explicit WorkerThread(QObject* worker);
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    /// Runs `action` on the worker's thread, and waits for it.
    void call(const std::function<void()>& action) const;

private:
    QObject* m_worker;
};

/// For heavy painting. QPainter hands each small fill to the thread pool, at great cost, unless it
/// is already running there.
void rasterise(const std::function<void()>& paint);

} // namespace fanlight::platform
