#pragma once

#include "app/classroom/view/mark_grid.h"
#include "app/classroom/view/mark_keeper.h"
#include "app/classroom/view/slide_stage.h"
#include "app/kit/drawing/ray_pad.h"

namespace fanlight::classroom {

struct ClassAnswerRow {
    QString name;
    QString answer;
    int earned = -1; ///< It is −1 while it waits for the teacher.
    QString comment;
    FANLIGHT_ROLES(name, answer, earned, comment)
};

/// The answer that is picked in a grid of marks, beside the class's answers to the same question.
class AnswerReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the MarkingDesk")
    Q_PROPERTY(fanlight::classroom::SlideStage* stage READ stage CONSTANT)
    Q_PROPERTY(fanlight::kit::RayPad* pad READ pad CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* mistakes READ mistakes CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* answers READ answers CONSTANT)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString given READ given NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    Q_PROPERTY(QString key MEMBER m_key NOTIFY changed)
    /// The most that the teacher can give, and what the answer has, or −1.
    Q_PROPERTY(int worth READ worth NOTIFY changed)
    Q_PROPERTY(int earned READ earned NOTIFY changed)
    Q_PROPERTY(QString comment READ comment WRITE setComment NOTIFY changed)
    /// Earlier comments that have the typed words in them, with this question's first.
    Q_PROPERTY(QStringList suggestions READ suggestions NOTIFY changed)
    /// Whose drawings are shown: 0 for the pupil's, 1 for everyone's, 2 for all with their values.
    Q_PROPERTY(int overlay READ overlay WRITE setOverlay NOTIFY changed)
    Q_PROPERTY(bool varies READ varies NOTIFY changed)

public:
    AnswerReview(kit::Services& services, MarkKeeper& keeper, const MarkedHomework& marked,
                 MarkGrid& grid, QObject* parent);

    [[nodiscard]] SlideStage* stage() { return &m_stage; }
    [[nodiscard]] kit::RayPad* pad() { return &m_pad; }
    [[nodiscard]] kit::RowModel* mistakes() { return &m_mistakes; }
    [[nodiscard]] kit::RowModel* answers() { return &m_answers; }
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString given() const;
    [[nodiscard]] QString remark() const {
        return isEmpty() || given().endsWith(mark().remark) ? QString() : mark().remark;
    }
    [[nodiscard]] int worth() const;
    [[nodiscard]] int earned() const;
    [[nodiscard]] QString comment() const;
    void setComment(const QString& text);
    [[nodiscard]] QStringList suggestions() const;
    [[nodiscard]] int overlay() const { return m_overlay == 2 && !varies() ? 1 : m_overlay; }
    void setOverlay(int overlay);
    [[nodiscard]] bool varies() const { return !isEmpty() && !slide().varied.empty(); }

    /// Takes up the marks as they now stand.
    void follow();
    /// Saves a comment that is being typed, and offers it from now on.
    Q_INVOKABLE void finishComment();
    /// If it `movesOn` from an answer that was waiting, the next such one comes up.
    Q_INVOKABLE void grade(int marks, bool movesOn);
    Q_INVOKABLE void useComment(const QString& text);
    Q_INVOKABLE void forgetComment(const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] bool isEmpty() const {
        return m_marked.marking.pupils.empty() || m_marked.marking.questions.empty();
    }
    [[nodiscard]] int slideIndex() const { return m_marked.marking.questions[m_grid.column()]; }
    [[nodiscard]] const Slide& slide() const { return m_marked.lesson.slides[slideIndex()]; }
    [[nodiscard]] const MarkedPupil& pupil() const { return m_marked.marking.pupils[m_grid.row()]; }
    [[nodiscard]] const Mark& mark() const { return pupil().marks[slideIndex()]; }
    void saveComment(bool remembers);
    void showPicture();

    /// A comment that is being typed, and the answer that it is on.
    struct Draft {
        QString homeworkId;
        Grades::key_type answer;
        QString text;
    };

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    const MarkedHomework& m_marked;
    MarkGrid& m_grid;
    std::optional<Draft> m_draft;
    QTimer m_saving;
    QStringList m_comments;
    QString m_key;
    int m_overlay = 0;
    /// What the picture was last made from.
    std::optional<std::tuple<Slide, int, Answer, int>> m_pictured;
    SlideStage m_stage{this};
    kit::RayPad m_pad{this};
    kit::Rows<BarRow> m_mistakes{this};
    kit::Rows<ClassAnswerRow> m_answers{this};
};

} // namespace fanlight::classroom
