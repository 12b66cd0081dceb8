#pragma once

#include "app/duel/highlight.h"
#include "app/render/viewport.h"
#include "app/ui/arena/fleet.h"
#include "app/ui/shell/picture_source.h"

#include <future>

namespace fanlight::ui {

/// The home page's moving picture: the best rainbows of bot matches, in slow motion.
class Showcase : public fanlight::ui::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF viewSize MEMBER m_size NOTIFY viewSizeChanged)
    Q_PROPERTY(double darkness READ darkness NOTIFY changed)
    Q_PROPERTY(double shipRadius READ shipRadius NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* ships READ ships CONSTANT)

public:
    explicit Showcase(QObject* parent = nullptr);

    Q_INVOKABLE void advance(double seconds);

    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;
    /// From 0 to 1: one shot fades through black into the next.
    [[nodiscard]] double darkness() const;
    [[nodiscard]] double shipRadius() const {
        return 1.3 * optics::hullRadius * viewport().scale();
    }
    [[nodiscard]] RowModel* ships() { return &m_ships; }

signals:
    void viewSizeChanged();

private:
    void cutTo(duel::Highlight highlight);
    [[nodiscard]] render::Viewport viewport() const;
    void publish();

    duel::Highlight m_highlight;
    std::future<duel::Highlight> m_next;
    Playback m_playback{{}};
    double m_seconds = 0;
    bool m_isFirstShot = true;
    QSizeF m_size{1, 1};
    RowModel m_ships{fleetColumns, this};
};

} // namespace fanlight::ui
