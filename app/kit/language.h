#pragma once

#include <QString>

namespace fanlight::kit {

/// Installs the translation that the reader's locale asks for, if `folder` has one, and sets the
/// layout's direction to suit it.
void loadTranslation(const QString& folder = QStringLiteral(":/translations"));

/// The resource `folder`/LANGUAGE/`name` in the reader's language, or else in English.
[[nodiscard]] QString localisedResource(const QString& folder, const QString& name);
/// The names of the English resources in `folder`, in order and without their endings.
[[nodiscard]] QStringList resourcesIn(const QString& folder);

} // namespace fanlight::kit
