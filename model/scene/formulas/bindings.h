#pragma once

#include "model/scene/document.h"

// How an element's numbers follow their formulas. A formula is filed under the id of its field or,
// for a number with no field, under its place in the file, such as "points[1][0]".
namespace fanlight::scene {

/// Calls `read` with a node in which any number may be a formula. Then it applies the formulas of
/// the fields that are not saved, and keeps them all in the element.
void readWithFormulas(const files::JsonNode& node, const Scope& scope, Element& element,
                      QStringList& warnings,
                      const std::function<void(const files::JsonNode&)>& read);
/// Puts each formula in the place of its number.
void writeFormulas(const Bindings& formulas, QJsonObject& saved);

/// What the inspector calls the number that a file has at this path, such as "points[0][1]".
[[nodiscard]] QString labelAtPath(Element element, const QString& path);

/// The names in all of an element's formulas.
[[nodiscard]] QStringList namesUsedBy(Element element);

/// Works out every formula that a change from `before` may affect. If one fails, it returns why.
[[nodiscard]] QString recompute(Document& document, const Document& before);

} // namespace fanlight::scene
