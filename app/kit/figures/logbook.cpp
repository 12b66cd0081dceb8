#include "app/kit/figures/logbook.h"

namespace fanlight::kit {

using model::Parameter, model::Values;

const platform::DeclaredSettings logbookSettings("readings");

namespace {

bool holdsReading(const Parameter& parameter) {
    return parameter.isKept && parameter.id != u"pupil";
}

QString pageOfPupil(const Values& values) {
    return QString::number(values.whole("pupil"));
}

} // namespace

QString Logbook::keyFor(const QString& page) const {
    return u"readings/%1.%2"_s.arg(m_figure.id, page);
}

QVariant Logbook::read(const QString& page) const {
    return m_settings != nullptr ? m_settings->value(keyFor(page)) : m_pages.value(page);
}

void Logbook::write(const QString& page, const QVariant& value) {
    if (m_settings != nullptr)
        m_settings->store(keyFor(page), value);
    else
        m_pages[page] = value;
}

QVariantMap Logbook::readingsIn(const Values& values) const {
    QVariantMap readings;
    for (const Parameter& each : m_figure.parameters)
        if (holdsReading(each) && values[each.id] != each.initial)
            readings[each.id] = values[each.id];
    return readings;
}

Values Logbook::withReadings(Values values) const {
    const QVariantMap readings = read(pageOfPupil(values)).toMap();
    for (const Parameter& each : m_figure.parameters)
        if (const double value = readings.value(each.id).toDouble(); holdsReading(each))
            values.set(each.id, std::isfinite(value) ? value : each.initial);
    return values;
}

void Logbook::note(const Values& values) {
    if (!m_figure.isPractical)
        return;
    const QVariantMap readings = readingsIn(values);
    write(pageOfPupil(values), readings.isEmpty() ? QVariant() : readings);
    write(u"pupil"_s, values.whole("pupil"));
}

Values Logbook::turnTo(int pupil, Values values) {
    // Readings that came with a link or a slide have not been written down yet.
    if (!read(pageOfPupil(values)).isValid())
        note(values);
    values.set("pupil", pupil);
    write(u"pupil"_s, values.whole("pupil"));
    return withReadings(values);
}

Values Logbook::withOwnWork(Values values) const {
    if (!m_figure.isPractical || !readingsIn(values).isEmpty())
        return values;
    if (values["pupil"] == Values(m_figure.parameters)["pupil"])
        values.set("pupil", read(u"pupil"_s).toInt());
    return withReadings(values);
}

} // namespace fanlight::kit
