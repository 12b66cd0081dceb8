#pragma once

#include "app/files/lesson_file.h"
#include "app/ui/figures/figure_model.h"
#include "app/ui/lab/bench.h"
#include "app/ui/lab/gauges.h"
#include "app/ui/shell/work_file.h"

namespace fanlight::ui {

/// The lesson being prepared, with its current slide live.
class Lessons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(fanlight::ui::RowModel* slides READ slides CONSTANT)
    Q_PROPERTY(fanlight::ui::RowModel* shipped READ shipped CONSTANT)
    Q_PROPERTY(fanlight::ui::WorkFile* file READ file CONSTANT)
    Q_PROPERTY(fanlight::ui::Bench* bench READ bench CONSTANT)
    Q_PROPERTY(fanlight::ui::FigureModel* figure READ figure NOTIFY slideChanged)
    Q_PROPERTY(fanlight::ui::Gauges* gauges READ gauges CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY slideChanged)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString note READ note WRITE setNote NOTIFY changed)
    Q_PROPERTY(QString answer READ answer WRITE setAnswer NOTIFY changed)
    Q_PROPERTY(bool differs READ differs NOTIFY changed)
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed)
    Q_PROPERTY(bool capturing READ isCapturing NOTIFY changed)

public:
    Lessons(Shell& shell, QObject* parent);
    ~Lessons() override { m_file.flush(); }
    static Lessons* create(QQmlEngine* engine, QJSEngine*) { return singletonOf<Lessons>(engine); }

    [[nodiscard]] const files::Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] RowModel* slides() { return &m_slides; }
    [[nodiscard]] RowModel* shipped() { return &m_shipped; }
    [[nodiscard]] WorkFile* file() { return &m_file; }
    /// The current slide is on the bench when it is not a figure.
    [[nodiscard]] Bench* bench() { return &m_bench; }
    [[nodiscard]] Gauges* gauges() { return &m_gauges; }
    [[nodiscard]] FigureModel* figure() const { return m_figure; }
    [[nodiscard]] int count() const { return static_cast<int>(m_lesson.slides.size()); }
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int index);
    [[nodiscard]] QString title() const { return m_lesson.title; }
    void setTitle(const QString& title) { setText(m_lesson.title, title); }
    [[nodiscard]] QString note() const {
        return count() > 0 ? m_lesson.slides[m_current].note : QString();
    }
    void setNote(const QString& note);
    [[nodiscard]] QString answer() const {
        return count() > 0 ? m_lesson.slides[m_current].answer : QString();
    }
    void setAnswer(const QString& answer);
    /// Whether the live slide has been moved from how it is saved.
    [[nodiscard]] bool differs() const;
    [[nodiscard]] bool canRestore() const { return !m_removed.empty(); }
    /// Whether a captured slide is waiting for its note.
    [[nodiscard]] bool isCapturing() const { return m_captured.has_value(); }

    /// Turns to the lessons page, and shows the lesson once unsaved work is safe.
    void show(const files::Lesson& lesson, const FileOrigin& origin = {},
              const QStringList& warnings = {});

    Q_INVOKABLE void startEmpty() { show({}); }
    Q_INVOKABLE void startFrom(const QString& shipped);
    Q_INVOKABLE void captureFigure(fanlight::ui::FigureModel* figure);
    Q_INVOKABLE void captureBench(fanlight::ui::Bench* bench);
    Q_INVOKABLE void addCaptured(const QString& note);
    Q_INVOKABLE void dropCaptured();
    Q_INVOKABLE void keepChanges();
    /// Puts the live slide back as it is saved.
    Q_INVOKABLE void revert();
    Q_INVOKABLE void move(int by);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void restore();
    Q_INVOKABLE void print(bool answers);

signals:
    void changed();
    void slideChanged();

private:
    using Subject = decltype(files::Slide::subject);

    [[nodiscard]] Subject liveSubject() const;
    void keepLive();
    void showSlide(int index);
    void load(const files::Lesson& lesson, bool modified);
    void setText(QString& text, const QString& to);
    void insert(int index, files::Slide slide);
    void publish();

    Shell& m_shell;
    files::Lesson m_lesson;
    std::optional<files::Lesson> m_saved = m_lesson;
    /// For each slide, how it was left, if that is not how it is saved.
    std::vector<std::optional<Subject>> m_live;
    int m_current = 0;
    FigureModel* m_figure = nullptr;
    FigureModel* m_retired = nullptr;
    Bench m_bench{this};
    Gauges m_gauges{*m_bench.editor(), this};
    std::optional<files::Slide> m_captured;
    std::vector<std::pair<int, files::Slide>> m_removed;
    WorkFile m_file;
    RowModel m_slides{"title note", this};
    RowModel m_shipped{"name title", this};
};

} // namespace fanlight::ui
