#pragma once

#include "app/kit/picture_source.h"
#include "app/kit/row_model.h"
#include "app/puzzle/formats/progress_file.h"
#include "app/puzzle/scoring.h"
#include "model/drawing/diagram.h"
#include "model/scene/history.h"

namespace fanlight::puzzle {

struct InventoryRow {
    QString piece;
    QString name;
    int remaining = 0;
    FANLIGHT_ROLES(piece, name, remaining)
};

/// One level being played: where the pieces stand, which one is in hand, and how they got there.
class PuzzleGame : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask Puzzles for it")
    Q_PROPERTY(QString title READ title NOTIFY started)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(bool hinting READ isHinting NOTIFY changed)
    Q_PROPERTY(QString nextHint READ nextHint NOTIFY changed)
    Q_PROPERTY(bool hintCostsStar READ hintCostsStar NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int chapter READ chapter NOTIFY started)
    Q_PROPERTY(bool solved READ isSolved NOTIFY moved)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY moved)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY moved)
    Q_PROPERTY(QString description READ description NOTIFY moved)
    Q_PROPERTY(QString tally READ tally NOTIFY changed)
    Q_PROPERTY(bool celebrating READ isCelebrating NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* inventory READ inventory CONSTANT)

public:
    using Pieces = std::vector<Piece>;

    using kit::PictureSource::PictureSource;

    /// `placed` is dropped if the level does not allow it.
    void start(LevelFile file, const Pieces& placed = {}, int starsAtRisk = 0);

    [[nodiscard]] const LevelFile& file() const { return m_file; }
    [[nodiscard]] const Board& board() const { return m_file.level.board; }
    [[nodiscard]] const Lighting& lighting() const { return m_lighting; }
    [[nodiscard]] const Pieces& placed() const { return m_placed; }
    /// Null when none is selected.
    [[nodiscard]] const Piece* held() const { return m_held ? &m_placed[*m_held] : nullptr; }
    [[nodiscard]] QString title() const { return m_file.title.simplified(); }
    /// The level's own note, a hint or, once it is solved, what it showed.
    [[nodiscard]] QString note() const;
    [[nodiscard]] bool isHinting() const { return m_step != Step::None; }
    /// What the hint's button offers.
    [[nodiscard]] QString nextHint() const;
    [[nodiscard]] bool hintCostsStar() const {
        return starsAtRiskAfter(nextStep()) > m_starsAtRisk;
    }
    /// What a solve would earn now.
    [[nodiscard]] int stars() const { return mostStars - m_starsAtRisk; }
    [[nodiscard]] int chapter() const { return m_file.chapter; }
    /// Light that only passes over the targets during a drag does not count.
    [[nodiscard]] bool isSolved() const { return m_solved; }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    [[nodiscard]] bool isCelebrating() const { return m_celebration < 1; }
    [[nodiscard]] QString tally() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] kit::RowModel* inventory() { return &m_inventory; }

    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;
    [[nodiscard]] model::Diagram diagram(bool turning) const;

    // These show a change at once. It counts when it is committed.
    void hold(std::optional<int> piece);
    void holdNext(int step);
    /// Returns whether the inventory had one, and there was room for it.
    bool take(const QString& id, optics::Vec2 place);
    /// With `drawn`, a piece that comes near its hint falls into place.
    void moveHeld(optics::Vec2 place, bool drawn);
    void turnHeld(double degrees);
    void putBack();
    /// Steps in a row with the same `run` undo as one.
    void commit(const QString& run = {});

    void revert();

    /// Puts a piece from the inventory on the stage, for a click or a key.
    Q_INVOKABLE void add(const QString& id);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void reset();
    /// Gives the idea, then a region for one piece, then its place.
    Q_INVOKABLE void hint();
    Q_INVOKABLE void advance(double seconds);

signals:
    void started();
    void moved();

private:
    enum class Step : std::uint8_t { None, Idea, Region, Place };

    [[nodiscard]] Step nextStep() const;
    [[nodiscard]] int starsAtRiskAfter(Step step) const;
    /// The hinted piece, once its very place is shown.
    [[nodiscard]] const Piece* ghost() const {
        return m_hint && m_step == Step::Place ? &*m_hint : nullptr;
    }
    [[nodiscard]] bool isFollowed(const Piece& hint) const;
    void showCommitted();
    void relight();

    LevelFile m_file;
    Pieces m_placed;
    std::optional<int> m_held;
    std::optional<Piece> m_hint;
    Step m_step = Step::None;
    int m_starsAtRisk = 0;
    Lighting m_lighting{{}, {}};
    scene::History<Pieces> m_history{{}, 500};
    bool m_solved = false;
    double m_celebration = 1;
    kit::Rows<InventoryRow> m_inventory{this};
};

} // namespace fanlight::puzzle
