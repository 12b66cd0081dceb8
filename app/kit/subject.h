#pragma once

#include "app/scene/document.h"
#include "chapters/figure/figure.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// A figure or a scene as it stands, to be exported, added to a lesson or opened in the lab.
struct Subject {
    Q_GADGET
    QML_ANONYMOUS

public:
    std::variant<chapters::FigureSetting, scene::Document> content = scene::Document();

    [[nodiscard]] QString title() const {
        const auto* setting = std::get_if<chapters::FigureSetting>(&content);
        return setting != nullptr ? setting->figure->title
                                  : std::get<scene::Document>(content).title;
    }
};

} // namespace fanlight::kit
