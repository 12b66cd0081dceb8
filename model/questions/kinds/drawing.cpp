#include "model/questions/drawing/drawing_check.h"
#include "model/questions/kind.h"

#include <QJsonArray>

namespace fanlight::questions {

const struct Drawing : Kind {
    Drawing() noexcept
        : Kind({.name = "drawing", .number = 8, .input = Input::Drawing, .fixesControls = true}) {}

    Words words() const override {
        return {questions::tr("Drawing"),
                questions::tr("Pupils draw the rays with a ruler, and the tracer marks them.")};
    }
    bool suits(const Subject& subject) const override { return bool(subject.scene); }

    QStringList read(const files::JsonNode& slide, Question& question) const override {
        if (slide["draw"].exists())
            question.wanted = {false, false, false};
        for (const files::JsonNode& name : slide["draw"].itemsIfAny(3))
            question.wanted.*extras.at(name.choice(extraNames())) = true;
        return {u"draw"_s};
    }
    void write(const Question& question, QJsonObject& slide) const override {
        QJsonArray names;
        for (int i = 0; i < std::ssize(extras); ++i)
            if (question.wanted.*extras.at(i))
                names.append(extraNames().at(i));
        if (question.wanted != Wanted())
            slide[u"draw"] = names;
    }
    Question withoutKey(const Question& question) const override {
        return {.kind = this, .wanted = question.wanted};
    }

    Key workOutKey(const Question& question, const Subject& subject) const override {
        if (!subject.scene)
            throw files::InputError(questions::tr("A drawing needs a scene from the lab."));
        return {.task = std::make_shared<DrawingTask>(subject.scene(), question.wanted)};
    }
    int countMarks(const Question& question, const Subject& subject) const override {
        return workOutKey(question, subject).task->marks();
    }
    QString describeKey(const Question&, const Key& key) const override {
        const DrawingTask& task = *key.task;
        QStringList marks{questions::tr("Marks: %L1 for rays").arg(task.raysWanted())};
        if (task.wanted.normals)
            marks << questions::tr("%L1 for the normals").arg(1);
        if (task.wanted.image)
            marks << (task.image->isVirtual ? questions::tr("%L1 for the image with its dashes")
                                            : questions::tr("%L1 for the image"))
                         .arg(1);
        if (task.wanted.nature)
            marks << questions::tr("%L1 for “%2”")
                         .arg(1)
                         .arg(natureText(
                             natureFrom(task.image->isVirtual, task.image->magnification)));
        const QString outcome = describeOutcome(task);
        return (outcome.isEmpty() ? outcome : outcome + u". "_s) + marks.join(u"; "_s) + u'.';
    }

    QString interpret(const Question&, Response& response) const override {
        return response.drawing.isEmpty() ? questions::tr("Drag across the picture to draw a line.")
                                          : QString();
    }
    Judgement judge(const Question&, const Key& key, const Response& response) const override {
        const DrawingCheck check = checkDrawing(*key.task, response.drawing);
        const bool isSound = check.findings.empty();
        const SlipWords slip = describe(isSound ? Slip::None : check.findings.front().slip);
        QStringList remarks;
        for (const Finding& finding : check.findings)
            remarks.append(describe(finding.slip).name);
        remarks.removeDuplicates();
        return {.verdict = check.isRight() ? Verdict::Right : Verdict::Wrong,
                .shown = questions::tr("%L1 of %L2").arg(check.marks).arg(key.task->marks()),
                .mistake = isSound ? questions::tr("Not finished") : slip.name,
                .remark = remarks.join(u". "_s),
                .hint = isSound ? check.missing : hintFor(*key.task, check.findings.front().slip),
                .partMarks = check.marks,
                .isUnfinished = isSound && !check.isRight()};
    }
    QString summarise(const Question&, const Response&) const override {
        return questions::tr("Drawn");
    }

private:
    static constexpr std::array extras{&Wanted::normals, &Wanted::image, &Wanted::nature};
    static QStringList extraNames() { return files::words("normals image description"); }
} drawingKind;

} // namespace fanlight::questions
