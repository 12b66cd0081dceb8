#pragma once

#include "app/kit/work_file.h"
#include "app/puzzle/view/endless.h"
#include "app/puzzle/view/level_bench.h"
#include "app/puzzle/view/progress_store.h"
#include "app/puzzle/view/puzzle_game.h"
#include "app/puzzle/view/shelf.h"

namespace fanlight::puzzle {

struct LevelRow {
    int number = 0;
    QString name;
    QString title;
    int stars = 0;
    FANLIGHT_ROLES(number, name, title, stars)
};

struct WorldRow {
    QString title;
    QString rule;
    int count = 0;
    QObject* levels = nullptr;
    FANLIGHT_ROLES(title, rule, count, levels)
};

/// The puzzle page's state: which level is open, where it came from, and what follows it.
class Puzzles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(QString view MEMBER m_view NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(QString onward READ onward NOTIFY changed)
    Q_PROPERTY(bool trying READ isTrying NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(QString replaceable READ replaceable NOTIFY changed)
    Q_PROPERTY(int firstUnsolved READ firstUnsolved NOTIFY changed)
    Q_PROPERTY(int dailyStars READ dailyStars NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* worlds READ worlds CONSTANT)
    Q_PROPERTY(fanlight::puzzle::Shelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(fanlight::puzzle::PuzzleGame* game READ game CONSTANT)
    Q_PROPERTY(fanlight::puzzle::Endless* endless READ endless CONSTANT)
    Q_PROPERTY(fanlight::puzzle::LevelBench* bench READ bench CONSTANT)
    Q_PROPERTY(fanlight::kit::WorkFile* file READ file CONSTANT)

public:
    Puzzles(kit::Services& services, QObject* parent);
    ~Puzzles() override { m_file.flush(); }

    /// In the campaign, from 1. Zero for any other level.
    [[nodiscard]] int number() const { return m_number; }
    /// What the button after a solved level says.
    [[nodiscard]] QString onward() const;
    [[nodiscard]] bool isTrying() const { return m_source == From::Editor; }
    [[nodiscard]] bool isEditing() const {
        return m_view == u"edit" || (m_view == u"play" && isTrying());
    }
    [[nodiscard]] QString standing() const;
    /// The title of the shelf's level that the editor started from. It is empty if there is none.
    [[nodiscard]] QString replaceable() const;
    /// Zero when all are solved.
    [[nodiscard]] int firstUnsolved() const;
    [[nodiscard]] int dailyStars() const;
    [[nodiscard]] kit::RowModel* worlds() { return &m_worlds; }
    [[nodiscard]] Shelf* shelf() { return &m_shelf; }
    [[nodiscard]] PuzzleGame* game() { return &m_game; }
    [[nodiscard]] Endless* endless() { return &m_endless; }
    [[nodiscard]] LevelBench* bench() { return &m_bench; }
    [[nodiscard]] kit::WorkFile* file() { return &m_file; }

    /// Plays a level from a file or, if it is a draft, edits it.
    void show(const LevelFile& level, const platform::FileOrigin& origin,
              const QStringList& warnings);

    /// The campaign's level that is on the screen. Zero when none is.
    [[nodiscard]] int levelShown() const { return m_view == u"play" ? m_number : 0; }
    /// Goes where a link says: to a campaign level or, for zero, out of one. Throws InputError.
    void follow(int level);
    /// The level that is being played or edited, if there is one.
    [[nodiscard]] std::optional<LevelFile> openLevel() const;
    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);

    Q_INVOKABLE void play(int number);
    Q_INVOKABLE void playDaily() { m_endless.generateDaily(QDate::currentDate()); }
    /// Plays one of the shelf's levels or, if it is a draft, edits it.
    Q_INVOKABLE void takeFromShelf(const QString& name);
    /// The level that is being edited, beside the one that it was made from or in its place.
    Q_INVOKABLE void putOnShelf(bool replacing);
    Q_INVOKABLE void goOn();
    /// To the editor from a level that is being tried, and otherwise to the map.
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void editNew();
    /// The level that is being played. Only its maker sees its stored solution.
    Q_INVOKABLE void editThis();
    Q_INVOKABLE void tryEdited();

signals:
    void changed();

private:
    enum class From : std::uint8_t { Campaign, Endless, Daily, File, Shelf, Editor };

    void begin(From source, const LevelFile& level, const QString& name = {},
               LevelProgress left = {});
    void edit(const LevelFile& level, const platform::FileOrigin& origin,
              const QString& shelfName = {});
    void turnTo(const QString& view);
    [[nodiscard]] bool keepsProgress() const {
        return m_source == From::Campaign || m_source == From::Daily;
    }
    void noteMove();
    void listLevels();

    kit::Services& m_services;
    QString m_view = QStringLiteral("map"); ///< Or "play", or "edit".
    From m_source = From::Campaign;
    int m_number = 0;
    QString m_name;       ///< Of the level that is being played, in the progress or on the shelf.
    QString m_editedName; ///< On the shelf, of the level that is being edited.
    platform::FileOrigin m_origin;
    QStringList m_names;
    QStringList m_titles;
    ProgressStore m_progress;
    Shelf m_shelf;
    std::vector<std::unique_ptr<kit::Rows<LevelRow>>> m_levels; ///< One for each world.
    kit::Rows<WorldRow> m_worlds{this};
    PuzzleGame m_game{this};
    Endless m_endless{this};
    LevelBench m_bench{this};
    kit::WorkFile m_file;
};

} // namespace fanlight::puzzle
