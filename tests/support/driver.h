#pragma once

#include "app/shell/main_window.h"
#include "app/shell/shell.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace fanlight::tests {

inline constexpr QSize laptop{1366, 768};
inline constexpr QSize phone{390, 844};

/// Opens the real window, with settings of its own, and works it by mouse and keys.
class Driver {
public:
    explicit Driver(shell::MainWindow::Options options);

    [[nodiscard]] QQuickWindow& window() const { return m_main->window(); }
    [[nodiscard]] shell::Shell& shell() const { return m_main->shell(); }
    [[nodiscard]] kit::Services& services() const { return *shell().services(); }
    [[nodiscard]] platform::Settings& settings() const { return services().settings(); }
    [[nodiscard]] QVariant preference(const char* name) const {
        return shell().preferences()->property(name);
    }
    [[nodiscard]] shell::Navigation& navigation() const { return *shell().navigation(); }
    [[nodiscard]] shell::Opener& opener() const { return *shell().opener(); }
    [[nodiscard]] lab::Lab& lab() const { return *shell().lab(); }
    [[nodiscard]] puzzle::Puzzles& puzzles() const { return *shell().puzzles(); }
    [[nodiscard]] duel::Duels& duels() const { return *shell().duels(); }
    [[nodiscard]] classroom::Lessons& lessons() const { return *shell().lessons(); }
    [[nodiscard]] classroom::Presenter& presenter() const { return *shell().presenter(); }

    /// The visible items under `root` for which `matches` holds, in the order that they are laid
    /// out.
    [[nodiscard]] QList<QQuickItem*> findAll(const std::function<bool(QQuickItem*)>& matches,
                                             QQuickItem* root = nullptr) const;
    /// Null when no visible item has the name.
    [[nodiscard]] QQuickItem* find(const QString& name, QQuickItem* root = nullptr) const;

    /// The same, but it opens any menu, fold or drawer that the item is in.
    [[nodiscard]] QQuickItem* reach(const QString& name) const;

    template <class Item>
    [[nodiscard]] QList<Item*> findAllOf(QQuickItem* root = nullptr) const {
        QList<Item*> typed;
        for (QQuickItem* item :
             findAll([](QQuickItem* each) { return qobject_cast<Item*>(each) != nullptr; }, root))
            typed.append(static_cast<Item*>(item));
        return typed;
    }

    void click(QQuickItem* item) const;
    void click(const QString& name) const;
    void clickAll(const QStringList& names) const {
        for (const QString& name : names)
            click(name);
    }
    void doubleClick(const QString& name) const;
    /// Each finger goes along its line, in the window's pixels, and rests there for a while.
    void swipe(const QList<QLineF>& fingers, int restMilliseconds = 0) const;
    void tap(QPointF place) const { swipe({{place, place}}); }
    [[nodiscard]] QPointF centreOf(const QString& name) const;
    /// Scrolls to each in turn, and presses it: with a finger if the window is as narrow as a
    /// phone.
    void use(const QStringList& names) const;
    /// Between two points of an item.
    void drag(QQuickItem* item, QPointF from, QPointF to,
              Qt::MouseButton button = Qt::LeftButton) const;
    void wheel(QPointF position, int eighthsOfADegree) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    /// Clicks a field, and types over what it holds.
    void fill(const QString& field, const QString& text) const;
    /// The same for "field/NAME", and then Enter.
    void enter(const QString& name, const QString& text) const {
        fill("field/" + name, text);
        press(Qt::Key_Return);
    }
    /// Empty when no item has the name, either in sight or behind a button.
    [[nodiscard]] QString textOf(const QString& name) const;
    [[nodiscard]] QString notice() const {
        return services().notices()->property("text").toString();
    }
    /// Takes the keyboard from any other window.
    void activate() const;
    /// Turns the wheel until the item is in the middle of the page, or as near as it goes.
    void scrollTo(QQuickItem* item) const;
    /// Scrolls whatever holds the item, until it is in sight.
    void reveal(QQuickItem* item) const;
    /// Picks a chapter from the contents.
    void turnTo(int chapter) const;
    /// Follows a link to a figure, which puts it on the stage with all its controls.
    [[nodiscard]] QQuickItem* stage(const QString& figure) const;
    /// Types a path into the file dialog that is open, and accepts it.
    void answerFileDialog(const QString& path) const;
    /// Does what a browser does as it reloads: the window goes, and another goes on from there.
    void reload();
    /// Closes the window, and starts the program again with the same settings.
    void restart();
    /// Until the next frame has been shown.
    void waitForFrame() const;

private:
    void openWindow();

    QTemporaryDir m_folder;
    shell::MainWindow::Options m_options;
    std::optional<shell::MainWindow> m_main;
};

/// Gives a test a row for a laptop and one for a phone, in a column named "screen".
void addScreenRows();

/// How many of an image's pixels are strongly coloured.
[[nodiscard]] int colourfulPixels(const QImage& image);

} // namespace fanlight::tests
