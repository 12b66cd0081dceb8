#pragma once

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/kept_marking.h"
#include "app/classroom/view/slide_stage.h"
#include "app/kit/drawing/ray_pad.h"
#include "app/kit/services.h"

namespace fanlight::classroom {

struct QuestionColumn {
    int slide = 0;
    QString success; ///< The share of the class that had it right.
    FANLIGHT_ROLES(slide, success)
};

struct PupilRow {
    QString name;
    QString score;
    QStringList answers;  ///< One a column.
    QStringList verdicts; ///< By their names.
    FANLIGHT_ROLES(name, score, answers, verdicts)
};

struct MistakeRow {
    QString answer;
    int count = 0;
    double share = 0;
    FANLIGHT_ROLES(answer, count, share)
};

/// The hand-ins for the open lesson, marked, with one pupil's answer to one question on show.
/// They are kept on this computer, with the teacher's verdicts, until they are cleared.
class MarkBook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::classroom::SlideStage* stage READ stage CONSTANT)
    Q_PROPERTY(fanlight::kit::RayPad* pad READ pad CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* columns READ columns CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* pupils READ pupils CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* mistakes READ mistakes CONSTANT)
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QStringList problems READ problems NOTIFY changed)
    Q_PROPERTY(int columnCount READ columnCount NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(bool canUndoClear READ canUndoClear NOTIFY changed)
    Q_PROPERTY(int row MEMBER m_row NOTIFY changed)
    Q_PROPERTY(int column MEMBER m_column NOTIFY changed)
    // These describe the answer that is on show.
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString given READ given NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    MarkBook(kit::Services& services, const Lesson& lesson, QObject* parent);

    [[nodiscard]] SlideStage* stage() { return &m_stage; }
    [[nodiscard]] kit::RayPad* pad() { return &m_pad; }
    [[nodiscard]] kit::RowModel* columns() { return &m_columns; }
    [[nodiscard]] kit::RowModel* pupils() { return &m_pupils; }
    [[nodiscard]] kit::RowModel* mistakes() { return &m_mistakes; }
    [[nodiscard]] const Marking& marking() const { return m_marking; }
    [[nodiscard]] bool isShown() const { return m_isShown; }
    /// Showing it marks everything again, since the lesson's key may have been put right.
    void setShown(bool shown);
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList problems() const {
        return m_submissions.problems + m_marking.problems;
    }
    [[nodiscard]] int columnCount() const { return static_cast<int>(m_marking.questions.size()); }
    [[nodiscard]] bool isEmpty() const { return m_marking.pupils.empty() || columnCount() == 0; }
    [[nodiscard]] bool canUndoClear() const { return m_cleared.has_value(); }
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString given() const;
    [[nodiscard]] QString remark() const;
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString verdict() const;

    void addFiles(const QStringList& paths);
    void add(const QByteArray& bytes, const QString& source);
    Q_INVOKABLE void askForFiles();
    Q_INVOKABLE void addCodes(const QString& text);
    /// To be called when another lesson has been opened.
    void close();
    /// Takes this lesson's hand-ins and verdicts off the computer.
    Q_INVOKABLE void clear();
    Q_INVOKABLE void undoClear();
    Q_INVOKABLE void select(int row, int column);
    /// The teacher's own verdict on the answer that is on show.
    Q_INVOKABLE void judge(bool right);
    Q_INVOKABLE void saveCsv();

signals:
    void changed();

private:
    [[nodiscard]] int slideIndex() const { return m_marking.questions[m_column]; }
    [[nodiscard]] const Slide& slide() const { return m_marked.slides[slideIndex()]; }
    [[nodiscard]] const MarkedPupil& pupil() const { return m_marking.pupils[m_row]; }
    [[nodiscard]] std::vector<HandIn> handIns() const;
    void loadKept();
    void gather(const std::function<void()>& addToPile);
    /// Says so if `write` throws InputError.
    void keep(const std::function<void()>& write);
    void forget();
    void markAll();

    kit::Services& m_services;
    const Lesson& m_lesson;
    Lesson m_marked; ///< As it was when it was last marked.
    MarkingShelf m_shelf;
    bool m_isLoaded = false;
    std::vector<HandIn> m_kept; ///< Those that were on the shelf already.
    std::optional<MarkingShelf::Contents> m_cleared;
    Submissions m_submissions;
    Verdicts m_verdicts;
    Marking m_marking;
    bool m_isShown = false;
    int m_row = 0;
    int m_column = 0;
    SlideStage m_stage{this};
    kit::RayPad m_pad{this};
    kit::Rows<QuestionColumn> m_columns{this};
    kit::Rows<PupilRow> m_pupils{this};
    kit::Rows<MistakeRow> m_mistakes{this};
};

} // namespace fanlight::classroom
