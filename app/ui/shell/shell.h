#pragma once

#include "app/ui/shell/row_model.h"

#include <QQmlEngine>
#include <QSettings>

namespace fanlight::ui {

/// Where the reader is, and what they have chosen. All of it is kept between runs.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString page READ page WRITE setPage NOTIFY changed)
    Q_PROPERTY(int chapter READ chapter NOTIFY changed)
    Q_PROPERTY(int lastChapter READ lastChapter NOTIFY changed)
    Q_PROPERTY(int people READ people WRITE setPeople NOTIFY changed)
    Q_PROPERTY(int clock READ clock WRITE setClock NOTIFY changed)
    Q_PROPERTY(int opponents READ opponents WRITE setOpponents NOTIFY changed)
    Q_PROPERTY(int skill READ skill WRITE setSkill NOTIFY changed)
    Q_PROPERTY(int quality READ quality WRITE setQuality NOTIFY changed)
    Q_PROPERTY(int theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY changed)
    Q_PROPERTY(bool calm READ isCalm WRITE setCalm NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* chapters READ chapters CONSTANT)
    Q_PROPERTY(QStringList recent READ recent NOTIFY recentChanged)
    Q_PROPERTY(QObject* asking READ asking NOTIFY askingChanged)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)
    Q_PROPERTY(bool noticeIsProblem MEMBER m_noticeIsProblem NOTIFY noticeChanged)
    Q_PROPERTY(QString graphicsProblem READ graphicsProblem CONSTANT)

public:
    Shell(const QString& settingsFile, QString graphicsProblem, QObject* parent);

    /// The shell that is a child of the engine.
    static Shell* create(QQmlEngine* engine, QJSEngine*);
    [[nodiscard]] static bool isPage(const QString& name);

    /// "home", "1" to "10", "arena", "puzzles", "lab", "lessons" or "about".
    [[nodiscard]] QString page() const;
    void setPage(const QString& page);
    /// Zero on other pages.
    [[nodiscard]] int chapter() const { return page().toInt(); }
    /// Zero until a chapter has been opened.
    [[nodiscard]] int lastChapter() const;
    /// Those who share this computer in a duel.
    [[nodiscard]] int people() const { return number("arena/people", 1, 1, 4); }
    void setPeople(int count) { store("arena/people", count); }
    /// Seconds to plan in, when people play each other.
    [[nodiscard]] int clock() const { return number("arena/clock", 25, 5, 600); }
    void setClock(int seconds) { store("arena/clock", seconds); }
    /// Bots, as far as there are seats for them.
    [[nodiscard]] int opponents() const { return number("arena/opponents", 3, 0, 3); }
    void setOpponents(int count) { store("arena/opponents", count); }
    /// A duel::Bot.
    [[nodiscard]] int skill() const { return number("arena/skill", 0, 0, 2); }
    void setSkill(int skill) { store("arena/skill", skill); }
    /// Automatic, low, medium, high or top.
    [[nodiscard]] int quality() const { return number("display/quality", 0, 0, 4); }
    void setQuality(int quality) { store("display/quality", quality); }
    /// A ui::Theme. The games are played in the dark, whatever it is.
    [[nodiscard]] int theme() const { return number("display/theme", 0, 0, 2); }
    void setTheme(int theme) { store("display/theme", theme); }
    [[nodiscard]] int textPercent() const { return number("display/textPercent", 100, 100, 200); }
    void setTextPercent(int percent) { store("display/textPercent", percent); }
    /// Reduced motion.
    [[nodiscard]] bool isCalm() const { return number("display/calm", 0, 0, 1) == 1; }
    void setCalm(bool calm) { store("display/calm", calm ? 1 : 0); }
    [[nodiscard]] QString text(const char* key) const { return m_settings.value(key).toString(); }
    [[nodiscard]] int number(const char* key, int fallback, int least, int most) const;
    void store(const char* key, const QVariant& value);

    [[nodiscard]] std::optional<double> answerTo(const QString& question) const;
    void keepAnswer(const QString& question, std::optional<double> answer);
    [[nodiscard]] RowModel* chapters() { return &m_chapters; }
    [[nodiscard]] QString graphicsProblem() const { return m_graphicsProblem; }

    /// Where the settings are, and whatever else is kept between runs.
    [[nodiscard]] QString folder() const;
    /// Paths, newest first.
    [[nodiscard]] QStringList recent() const;
    /// Those of `paths` that now hold that format. Ray Optics Simulation's files count as scenes.
    Q_INVOKABLE [[nodiscard]] static QStringList holding(const QStringList& paths,
                                                         const QString& format);
    void addRecent(const QString& path);
    /// Where a file dialog should start.
    [[nodiscard]] QString recentFolder() const;

    /// A notice passes by itself. A problem stays until it is dismissed.
    void announce(const QString& text);
    void complain(const QString& text);
    void complainOf(const QStringList& warnings);

    /// Puts a WorkFile's question over whatever page is shown. Null takes it away.
    void ask(QObject* file);
    [[nodiscard]] QObject* asking() const { return m_asking; }

    /// How far down a chapter the reader is, from 0 to 1.
    Q_INVOKABLE [[nodiscard]] double placeIn(int chapter) const;
    Q_INVOKABLE void keepPlace(int chapter, double share);
    /// To the page before or after, in reading order.
    Q_INVOKABLE void turnPage(int step);

signals:
    void changed();
    void noticeChanged();
    void recentChanged();
    void askingChanged();

private:
    bool eventFilter(QObject* settings, QEvent* event) override;
    void listChapters();
    void applyTheme() const;

    QString m_notice;
    bool m_noticeIsProblem;
    QSettings m_settings;
    QObject* m_asking = nullptr;
    bool m_settingsFailed = false;
    QString m_graphicsProblem;
    RowModel m_chapters{"number title summary asked answered", this};
};

/// The engine's one object of a type, made on first use. QML and C++ both find it this way.
template <class Model>
Model* singletonOf(QQmlEngine* engine) {
    auto* model = engine->findChild<Model*>(QString(), Qt::FindDirectChildrenOnly);
    if (model == nullptr) {
        model = new Model(*Shell::create(engine, nullptr), engine);
        QQmlEngine::setObjectOwnership(model, QQmlEngine::CppOwnership);
    }
    return model;
}

} // namespace fanlight::ui
