#pragma once

#include "app/platform/settings.h"
#include "model/figure/figure.h"

namespace fanlight::kit {

/// A practical's readings, by the pupil's number that they were taken under. Each number has its
/// own unknown, so readings never pass from one to another.
class Logbook {
public:
    explicit Logbook(const model::Figure& figure) : m_figure(figure) {}

    /// From now on the readings outlast the program.
    void keepIn(platform::Settings& settings) { m_settings = &settings; }

    /// Writes down the number and its readings.
    void note(const model::Values& values);
    /// The same values under another number, with that number's readings.
    [[nodiscard]] model::Values turnTo(int pupil, model::Values values);
    /// The same values with the reader's own number and readings, where they have none themselves.
    [[nodiscard]] model::Values withOwnWork(model::Values values) const;

private:
    [[nodiscard]] QString keyFor(const QString& page) const;
    [[nodiscard]] QVariant read(const QString& page) const;
    void write(const QString& page, const QVariant& value);
    [[nodiscard]] QVariantMap readingsIn(const model::Values& values) const;
    [[nodiscard]] model::Values withReadings(model::Values values) const;

    const model::Figure& m_figure;
    platform::Settings* m_settings = nullptr;
    QVariantMap m_pages; ///< It stands in for the settings when there are none.
};

} // namespace fanlight::kit
