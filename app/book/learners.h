#pragma once

#include "app/platform/settings.h"
#include "model/questions/mastery.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::book {

/// The people who learn on this device. Each has their own levels, answers and exercises.
class Learners : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Book")
    /// It is empty until the present learner has given one.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Everyone else who has a name.
    Q_PROPERTY(QStringList others READ others NOTIFY changed)

public:
    Learners(platform::Settings& settings, QObject* parent)
        : QObject(parent), m_settings(settings) {}

    [[nodiscard]] QString name() const { return nameOf(current()); }
    [[nodiscard]] QStringList others() const;
    /// Where the present learner's value is kept in the settings.
    [[nodiscard]] QString keyFor(const char* group, const QString& id) const;

    [[nodiscard]] model::Mastery masteryOf(const model::Skill& skill) const;
    void noteTry(const model::Exercise& exercise, bool isRight);

    /// Names the present learner or, if someone here has that name, turns to them. Returns why it
    /// cannot, or nothing.
    Q_INVOKABLE QString giveName(const QString& typed);
    /// Turns to a learner who has no name yet.
    Q_INVOKABLE void makeWay();
    /// Takes the present learner's name and work off this device.
    Q_INVOKABLE void forget();

signals:
    /// Another learner has taken over.
    void turned();
    void changed();

private:
    [[nodiscard]] int current() const;
    [[nodiscard]] QString nameOf(int learner) const;
    void turnTo(int learner);

    platform::Settings& m_settings;
};

} // namespace fanlight::book
