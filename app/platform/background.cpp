#include "app/platform/background.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QThread>
#include <QTimer>

#include <atomic>

#if QT_CONFIG(thread)
#include <QSemaphore>
#include <QThreadPool>
#endif

namespace fanlight::platform {

namespace {

constexpr std::chrono::nanoseconds slice = std::chrono::milliseconds(8);

/// Work that somebody is waiting for `isUrgent`, and takes a longer slice of its own.
void runInSlices(QObject* owner, const Job& job, bool isUrgent = false) {
    // Qt runs all the timers that are due in one go, so the jobs share the slice.
    static int running = 0;
    auto* timer = new QTimer(owner);
    ++running;
    QObject::connect(timer, &QObject::destroyed, [] { --running; });
    QObject::connect(timer, &QTimer::timeout, timer, [timer, job, isUrgent] {
        for (const QDeadlineTimer end(isUrgent ? 2 * slice : slice / running, Qt::PreciseTimer);
             job.advance();) {
            if (const std::optional<int> progress = job.progress(); progress && job.report)
                job.report(*progress);
            if (end.hasExpired())
                return;
        }
        // Finishing may destroy the owner.
        timer->stop();
        timer->setParent(nullptr);
        timer->deleteLater();
        job.finish();
    });
    timer->start(0);
}

#if QT_CONFIG(thread)
void runOnThread(QObject* owner, const Job& job) {
    // Painting waits on the global pool, so long work has a pool of its own.
    static QPointer<QThreadPool> shared;
    if (!shared) {
        shared = new QThreadPool(QCoreApplication::instance());
        shared->setMaxThreadCount(8);
    }
    // The ticket goes with the owner, and its going stops the work.
    const QPointer ticket = new QObject(owner);
    const auto wanted = std::make_shared<std::atomic_bool>(true);
    QObject::connect(ticket, &QObject::destroyed, [wanted] { *wanted = false; });
    shared->start([pool = shared.get(), job, ticket, wanted] {
        while (*wanted && job.advance())
            if (const std::optional<int> progress = job.progress(); progress && job.report)
                QMetaObject::invokeMethod(pool, [job, ticket, reported = *progress] {
                    if (ticket)
                        job.report(reported);
                });
        QMetaObject::invokeMethod(pool, [job, ticket] {
            if (!ticket)
                return;
            delete ticket;
            job.finish();
        });
    });
}
#endif

} // namespace

bool hasThreads() {
    return QT_CONFIG(thread) && !qEnvironmentVariableIsSet("FANLIGHT_ONE_THREAD");
}

void startJob(QObject* owner, const Job& job) {
#if QT_CONFIG(thread)
    if (hasThreads())
        return runOnThread(owner, job);
#endif
    runInSlices(owner, job);
}

void takeSteps(QObject* owner, const std::function<bool()>& step) {
    if (!hasThreads())
        return runInSlices(owner, {step, [] { return std::nullopt; }, {}, [] {}}, true);
    while (step()) {
    }
}

void forEachInParallel(int count, const std::function<void(int)>& task) {
    std::atomic_int next = 0;
    const auto work = [&] {
        for (int i = next++; i < count; i = next++)
            task(i);
    };
#if QT_CONFIG(thread)
    // The caller works too, and takes only the helpers that are free, so it never waits for a turn.
    static QThreadPool pool;
    QSemaphore done;
    int helpers = 0;
    while (hasThreads() && helpers + 1 < std::min(count, QThread::idealThreadCount()) &&
           pool.tryStart([&] {
               work();
               done.release();
           }))
        ++helpers;
    work();
    done.acquire(helpers);
#else
    work();
#endif
}

WorkerThread::WorkerThread(QObject* worker) : m_worker(worker) {
    if (!hasThreads())
        return;
    auto* thread = new QThread;
    worker->moveToThread(thread);
    QObject::connect(thread, &QThread::finished, worker, &QObject::deleteLater);
    thread->start();
}

WorkerThread::~WorkerThread() {
    if (m_worker->thread() == QThread::currentThread()) {
        delete m_worker;
        return;
    }
    const std::unique_ptr<QThread> thread(m_worker->thread());
    thread->quit();
    thread->wait();
}

void WorkerThread::call(const std::function<void()>& action) const {
    const bool here = m_worker->thread() == QThread::currentThread();
    QMetaObject::invokeMethod(m_worker, action,
                              here ? Qt::DirectConnection : Qt::BlockingQueuedConnection);
}

void rasterise(const std::function<void()>& paint) {
#if QT_CONFIG(thread)
    QSemaphore done;
    QThreadPool::globalInstance()->start([&] {
        paint();
        done.release();
    });
    done.acquire();
#else
    paint();
#endif
}

} // namespace fanlight::platform
