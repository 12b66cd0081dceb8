#pragma once

#include "app/bench/bench.h"
#include "app/puzzle/formats/level_file.h"

namespace fanlight::puzzle {

/// The lab's bench, holding a level.
class LevelBench : public fanlight::bench::Bench {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask Puzzles for it")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString note READ note WRITE setNote NOTIFY changed)
    Q_PROPERTY(QString idea READ idea WRITE setIdea NOTIFY helpChanged)
    Q_PROPERTY(QString insight READ insight WRITE setInsight NOTIFY helpChanged)
    Q_PROPERTY(int use READ use WRITE setUse NOTIFY useChanged)
    Q_PROPERTY(bool proved READ isProved NOTIFY judged)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY judged)

public:
    explicit LevelBench(QObject* parent);

    void load(const LevelFile& file, bool modified = false);
    /// A draft, unless the pieces light every target where they lie.
    [[nodiscard]] LevelFile file() const;
    /// Moves the inventory's pieces to where a player solved the level.
    void adopt(const std::vector<Piece>& solution);

    [[nodiscard]] QString title() const { return document().title; }
    void setTitle(const QString& title);
    [[nodiscard]] QString note() const { return document().note; }
    void setNote(const QString& note);
    [[nodiscard]] QString idea() const { return m_loaded.idea; }
    void setIdea(const QString& idea) { setHelp(m_loaded.idea, idea); }
    [[nodiscard]] QString insight() const { return m_loaded.insight; }
    void setInsight(const QString& insight) { setHelp(m_loaded.insight, insight); }
    [[nodiscard]] bool isModified() { return m_helpModified || editor()->isModified(); }
    void markSaved();
    /// The Use of the first selected piece, or −1.
    [[nodiscard]] int use() const;
    void setUse(int use);
    [[nodiscard]] bool isProved() const { return m_proved; }

    [[nodiscard]] bool isInked() const override { return false; }
    [[nodiscard]] optics::Picture picture(QSizeF, double) const override;
    [[nodiscard]] model::Diagram diagram() const override;
    [[nodiscard]] scene::Element offered(const QString& id, optics::Vec2 at) const override;
    void showAll() override;

signals:
    void useChanged();
    void helpChanged();
    void judged();

private:
    void setText(QString scene::Document::*member, const QString& text);
    void setHelp(QString& help, const QString& text);
    void judge();

    LevelFile m_loaded; ///< It has what a scene cannot hold.
    bool m_helpModified = false;
    bool m_proved = false;
    QString m_verdict;
    Level m_judged;
};

} // namespace fanlight::puzzle
