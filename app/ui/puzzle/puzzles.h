#pragma once

#include "app/ui/puzzle/endless.h"
#include "app/ui/puzzle/level_bench.h"
#include "app/ui/puzzle/progress_keeper.h"
#include "app/ui/puzzle/puzzle_game.h"
#include "app/ui/shell/work_file.h"

namespace fanlight::ui {

/// The puzzle page's state: which level is open, where it came from, and what follows it.
class Puzzles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString view MEMBER m_view NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(QString onward READ onward NOTIFY changed)
    Q_PROPERTY(bool trying READ isTrying NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(int firstUnsolved READ firstUnsolved NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* levels READ levels CONSTANT)
    Q_PROPERTY(fanlight::ui::PuzzleGame* game READ game CONSTANT)
    Q_PROPERTY(fanlight::ui::Endless* endless READ endless CONSTANT)
    Q_PROPERTY(fanlight::ui::LevelBench* bench READ bench CONSTANT)
    Q_PROPERTY(fanlight::ui::WorkFile* file READ file CONSTANT)

public:
    Puzzles(Shell& shell, QObject* parent);
    ~Puzzles() override { m_file.flush(); }
    static Puzzles* create(QQmlEngine* engine, QJSEngine*) { return singletonOf<Puzzles>(engine); }

    /// In the campaign, from 1. Zero for any other level.
    [[nodiscard]] int number() const { return m_number; }
    /// What the button after a solved level says.
    [[nodiscard]] QString onward() const;
    [[nodiscard]] bool isTrying() const { return m_source == Source::Editor; }
    [[nodiscard]] QString standing() const;
    /// Zero when all are solved.
    [[nodiscard]] int firstUnsolved() const;
    [[nodiscard]] RowModel* levels() { return &m_levels; }
    [[nodiscard]] PuzzleGame* game() { return &m_game; }
    [[nodiscard]] Endless* endless() { return &m_endless; }
    [[nodiscard]] LevelBench* bench() { return &m_bench; }
    [[nodiscard]] WorkFile* file() { return &m_file; }

    /// Plays a level from a file or, if it is a draft, edits it.
    void show(const files::LevelFile& level, const FileOrigin& origin, const QStringList& warnings);

    Q_INVOKABLE void play(int number);
    Q_INVOKABLE void goOn();
    /// To the editor from a level that is being tried, and otherwise to the map.
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void editNew();
    /// The level that is being played.
    Q_INVOKABLE void editThis();
    Q_INVOKABLE void tryEdited();

signals:
    void changed();

private:
    enum class Source : std::uint8_t { Campaign, Endless, File, Editor };

    void begin(Source source, const files::LevelFile& level, int number = 0);
    void edit(const files::LevelFile& level, const FileOrigin& origin);
    void turnTo(const QString& view);
    void noteMove();
    void listLevels();

    Shell& m_shell;
    QString m_view = QStringLiteral("map"); ///< Or "play", or "edit".
    Source m_source = Source::Campaign;
    int m_number = 0;
    FileOrigin m_origin;
    QStringList m_names;
    QStringList m_titles;
    ProgressKeeper m_progress;
    RowModel m_levels{"number name title solved", this};
    PuzzleGame m_game{this};
    Endless m_endless{this};
    LevelBench m_bench{this};
    WorkFile m_file;
};

} // namespace fanlight::ui
