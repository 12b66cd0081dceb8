#pragma once

#include "app/bench/inspector.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/view/assignment.h"
#include "app/classroom/view/class_editor.h"
#include "app/classroom/view/class_overview.h"
#include "app/classroom/view/hand_out.h"
#include "app/classroom/view/live_pupil.h"
#include "app/classroom/view/marking_desk.h"
#include "app/classroom/view/outbox.h"
#include "app/classroom/view/presenter.h"
#include "app/classroom/view/printout.h"
#include "app/classroom/view/scorm_run.h"
#include "app/classroom/view/slide_editor.h"
#include "app/kit/work_file.h"

namespace fanlight::classroom {

struct SlideRow {
    QString title;
    QString kind; ///< Of its question.
    bool pictured = false;
    kit::Subject subject;
    FANLIGHT_ROLES(title, kind, pictured, subject)
};

struct ShippedRow {
    QString name;
    QString title;
    kit::Subject subject; ///< One of its pictures.
    FANLIGHT_ROLES(name, title, subject)
};

/// The lesson being prepared, with its current slide live.
class Lessons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::RowModel* slides READ slides CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* shipped READ shipped CONSTANT)
    Q_PROPERTY(fanlight::kit::WorkFile* file READ file CONSTANT)
    Q_PROPERTY(fanlight::classroom::SlideStage* stage READ stage CONSTANT)
    Q_PROPERTY(fanlight::bench::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(fanlight::classroom::SlideEditor* editor READ editor CONSTANT)
    Q_PROPERTY(fanlight::classroom::Assignment* assignment READ assignment CONSTANT)
    Q_PROPERTY(fanlight::classroom::ScormRun* scorm READ scorm CONSTANT)
    Q_PROPERTY(fanlight::classroom::MarkKeeper* keeper READ keeper CONSTANT)
    Q_PROPERTY(fanlight::classroom::MarkingDesk* marking READ marking CONSTANT)
    Q_PROPERTY(fanlight::classroom::ClassOverview* overview READ overview CONSTANT)
    Q_PROPERTY(fanlight::classroom::ClassEditor* classEditor READ classEditor CONSTANT)
    Q_PROPERTY(fanlight::classroom::HandOut* handOut READ handOut CONSTANT)
    Q_PROPERTY(fanlight::classroom::Printout* printout READ printout CONSTANT)
    Q_PROPERTY(fanlight::classroom::Outbox* outbox READ outbox CONSTANT)
    Q_PROPERTY(fanlight::classroom::LivePupil* livePupil READ livePupil CONSTANT)
    Q_PROPERTY(fanlight::classroom::Collector* collector READ collector CONSTANT)
    /// "write", "mark" or "book".
    Q_PROPERTY(QString view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString note READ note WRITE setNote NOTIFY changed)
    Q_PROPERTY(QString answer READ answer WRITE setAnswer NOTIFY changed)
    Q_PROPERTY(int pupils READ pupils NOTIFY changed)
    Q_PROPERTY(bool usesNumbers READ usesNumbers NOTIFY changed)
    Q_PROPERTY(bool differs READ differs NOTIFY changed)
    /// Whether the slide shows only what pupils will see.
    Q_PROPERTY(bool previewing READ isPreviewing WRITE setPreviewing NOTIFY changed)
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed)
    /// Whether a figure or a scene is waiting to be added.
    Q_PROPERTY(bool capturing READ isCapturing NOTIFY changed)
    /// Whether it could take the place of the current slide's own.
    Q_PROPERTY(bool canReplace READ canReplace NOTIFY changed)

public:
    Lessons(kit::Services& services, net::Servers& servers, QObject* parent);
    ~Lessons() override;

    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// The current one, or one of text with nothing on it.
    [[nodiscard]] const Slide& slide() const;
    [[nodiscard]] kit::RowModel* slides() { return &m_slides; }
    [[nodiscard]] kit::RowModel* shipped();
    [[nodiscard]] kit::WorkFile* file() { return &m_file; }
    [[nodiscard]] SlideStage* stage() { return &m_stage; }
    [[nodiscard]] bench::Inspector* inspector() { return &m_inspector; }
    [[nodiscard]] SlideEditor* editor() { return &m_editor; }
    [[nodiscard]] Assignment* assignment() { return &m_assignment; }
    [[nodiscard]] ScormRun* scorm() { return &m_scorm; }
    [[nodiscard]] MarkKeeper* keeper() { return &m_keeper; }
    [[nodiscard]] MarkingDesk* marking() { return &m_marking; }
    [[nodiscard]] ClassOverview* overview() { return &m_overview; }
    [[nodiscard]] ClassEditor* classEditor() { return &m_classEditor; }
    [[nodiscard]] HandOut* handOut() { return &m_handOut; }
    [[nodiscard]] Printout* printout() { return &m_printout; }
    [[nodiscard]] Outbox* outbox() { return &m_outbox; }
    [[nodiscard]] LivePupil* livePupil() { return &m_livePupil; }
    [[nodiscard]] Collector* collector() { return &m_collector; }
    [[nodiscard]] QString view() const { return m_view; }
    void setView(const QString& view);
    [[nodiscard]] int count() const { return static_cast<int>(m_lesson.slides.size()); }
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int index);
    [[nodiscard]] QString title() const { return m_lesson.title; }
    void setTitle(const QString& title) { setText(m_lesson.title, title); }
    [[nodiscard]] QString note() const { return slide().note; }
    void setNote(const QString& note);
    [[nodiscard]] QString answer() const { return slide().answer; }
    void setAnswer(const QString& answer);
    [[nodiscard]] int pupils() const { return m_lesson.pupils; }
    [[nodiscard]] bool usesNumbers() const { return m_lesson.usesNumbers(); }
    /// Whether the slide's picture has changed since the lesson was opened or saved.
    [[nodiscard]] bool differs() const;
    [[nodiscard]] bool isPreviewing() const { return m_isPreviewing; }
    void setPreviewing(bool previewing);
    [[nodiscard]] bool canRestore() const { return !m_removed.empty(); }
    [[nodiscard]] bool isCapturing() const { return m_captured.has_value(); }
    [[nodiscard]] bool canReplace() const;

    /// Makes a slide the current one, for presenting. What is moved from now until `stopPresenting`
    /// is no change to the lesson.
    [[nodiscard]] LiveSlide turnTo(int index);
    void stopPresenting();
    /// Shows the lesson once unsaved work is safe. A pupils' copy opens as work to do.
    void show(const Lesson& lesson, const platform::FileOrigin& origin = {},
              const QStringList& warnings = {});
    void editSlide(const std::function<void(Slide&)>& change);
    void setWordsOnPaper(int slide, const QString& words) {
        setText(m_lesson.slides.at(slide).onPaper, words);
    }
    /// The lesson's name, and then what the file is.
    [[nodiscard]] QString fileName(const QString& detail, const QString& suffix) const;
    /// Opens the lesson that the page around the program was made for. Throws InputError.
    void openPacked(const QByteArray& bytes);
    /// Keeps a pupil's answers and a teacher's marks now. Returns whether they are safe.
    bool flush();
    /// It is empty, with a notice, if a slide is not ready. That slide becomes the current one.
    [[nodiscard]] std::optional<Lesson> pupilCopy();

    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);

    Q_INVOKABLE void startEmpty() { show({}); }
    Q_INVOKABLE void startFrom(const QString& shipped);
    void capture(const kit::Subject& subject);
    Q_INVOKABLE void addCaptured(const QString& note);
    Q_INVOKABLE void replaceWithCaptured();
    Q_INVOKABLE void dropCaptured();
    /// With a question if it `asks`, after the current one.
    Q_INVOKABLE void addText(bool asks);
    Q_INVOKABLE void addPicture(const fanlight::kit::Subject& subject, bool asks);
    /// For a slide that has none.
    Q_INVOKABLE void setPicture(const fanlight::kit::Subject& subject);
    Q_INVOKABLE void duplicate() { insert(m_current + 1, slide()); }
    Q_INVOKABLE void editInLab();
    /// Puts the slide's picture back as it was when the lesson was opened or saved.
    Q_INVOKABLE void revert();
    Q_INVOKABLE void move(int by);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void restore();
    /// Returns why the class cannot have that size, or nothing.
    Q_INVOKABLE QString typePupils(const QString& text);
    Q_INVOKABLE bool isReady() { return pupilCopy().has_value(); }
    Q_INVOKABLE void tryAsPupil();
    /// What the key makes of the answers that the teacher has just tried, a line for each.
    Q_INVOKABLE [[nodiscard]] QString markTrial() const;

signals:
    void changed();
    void viewChanged();

private:
    /// Makes whatever has been moved on the stage a part of the slide.
    void followStage();
    void markSaved();
    void load(const Lesson& lesson, bool modified);
    /// Refuses a text that is too long, with a notice.
    bool setText(QString& text, const QString& to);
    bool insert(int index, Slide slide);
    void add(Slide slide, bool asks);
    void enterView(const QString& view);
    void publish();

    kit::Services& m_services;
    net::Servers& m_servers;
    Lesson m_lesson;
    std::optional<Lesson> m_saved = m_lesson;
    std::vector<Exhibit> m_revertTo; ///< One a slide.
    /// While it is being presented: how each slide that has been moved was left.
    std::optional<std::map<int, Exhibit>> m_presented;
    int m_current = 0;
    bool m_isPreviewing = false;
    QString m_complaint; ///< Why it could not be handed out, until it is next changed.
    SlideStage m_stage{this};
    bench::Inspector m_inspector{m_stage.bench(), this};
    SlideEditor m_editor{*this};
    Assignment m_assignment{m_services, this};
    ScormRun m_scorm{m_services, m_assignment, this};
    Outbox m_outbox{m_services, m_assignment, this};
    LivePupil m_livePupil{m_services, m_servers, m_assignment, this};
    QString m_view = u"write"_s;
    MarkKeeper m_keeper{m_services, this};
    Collector m_collector{m_services, m_keeper, this};
    MarkingDesk m_marking{m_services, m_keeper, m_lesson, this};
    ClassOverview m_overview{m_services, m_keeper, this};
    ClassEditor m_classEditor{m_services, m_keeper, this};
    HandOut m_handOut{m_services, m_servers, m_keeper, m_collector, *this};
    Printout m_printout{m_services, *this};
    std::optional<Slide> m_captured;
    std::vector<std::pair<int, Slide>> m_removed;
    kit::WorkFile m_file;
    kit::Rows<SlideRow> m_slides{this};
    kit::Rows<ShippedRow> m_shipped{this};
    bool m_listsShipped = false;
};

} // namespace fanlight::classroom
