#pragma once

#include "model/figure/figure.h"
#include "model/scene/document.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// A figure or a scene as it stands, to be exported, added to a lesson or opened in the lab.
struct Subject {
    Q_GADGET
    QML_ANONYMOUS

public:
    model::Exhibit content = scene::Document();

    friend bool operator==(const Subject&, const Subject&) = default;

    [[nodiscard]] QString title() const {
        const auto* setting = std::get_if<model::FigureSetting>(&content);
        return setting != nullptr ? setting->figure->title
                                  : std::get<scene::Document>(content).title;
    }
};

} // namespace fanlight::kit
