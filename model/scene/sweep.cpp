#include "model/scene/sweep.h"

#include "model/scene/angle_marks.h"
#include "model/scene/faults.h"
#include "model/scene/images/conjugates.h"
#include "model/scene/images/image_words.h"
#include "model/scene/measurement.h"

namespace fanlight::scene {
namespace {

constexpr int sweepSteps = 96;

QString nameOf(Quantity quantity) {
    const QStringList names{
        tr("Image distance v"), tr("Magnification"), tr("Angular magnification"),
        tr("Detected power"),   tr("Angle r"),       tr("Deviation")};
    return names.at(static_cast<int>(quantity));
}

std::vector<Quantity> quantitiesIn(const Document& document) {
    std::vector<Quantity> all;
    if (hasDetector(document))
        all.push_back(Quantity::DetectedPower);
    if (has<Object>(document))
        all.insert(all.end(), {Quantity::ImageDistance, Quantity::Magnification});
    if (has<Object>(document) && has<Eye>(document))
        all.push_back(Quantity::AngularMagnification);
    if (has<Laser>(document) || has<Beam>(document))
        all.insert(all.end(), {Quantity::Refraction, Quantity::Deviation});
    return all;
}

void describeObject(Fields& fields, Document& document, int index) {
    const auto imaging = buildImaging(document);
    const SceneImage* image = imaging->mainImage(index);
    const auto first = image != nullptr ? findFirstConjugates(*imaging, *image) : std::nullopt;
    if (!first || !first->u || imaging->isDistant(*image))
        return;
    // Either sign means the same place, so that it can be typed in either convention.
    fields.derivedLength("u", tr("Distance u"),
                         first->signedBy(document.display.signs).u.value_or(0),
                         [&part = document.parts[index], way = first->wayIn,
                          u = *first->u](double to) { part.shift(way * (u - std::abs(to))); });
    fields.choice("signs", tr("Sign convention"), document.display.signs,
                  "real-is-positive cartesian", {tr("Real is positive"), tr("Cartesian")});
}

/// A range that shows what the value does, around where it is now.
Sweep sweepOf(const Field& field, Quantity reading) {
    const model::Parameter& range = field.parameter;
    const double reach = roundSize(std::max(std::abs(field.value), 1e-3));
    if (range.id == u"axis")
        return {range.id, 0, 180, reading};
    if (range.unit == u"°")
        return {range.id, std::max(range.min, std::round(field.value) - 45),
                std::min(range.max, std::round(field.value) + 45), reading};
    if (range.unit == u"nm")
        return {range.id, 400, 700, reading};
    if (range.id == u"n")
        return {range.id, 1, 2.5, reading};
    if (range.id == u"x" || range.id == u"y")
        return {range.id, field.value - std::max(reach, 5.0), field.value + std::max(reach, 5.0),
                reading};
    return {range.id, std::max(range.min, field.value < 0 ? -2 * reach : 0),
            std::min(range.max, field.value < 0 ? 0 : 2 * reach), reading};
}

void describeGraph(Fields& fields, Document& document, Element& part) {
    std::vector<Field> values;
    std::ranges::copy_if(fields.list, std::back_inserter(values), [](const Field& it) {
        return it.isShown && it.text == nullptr && !it.parameter.counts() &&
               !it.parameter.id.startsWith(u"corner");
    });
    const std::vector<Quantity> readings = quantitiesIn(document);
    if (values.empty() || (readings.empty() && !part.sweep))
        return;
    const auto indexOf = [&](QStringView id) {
        return std::ranges::find(values, id, [](const Field& it) { return it.parameter.id; }) -
               values.begin();
    };
    std::ptrdiff_t usual = 0;
    for (const QString& id : {u"angle"_s, u"focalLength"_s, u"axis"_s, u"u"_s})
        usual = indexOf(id) < std::ssize(values) ? indexOf(id) : usual;
    fields.derived(model::toggle("graph", tr("Plot a graph"), false), part.sweep ? 1 : 0,
                   [&document, &part, readings, first = values.at(usual)](double on) {
                       for (Element& other : document.parts)
                           other.sweep.reset();
                       if (on != 0 && !readings.empty())
                           part.sweep = sweepOf(first, readings.front());
                   });
    if (!part.sweep)
        return;
    Sweep& sweep = *part.sweep;
    QStringList names;
    std::ranges::transform(readings, std::back_inserter(names), nameOf);
    if (!names.isEmpty())
        fields.derived(
            model::choice("graphReading", tr("Of"), names),
            static_cast<double>(std::ranges::find(readings, sweep.reading) - readings.begin()),
            [&sweep, readings](double to) {
                sweep.reading = readings.at(static_cast<std::size_t>(to));
            });
    names.clear();
    std::ranges::transform(values, std::back_inserter(names),
                           [](const Field& it) { return it.parameter.label; });
    const auto swept = indexOf(sweep.value);
    fields.derived(model::choice("graphValue", tr("Against"), names), static_cast<double>(swept),
                   [&sweep, values](double to) {
                       sweep = sweepOf(values.at(static_cast<std::size_t>(to)), sweep.reading);
                   });
    if (swept == std::ssize(values))
        return;
    for (const auto& [id, label, end] : {std::tuple(u"graphFrom"_s, tr("From"), &sweep.from),
                                         std::tuple(u"graphTo"_s, tr("To"), &sweep.to)}) {
        model::Parameter range = values[swept].parameter;
        range.id = id;
        range.label = label;
        fields.derived(range, *end, [end = end](double to) { *end = to; }).isLength =
            values[swept].isLength;
    }
}

std::optional<double> rayReadingOf(const Document& document, Quantity quantity) {
    optics::Imager imager(buildScene(document), 0.001);
    const auto rays = traceCentralRays(document, imager);
    if (rays.empty() || rays.front().size() < 2)
        return std::nullopt;
    const std::vector<optics::Segment>& ray = rays.front();
    if (quantity == Quantity::Deviation)
        return std::abs(degrees(
            optics::wrapped(angleOf(ray.back().direction) - angleOf(ray.front().direction))));
    // A ray that meets a face squarely is not bent there, so the first bend is the one meant.
    std::size_t bend = 1;
    while (bend + 1 < ray.size() && distance(ray[bend - 1].direction, ray[bend].direction) < 1e-6)
        ++bend;
    return degrees(angleFromNormal(imager.geometry(), ray[bend - 1], ray[bend].direction));
}

/// An axis for the readings, which leaves out the few that run off toward infinity.
model::Axis axisFor(std::vector<Vec2>& points) {
    std::vector<double> values;
    for (const Vec2 point : points)
        if (std::isfinite(point.y))
            values.push_back(point.y);
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const double usualLow = values[values.size() / 8];
    const double usualHigh = values[values.size() - 1 - values.size() / 8];
    const double slack = 1.5 * (usualHigh - usualLow) > 0 ? 1.5 * (usualHigh - usualLow)
                                                          : values.back() - values.front();
    const double low = std::min(0.0, std::max(values.front(), usualLow - slack));
    const double high = std::max(0.0, std::min(values.back(), usualHigh + slack));
    const double tick = high - low > 1e-12 ? roundSize((high - low) / 4) : 1;
    model::Axis axis{.min = std::floor(low / tick + 1e-6) * tick,
                     .max = std::max(std::ceil(high / tick - 1e-6), low < 0 ? 0.0 : 1.0) * tick,
                     .tickStep = tick};
    // No line joins the two branches of a curve across its asymptote.
    for (std::size_t i = 1; i < points.size(); ++i)
        if (points[i - 1].y * points[i].y < 0 &&
            std::abs(points[i].y - points[i - 1].y) > axis.max - axis.min)
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(i),
                          {points[i].x, std::nan("")});
    return axis;
}

} // namespace

std::vector<Field> listFields(Document& document, int part, int corner) {
    Fields all;
    if (document.parts[part].as<Object>() != nullptr)
        describeObject(all, document, part);
    std::ranges::move(document.parts[part].fields(corner), std::back_inserter(all.list));
    if (!document.waves.on)
        describeGraph(all, document, document.parts[part]);
    return std::move(all.list);
}

std::optional<double> readingOf(const Document& document, Quantity quantity) {
    if (quantity == Quantity::Refraction || quantity == Quantity::Deviation)
        return rayReadingOf(document, quantity);
    if (quantity == Quantity::DetectedPower) {
        const Measurement measured(document, true);
        return measured.readings.empty() || measured.ranOut()
                   ? std::nullopt
                   : std::optional(measured.readings.front().found.power);
    }
    const auto imaging = buildImaging(document);
    if (quantity == Quantity::AngularMagnification)
        return imaging->sightings().empty()
                   ? std::nullopt
                   : std::optional(measureApparentSize(*imaging, imaging->sightings().front())
                                       .magnification());
    const SceneImage* image = imaging->mainImage();
    if (image == nullptr || image->isAtInfinity)
        return std::nullopt;
    if (quantity == Quantity::Magnification)
        return image->magnification;
    const auto pair = findConjugates(*imaging, *image);
    return pair ? pair->signedBy(document.display.signs).v : std::nullopt;
}

std::vector<model::Readout> takeReadouts(Document document) {
    std::vector<model::Readout> readouts = listImageReadouts(document);
    document.limits.maxSegments = measuringBudget / 10;
    for (const Quantity quantity : quantitiesIn(document)) {
        const auto add = [&](const char* id, int decimals, const QString& unit) {
            readouts.push_back(model::measured(id, nameOf(quantity), readingOf(document, quantity),
                                               decimals, unit));
        };
        if (quantity == Quantity::DetectedPower)
            add("power", 3, {});
        else if (quantity == Quantity::Refraction)
            add("refraction", 1, u"°"_s);
        else if (quantity == Quantity::Deviation)
            add("deviation", 1, u"°"_s);
    }
    return readouts;
}

optics::Steps<std::optional<model::Plot>> plotSweep(Document document) {
    const auto part = std::ranges::find_if(document.parts,
                                           [](const Element& it) { return it.sweep.has_value(); });
    if (part == document.parts.end())
        co_return std::nullopt;
    const Sweep sweep = part->sweep.value_or(Sweep{});
    document.limits.maxSegments = measuringBudget / 10;
    const Document start = document;
    const std::vector<Field> fields =
        listFields(document, static_cast<int>(part - document.parts.begin()));
    const auto field =
        std::ranges::find(fields, sweep.value, [](const Field& it) { return it.parameter.id; });
    if (field == fields.end() || !field->store || field->parameter.counts() ||
        sweep.from == sweep.to)
        co_return std::nullopt;

    const QString length = document.unit ? symbolOf(*document.unit) : QString();
    model::Plot plot{.x = {titleWithUnit(field->parameter.label,
                                         field->isLength ? length : field->parameter.unit),
                           std::min(sweep.from, sweep.to), std::max(sweep.from, sweep.to)}};
    if (field->parameter.unit == u"°")
        plot.x = {field->parameter.label, plot.x.min, plot.x.max, u"°"_s,
                  15 * std::floor((plot.x.max - plot.x.min) / 90)};
    if (const auto now = readingOf(document, sweep.reading))
        plot.dots.push_back({{field->value, *now}, Role::Accent});
    const Element original = *part;
    std::vector<Vec2> points;
    for (int step = 0; step <= sweepSteps; ++step) {
        const double value = optics::mix(plot.x.min, plot.x.max, 1.0 * step / sweepSteps);
        // The field refers to the part where it lies, so the part is put back in the same place.
        *part = original;
        field->edit(std::clamp(value, field->parameter.min, field->parameter.max));
        const auto reading =
            findFault(document, start) ? std::nullopt : readingOf(document, sweep.reading);
        points.push_back({value, reading.value_or(std::nan(""))});
        co_yield {};
    }
    plot.y = axisFor(points);
    // A distance may run off to infinity, but a power's sharp peaks are what its graph is for.
    if (sweep.reading == Quantity::DetectedPower)
        for (const Vec2 point : points)
            if (point.y > plot.y.max)
                plot.y = {.min = plot.y.min, .max = roundSize(0.999 * point.y) * 1.05};
    plot.y.title =
        titleWithUnit(nameOf(sweep.reading), sweep.reading == Quantity::ImageDistance ? length
                                             : sweep.reading >= Quantity::Refraction  ? u"°"_s
                                                                                      : QString());
    plot.series.push_back({.points = std::move(points), .style = {.ink = Role::S}});
    co_return plot;
}

} // namespace fanlight::scene
