#include "model/scene/material.h"

#include "optics/refraction.h"

namespace fanlight::scene {

namespace {

/// A maker's glass is known by its name, unless it has an everyday one too.
QString everydayName(const QString& name) {
    return QHash<QString, QString>{{QStringLiteral("water"), scene::tr("Water")},
                                   {QStringLiteral("fused-silica"), scene::tr("Fused silica")},
                                   {QStringLiteral("acrylic"), scene::tr("Acrylic")},
                                   {QStringLiteral("N-BK7"), scene::tr("Crown, N-BK7")},
                                   {QStringLiteral("F2"), scene::tr("Flint, F2")},
                                   {QStringLiteral("N-SF11"), scene::tr("Dense flint, N-SF11")},
                                   {QStringLiteral("diamond"), scene::tr("Diamond")}}
        .value(name, name);
}

} // namespace

void Material::describe(Fields& fields) {
    std::vector<const optics::NamedMaterial*> catalogue;
    QStringList words;
    const auto offer = [&](const optics::NamedMaterial& known) {
        catalogue.push_back(&known);
        words.append(QLatin1StringView(known.name.data(), std::ssize(known.name)));
    };
    std::ranges::for_each(optics::realMaterials(), offer);
    // A file has either a name, or an object that holds these fields.
    Fields own = fields.inner({});
    if (const auto node = fields.input("material", Need::Required)) {
        const bool named = node->isText() || !node->exists();
        measured =
            node->isText()
                ? optics::findMaterial(node->textOr({}, maxTextLength).toUpper().toStdString())
                : nullptr;
        if (named && measured == nullptr)
            measured = catalogue[node->choice(words)];
        own.source = named ? std::nullopt : node;
    }
    // The rest of Schott's glasses are too many to list, so only the one in use is.
    if (measured != nullptr && std::ranges::count(catalogue, measured) == 0)
        offer(*measured);
    Gradient::describeValue(own, "n", scene::tr("Index"), index, {minIndex, 100}, Need::Required,
                            gradient.index);
    own.number("dispersion", scene::tr("Dispersion"), dispersion, {-10, 10, 0.001, "µm²"});
    Gradient::describeValue(own, "absorption", scene::tr("Absorption"), absorption, {0, 1e6},
                            Need::Optional, gradient.absorption)
        .isPerLength = !gradient.absorption;
    gradient.describeAxes(own);
    own.toggle("negative", scene::tr("Negative index"), isNegative);
    own.omitUnless("negative", isNegative);
    const auto chosen =
        static_cast<int>(std::ranges::find(catalogue, measured) - catalogue.begin());

    QStringList names;
    std::ranges::transform(words, std::back_inserter(names), everydayName);
    names.append(scene::tr("Your own"));
    fields.derived(
        model::choice("material", scene::tr("Material"), names), chosen,
        [this, catalogue](double to) {
            const optics::Material before = optical();
            const auto place = static_cast<std::size_t>(to);
            measured = place < catalogue.size() ? catalogue[place] : nullptr;
            if (measured != nullptr) {
                gradient = {};
                isNegative = false;
                return;
            }
            if (isGraded())
                return;
            // A material of one's own starts as a fit to the one that it replaces.
            constexpr double spread = 1 / (0.4861 * 0.4861) - 1 / (0.6563 * 0.6563);
            index = std::round(1e4 * before.indexAt(optics::sodiumD)) / 1e4;
            dispersion =
                std::round(1e5 * (before.indexAt(486.1) - before.indexAt(656.3)) / spread) / 1e5;
        });
    fields.output("material",
                  measured == nullptr ? QJsonValue(fields.adopt(std::move(own))) : words[chosen]);
    fields.toggle("reflects", scene::tr("Partial reflection"), reflects);
    tint.describe(fields, "tint", scene::tr("Tint"), scene::tr("None"));
    fields.length("tintDepth", scene::tr("Over a depth of"), tintDepth).isShown = !tint.isWhite();
    fields.omitUnless("tintDepth", !tint.isWhite());
}

bool Material::operator==(const Material& other) const {
    const auto valuesOf = [](const Material& it) {
        // A depth with no tint is not saved, so it makes no difference.
        return std::tuple(it.measured, it.index, it.dispersion, it.absorption, it.reflects,
                          it.isNegative, it.tint.isWhite() ? 0 : it.tintDepth);
    };
    return tint == other.tint && gradient == other.gradient && valuesOf(*this) == valuesOf(other);
}

optics::Material Material::optical() const {
    if (measured == nullptr)
        return {gradient.index ? optics::Cauchy{} : optics::Cauchy{index, dispersion},
                gradient.absorption ? 0 : absorption};
    return measured->material;
}

void Material::addTo(optics::Scene& scene, const Shape& shape) const {
    optics::Glass glass{shape, optical(), reflects};
    if (!tint.isWhite()) {
        // The absorption is a logarithm of the share, so it needs more points than the share has.
        const optics::Spectrum passed = tint.spectrum();
        std::vector<Vec2>& absorption = glass.tint.emplace().points;
        for (int nm = shortestWavelength; nm <= longestWavelength; ++nm)
            absorption.push_back({1.0 * nm, -std::log(std::max(passed.at(nm), 1e-6)) / tintDepth});
    }
    glass.isNegative = isNegative;
    if (isGraded())
        glass.grading = gradient.optical(dispersion);
    scene.bodies.emplace_back(std::move(glass));
}

void Material::draw(const Canvas& canvas, const Shape& shape) const {
    if (!tint.isWhite())
        canvas.diagram.path(pathOf(shape, canvas.pixel),
                            {.ink = tint.hue(), .width = 0, .fill = 0.16});
    gradient.draw(canvas, shape);
    if (!canvas.inked)
        return;
    const double density = std::clamp(yellowIndex() - 1, 0.0, 1.4);
    canvas.diagram.path(pathOf(shape, canvas.pixel),
                        {.ink = Role::Glass, .width = 1.5, .fill = 0.01 + 0.2 * density});
}

std::optional<Fault> Material::fault() const {
    for (const double wavelength : {shortestWavelength, longestWavelength})
        if (optical().indexAt(wavelength) < minIndex)
            return Fault{"material", scene::tr("its dispersion takes the index below %L1 at %L2 nm")
                                         .arg(minIndex)
                                         .arg(wavelength)};
    return std::nullopt;
}

QStringList Material::facts() const {
    if (gradient.index)
        return {scene::tr("Its formula may use x, y, and the wavelength lambda in nm. The glass is "
                          "shaded more where its index is higher")};
    QStringList facts{scene::tr("Index %1 at 589 nm")
                          .arg(model::number(isNegative ? -yellowIndex() : yellowIndex(), 4))};
    if (const auto critical = optics::criticalAngle(yellowIndex(), 1))
        facts.append(scene::tr("Critical angle %1 in air").arg(model::inDegrees(*critical)));
    facts.append(measured == nullptr
                     ? scene::tr("For graded glass, type an index such as 1.5 − 0.01 y²")
                     : scene::tr("Its index was measured from %L1 to %L2 nm")
                           .arg(measured->shortestMeasured)
                           .arg(measured->longestMeasured));
    return facts;
}

} // namespace fanlight::scene
