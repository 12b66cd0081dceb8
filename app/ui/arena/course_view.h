#pragma once

#include "app/ui/arena/duel_game.h"
#include "app/ui/shell/image_item.h"

#include <QPointer>

namespace fanlight::ui {

/// The course being planned, or the path of a hit. It moves and sizes itself to cover no more of
/// the arena than it must.
class CourseView : public fanlight::ui::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::ui::DuelGame* game READ game WRITE setGame NOTIFY gameChanged)

public:
    using ImageItem::ImageItem;

    [[nodiscard]] DuelGame* game() const { return m_game; }
    void setGame(DuelGame* game);

signals:
    void gameChanged();

protected:
    void paint(QImage& image) override;

private:
    void refresh();

    QPointer<DuelGame> m_game;
    chapters::Diagram m_diagram;
};

} // namespace fanlight::ui
