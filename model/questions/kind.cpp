#include "model/questions/kind.h"

namespace fanlight::questions {

namespace {

std::vector<const Kind*>& listedKinds() {
    static std::vector<const Kind*> all;
    return all;
}

} // namespace

Kind::Kind(const Traits& traits) noexcept : Traits(traits) {
    std::vector<const Kind*>& all = listedKinds();
    all.insert(std::ranges::upper_bound(all, number, {}, &Kind::number), this);
}

const std::vector<const Kind*>& allKinds() {
    return listedKinds();
}

const Kind& kindNamed(QAnyStringView name) {
    const auto isIt = [name](const Kind* kind) { return name == QLatin1StringView(kind->name); };
    return *allKinds().at(std::ranges::find_if(allKinds(), isIt) - allKinds().begin());
}

const Kind& readKind(const files::JsonNode& node) {
    QStringList names;
    for (const Kind* kind : allKinds())
        if (!kind->words().title.isEmpty())
            names.append(QLatin1StringView(kind->name));
    return kindNamed(names[node.choice(names)]);
}

} // namespace fanlight::questions
