#include "app/ui/puzzle/endless.h"

#include "app/puzzle/generator.h"

#include <QRandomGenerator>
#include <QtConcurrentRun>

namespace fanlight::ui {

Endless::Endless(QObject* parent)
    : QObject(parent), m_seed(QString::number(QRandomGenerator::global()->bounded(10'000))) {
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, [this](int rejected) {
        if (m_working && rejected > 0)
            report(true, tr("Laying out a level. Rejected for a shortcut: %1").arg(rejected));
    });
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (!m_working || m_work.isCanceled())
            return;
        report(false, {});
        emit ready(m_work.result());
    });
}

void Endless::generate() {
    cancel();
    bool valid = false;
    const std::uint64_t seed = m_seed.toULongLong(&valid);
    if (!valid)
        return report(false, tr("The seed must be a whole number, from 0 up, in digits alone."));
    report(true, tr("Laying out a level."));
    const QString title = tr("Seed %1, salt %2").arg(seed).arg(m_salt);
    m_work.setFuture(
        QtConcurrent::run([seed, title, salt = m_salt](QPromise<files::LevelFile>& promise) {
            const auto level = puzzle::generate(seed, salt, [&](int rejected) {
                promise.setProgressValue(rejected);
                return !promise.isCanceled();
            });
            if (level)
                promise.addResult(
                    files::LevelFile{.level = *level, .title = title, .origin = {{seed, salt}}});
        }));
}

void Endless::generateNext() {
    m_seed = QString::number(m_seed.toULongLong() + 1);
    generate();
}

void Endless::cancel() {
    m_work.cancel();
    report(false, {});
}

void Endless::report(bool working, const QString& status) {
    m_working = working;
    m_status = status;
    emit changed();
}

} // namespace fanlight::ui
