#pragma once

#include <QJsonArray>

class QQuickItem;

// What the window says, for those who cannot see it. docs/code/accessibility.md describes the form.
namespace fanlight::shell {

/// The text and the controls under `root`, or those of the sheet that covers them.
[[nodiscard]] QJsonArray outlineItems(const QQuickItem& root);
/// Null if it has gone.
[[nodiscard]] QQuickItem* findOutlined(const QQuickItem& root, int id);

/// Its name and its description. It is empty for what is only decoration.
[[nodiscard]] QString spokenText(const QQuickItem& item);

} // namespace fanlight::shell
