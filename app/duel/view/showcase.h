#pragma once

#include "app/duel/highlight.h"
#include "app/duel/view/ship_rows.h"
#include "app/kit/picture_source.h"
#include "app/render/viewport.h"

namespace fanlight::duel {

/// The home page's moving picture: the best rainbows of bot matches, in slow motion.
class Showcase : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF viewSize MEMBER m_size NOTIFY viewSizeChanged)
    Q_PROPERTY(double darkness READ darkness NOTIFY changed)
    Q_PROPERTY(double shipRadius READ shipRadius NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* ships READ ships CONSTANT)

public:
    explicit Showcase(QObject* parent = nullptr);

    Q_INVOKABLE void advance(double seconds);

    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;
    /// From 0 to 1: one shot fades through black into the next.
    [[nodiscard]] double darkness() const;
    [[nodiscard]] double shipRadius() const {
        return 1.3 * optics::hullRadius * viewport().scale();
    }
    [[nodiscard]] kit::RowModel* ships() { return &m_ships; }

signals:
    void viewSizeChanged();

private:
    void cutTo(Highlight highlight);
    [[nodiscard]] render::Viewport viewport() const;
    void publish();

    Highlight m_highlight;
    std::optional<Highlight> m_next;
    bool m_searching = false;
    Playback m_playback{{}};
    double m_seconds = 0;
    bool m_isFirstShot = true;
    QSizeF m_size{1, 1};
    kit::Rows<ShipRow> m_ships{this};
};

} // namespace fanlight::duel
