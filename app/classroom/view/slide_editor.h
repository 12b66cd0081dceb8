#pragma once

#include "app/classroom/lesson.h"
#include "app/kit/row_model.h"

#include <QTimer>

namespace fanlight::classroom {

class Lessons;

struct ChoiceRow {
    QString letter;
    QString text;
    bool correct = false;
    FANLIGHT_ROLES(letter, text, correct)
};

struct SettingRow {
    QString name;
    QString label;
    int setting = 0; ///< A readout is hidden, shown or a blank. A control is fixed or free.
    FANLIGHT_ROLES(name, label, setting)
};

struct VariedRow {
    QString name;
    QStringList numbers; ///< From, to and step.
    FANLIGHT_ROLES(name, numbers)
};

/// The current slide's question, what pupils see of it, and what differs between them.
class SlideEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::kit::RowModel* options READ options CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* readouts READ readouts CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* controls READ controls CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* varied READ varied CONSTANT)
    /// The parameters that could differ from pupil to pupil, and do not yet.
    Q_PROPERTY(fanlight::kit::RowModel* variable READ variable CONSTANT)
    /// The kinds of question that the slide's picture allows.
    Q_PROPERTY(fanlight::kit::RowModel* kinds READ kinds CONSTANT)
    /// By its name in a file.
    Q_PROPERTY(QString ask READ ask WRITE setAsk NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(QString valueLabel READ valueLabel NOTIFY changed)
    Q_PROPERTY(QString targetLabel READ targetLabel NOTIFY changed)
    Q_PROPERTY(bool hasOptions READ hasOptions NOTIFY changed)
    Q_PROPERTY(bool drawn READ isDrawn NOTIFY changed)
    /// What a drawing may be asked to have, besides its rays.
    Q_PROPERTY(fanlight::kit::RowModel* extras READ extras CONSTANT)
    Q_PROPERTY(bool hasAmount READ hasAmount NOTIFY changed)
    Q_PROPERTY(bool takesReadout READ takesReadout NOTIFY changed)
    Q_PROPERTY(bool canAddOption READ canAddOption NOTIFY changed)
    Q_PROPERTY(QString value READ value WRITE setValue NOTIFY changed)
    Q_PROPERTY(QString target READ target WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QString unit READ unit WRITE setUnit NOTIFY changed)
    Q_PROPERTY(QString tolerance READ tolerance NOTIFY changed)
    /// It is empty where the teacher does not choose what the question is worth.
    Q_PROPERTY(QString marks READ marks NOTIFY changed)
    Q_PROPERTY(QString skill READ skill NOTIFY changed)
    Q_PROPERTY(QStringList skills READ skills CONSTANT)
    Q_PROPERTY(int rays READ rays WRITE setRays NOTIFY changed)
    /// The right answer or, if the slide is not ready, why not.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY checked)
    Q_PROPERTY(bool ready MEMBER m_isReady NOTIFY checked)

public:
    explicit SlideEditor(Lessons& lessons);

    [[nodiscard]] kit::RowModel* options() { return &m_options; }
    [[nodiscard]] kit::RowModel* readouts() { return &m_readouts; }
    [[nodiscard]] kit::RowModel* controls() { return &m_controls; }
    [[nodiscard]] kit::RowModel* varied() { return &m_varied; }
    [[nodiscard]] kit::RowModel* variable() { return &m_variable; }
    [[nodiscard]] kit::RowModel* kinds() { return &m_kinds; }
    [[nodiscard]] QString ask() const { return QLatin1StringView(m_slide.kind().name); }
    void setAsk(const QString& name);
    [[nodiscard]] QString hint() const { return m_slide.kind().words().hint; }
    [[nodiscard]] QString valueLabel() const { return m_slide.kind().words().valueLabel; }
    [[nodiscard]] QString targetLabel() const { return m_slide.kind().words().targetLabel; }
    [[nodiscard]] bool hasOptions() const { return m_slide.kind().input == Input::Options; }
    [[nodiscard]] bool isDrawn() const { return m_slide.kind().input == Input::Drawing; }
    [[nodiscard]] kit::RowModel* extras() { return &m_extras; }
    [[nodiscard]] bool hasAmount() const { return m_slide.kind().hasTolerance(); }
    [[nodiscard]] bool takesReadout() const { return hasAmount() && !m_slide.kind().isPractical; }
    [[nodiscard]] bool canAddOption() const { return m_slide.question.options.size() < maxOptions; }
    [[nodiscard]] QString value() const { return m_slide.question.value; }
    void setValue(const QString& text) { setText(&Question::value, text); }
    [[nodiscard]] QString target() const { return m_slide.question.target; }
    void setTarget(const QString& text) { setText(&Question::target, text); }
    [[nodiscard]] QString unit() const { return m_slide.question.unit; }
    void setUnit(const QString& text) { setText(&Question::unit, text.trimmed()); }
    [[nodiscard]] QString tolerance() const;
    [[nodiscard]] QString marks() const;
    [[nodiscard]] QString skill() const;
    [[nodiscard]] static QStringList skills();
    [[nodiscard]] int rays() const { return static_cast<int>(m_slide.mask.rays); }
    void setRays(int rays);

    /// Takes up the lesson's current slide.
    void follow();

    Q_INVOKABLE void addOption();
    Q_INVOKABLE void setOption(int index, const QString& text);
    Q_INVOKABLE void removeOption(int index);
    Q_INVOKABLE void markRight(int index);
    /// Makes a readout the right answer, or what a goal measures.
    Q_INVOKABLE void useReadout(const QString& name);
    Q_INVOKABLE void setReadout(const QString& name, int setting);
    Q_INVOKABLE void setControl(const QString& name, bool free);
    Q_INVOKABLE void setExtra(const QString& name, bool isWanted);
    Q_INVOKABLE void stopVarying(int index);
    Q_INVOKABLE void chooseSkill(int index);
    // Each of these returns why it could not be done, or nothing.
    Q_INVOKABLE QString typeMarks(const QString& text);
    Q_INVOKABLE QString typeTolerance(const QString& text);
    Q_INVOKABLE QString vary(const QString& name);
    /// `which` is 0 for from, 1 for to and 2 for the step.
    Q_INVOKABLE QString typeVaried(int index, int which, const QString& text);

signals:
    void changed();
    void checked();

private:
    void edit(const std::function<void(Slide&)>& change);
    void setText(QString Question::*member, const QString& text);
    void check();

    Lessons& m_lessons;
    Slide m_slide;
    std::vector<model::Readout> m_offered;
    QTimer m_checking;
    QString m_verdict;
    bool m_isReady = true;
    kit::Rows<SettingRow> m_kinds{this};
    kit::Rows<SettingRow> m_extras{this};
    kit::Rows<ChoiceRow> m_options{this};
    kit::Rows<SettingRow> m_readouts{this};
    kit::Rows<SettingRow> m_controls{this};
    kit::Rows<VariedRow> m_varied{this};
    kit::Rows<SettingRow> m_variable{this};
};

} // namespace fanlight::classroom
