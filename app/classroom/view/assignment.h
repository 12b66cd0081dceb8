#pragma once

#include "app/classroom/view/kept_work.h"
#include "app/classroom/view/slide_stage.h"
#include "app/kit/answer_model.h"
#include "app/kit/services.h"

#include <QTimer>

namespace fanlight::classroom {

struct StepRow {
    QString note;
    QString given; ///< The pupil's answer, in a few words.
    bool asks = false;
    bool done = false;
    FANLIGHT_ROLES(note, given, asks, done)
};

struct KeptRow {
    QString name;
    QString title;
    QString pupil;
    FANLIGHT_ROLES(name, title, pupil)
};

struct NameRow {
    QString name;
    FANLIGHT_ROLES(name)
};

/// A pupil's run through their copy of a lesson: their name, each question, and the hand-in.
class Assignment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::classroom::SlideStage* stage READ stage CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* steps READ steps CONSTANT)
    Q_PROPERTY(fanlight::kit::AnswerModel* answer READ answerModel CONSTANT)
    /// Work on this computer: for the lesson that is open, or else for any.
    Q_PROPERTY(fanlight::kit::RowModel* kept READ kept CONSTANT)
    /// The class list that came with the copy, if one did.
    Q_PROPERTY(fanlight::kit::RowModel* names READ names CONSTANT)
    /// Whom it is for, and when it is due.
    Q_PROPERTY(QString setFor READ setFor NOTIFY placeChanged)
    /// Whether the page that holds the program was made for this lesson.
    Q_PROPERTY(bool packed READ isPacked NOTIFY placeChanged)
    Q_PROPERTY(bool active READ isActive NOTIFY placeChanged)
    Q_PROPERTY(bool trial MEMBER m_isTrial NOTIFY placeChanged)
    /// Whether a reader is doing one of the program's own lessons, with no teacher.
    Q_PROPERTY(bool alone READ isAlone NOTIFY placeChanged)
    Q_PROPERTY(bool started READ isStarted NOTIFY placeChanged)
    Q_PROPERTY(QString title READ title NOTIFY placeChanged)
    Q_PROPERTY(QString pupil READ pupil NOTIFY placeChanged)
    /// The highest pupil's number, or zero if nobody has to type one.
    Q_PROPERTY(int numbers READ numbers NOTIFY placeChanged)
    Q_PROPERTY(int count READ count NOTIFY placeChanged)
    /// The hand-in comes after the last slide.
    Q_PROPERTY(int current READ current WRITE turnTo NOTIFY placeChanged)
    Q_PROPERTY(bool practical READ isPractical NOTIFY placeChanged)
    Q_PROPERTY(QString note READ note NOTIFY placeChanged)
    /// How the answer stands: how a number was read, or whether a goal is met.
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(bool good MEMBER m_isGood NOTIFY changed)
    Q_PROPERTY(bool moved READ isMoved NOTIFY changed)
    Q_PROPERTY(int unanswered MEMBER m_unanswered NOTIFY changed)

public:
    Assignment(kit::Services& services, QObject* parent);
    ~Assignment() override { flush(); }

    [[nodiscard]] SlideStage* stage() { return &m_stage; }
    [[nodiscard]] kit::RowModel* steps() { return &m_steps; }
    [[nodiscard]] kit::RowModel* kept() { return &m_keptRows; }
    [[nodiscard]] kit::RowModel* names() { return &m_names; }
    [[nodiscard]] const Lesson& lesson() const { return m_run.lesson; }
    [[nodiscard]] const Work& work() const { return m_run.work; }
    [[nodiscard]] bool isActive() const { return count() > 0; }
    [[nodiscard]] bool isStarted() const { return !m_run.work.id.isEmpty(); }
    [[nodiscard]] bool isAlone() const { return !studiedLesson().isEmpty(); }
    [[nodiscard]] QString title() const { return lesson().title; }
    [[nodiscard]] QString pupil() const;
    [[nodiscard]] int numbers() const {
        return lesson().usesNumbers() && lesson().setFor.pupils.empty() ? lesson().pupils : 0;
    }
    [[nodiscard]] QString setFor() const;
    [[nodiscard]] bool isPacked() const { return m_packed && m_packed->id == lesson().id; }
    [[nodiscard]] int count() const { return static_cast<int>(lesson().slides.size()); }
    [[nodiscard]] int current() const { return m_run.at; }
    [[nodiscard]] kit::AnswerModel* answerModel() { return &m_answer; }
    [[nodiscard]] bool isPractical() const { return isOnSlide() && slide().kind().isPractical; }
    [[nodiscard]] QString note() const;
    [[nodiscard]] bool isMoved() const {
        return isOnSlide() && !m_isLocked && !answer().changes.isEmpty();
    }

    /// In a trial nothing is kept here: the teacher is the pupil, or a live class keeps the work.
    void open(const Lesson& pupilCopy, bool isTrial = false);
    /// Begins one of the program's own lessons, or goes on with it, for a reader who is alone.
    void study(const QString& shipped);
    /// From now on, leaving leads back to the start of that copy.
    void setPacked(const Lesson& pupilCopy) { m_packed = pupilCopy; }
    void take(const KeptWork& kept, bool isTrial);
    [[nodiscard]] std::optional<Work> findKept(const QString& workId) const;
    /// The answers can then be read, and not changed.
    void setLocked(bool isLocked);
    void turnTo(int index);
    /// Keeps the work now, with whatever another window has added. Returns whether it is safe.
    bool flush();

    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);

    /// Returns why the run cannot begin, or nothing.
    Q_INVOKABLE QString begin(const QString& name, const QString& number);
    /// For the pupil at that place in the class list. It goes on with any work that they have here.
    Q_INVOKABLE void beginAs(int index);
    Q_INVOKABLE void carryOn(const QString& name);
    /// Puts the figure or the bench back as it was given.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void saveHandIn();
    Q_INVOKABLE void copyCode();
    /// For a reader who is alone: how each answer stands, and why.
    Q_INVOKABLE [[nodiscard]] QString markAlone() const;
    void close();
    /// Closes the work, and goes home, or back to the lesson or the chapter that led to it.
    Q_INVOKABLE void leave();
    /// Closes the work, and takes it off this computer.
    Q_INVOKABLE void forget();

signals:
    void placeChanged();
    void changed();

private:
    /// The id of the lesson that is being done alone, or nothing.
    [[nodiscard]] QString studiedLesson() const;
    [[nodiscard]] bool isOnSlide() const { return isStarted() && m_run.at < count(); }
    [[nodiscard]] const Slide& slide() const { return lesson().slides[m_run.at]; }
    [[nodiscard]] const Answer& answer() const { return m_run.work.answers[m_run.at]; }
    [[nodiscard]] model::Mask mask() const;
    [[nodiscard]] bool meetsGoal(int index) const;
    void change(const std::function<void(Answer&)>& edit);
    void takeResponse();
    void judgeGoals();
    /// Takes each answer that another window has changed and this one has not. Returns whether
    /// there was any.
    bool mergeStoredAnswers();
    void keepSoon();
    void showSlide();
    void listKept();
    void publish();

    kit::Services& m_services;
    WorkShelf m_shelf;
    KeptWork m_run;
    std::vector<Answer> m_stored; ///< As this window last read or wrote them.
    bool m_isOffered = false; ///< The lesson is a copy that has been opened, and not a kept one.
    bool m_isTrial = false;
    bool m_isLocked = false;
    std::optional<Lesson> m_packed;
    Exhibit m_given = scene::Document();
    QSet<int> m_goalsMet;
    QString m_status;
    bool m_isGood = false;
    int m_unanswered = 0;
    QTimer m_keeping;
    bool m_isKept = true;
    bool m_hasWarned = false;
    kit::AnswerModel m_answer{this};
    SlideStage m_stage{this};
    kit::Rows<StepRow> m_steps{this};
    kit::Rows<NameRow> m_names{this};
    kit::Rows<KeptRow> m_keptRows{this};
};

} // namespace fanlight::classroom
