#pragma once

#include "model/questions/kind.h"

namespace fanlight::questions {

/// What the kinds whose answer is an amount share. It is typed, unless their input is another.
class AmountKind : public Kind {
public:
    using Kind::Kind;

    QStringList read(const files::JsonNode& slide, Question& question) const override;
    void write(const Question& question, QJsonObject& slide) const override;
    Question withoutKey(const Question& question) const override {
        return {.kind = this, .unit = question.unit};
    }
    Key workOutKey(const Question& question, const Subject& subject) const override;
    QString describeKey(const Question& question, const Key& key) const override {
        return amountText(key.number(), question.unit);
    }
    QString interpret(const Question& question, Response& response) const override;
    Judgement judge(const Question& question, const Key& key,
                    const Response& response) const override;
    QString summarise(const Question& question, const Response& response) const override;
    QString status(const Question& question, const Response& response, bool isDone) const override;

protected:
    /// Throws InputError.
    static Key keyFrom(const QString& formula, const Question& question, const Subject& subject);
};

/// A formula that is only a number may be written as one.
[[nodiscard]] QString readFormula(const files::JsonNode& node);
/// Makes a readout the right answer, or what a goal measures.
void askForReadout(const model::Readout& readout, Question& question);

} // namespace fanlight::questions
