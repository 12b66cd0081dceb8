#pragma once

#include "model/questions/kind.h"

#include <QJsonArray>

namespace fanlight::questions {

/// What the kinds that offer options share.
class OptionsKind : public Kind {
public:
    using Kind::Kind;

    QStringList read(const files::JsonNode& slide, Question& question) const override {
        question.options =
            slide["options"].textsIfAny(maxOptions, scene::maxTextLength).value_or(QStringList());
        question.optionIds = slide["optionIds"].ids(maxOptions);
        if (slide["right"].exists())
            question.right = slide["right"].whole(1, static_cast<int>(question.options.size())) - 1;
        return files::words("options optionIds right");
    }
    void write(const Question& question, QJsonObject& slide) const override {
        if (!question.options.isEmpty()) {
            slide[u"options"] = QJsonArray::fromStringList(question.options);
            slide[u"optionIds"] = QJsonArray::fromStringList(question.optionIds);
        }
        if (question.right)
            slide[u"right"] = *question.right + 1;
    }
    Question withoutKey(const Question& question) const override {
        return {.kind = this, .options = question.options, .optionIds = question.optionIds};
    }

    Key workOutKey(const Question& question, const Subject&) const override {
        return {question.right};
    }
    void check(const Question& question, const Subject&) const override {
        const auto isBlank = [](const QString& text) { return text.trimmed().isEmpty(); };
        if (question.options.size() < 2 || std::ranges::any_of(question.options, isBlank))
            throw files::InputError(
                questions::tr("It needs at least two options, and none may be empty."));
        if (carriesMark && !question.right)
            throw files::InputError(
                questions::tr("None of its options is marked as the right one."));
    }
    QString describeKey(const Question& question, const Key& key) const override {
        return key.option ? lettered(question, *key.option) : QString();
    }

    Judgement judge(const Question& question, const Key& key,
                    const Response& response) const override {
        if (!response.option)
            return Kind::judge(question, key, response);
        const int option = *response.option;
        if (option < 0 || option >= question.options.size())
            return {.verdict = Verdict::Open,
                    .shown = questions::tr("another option"),
                    .remark =
                        questions::tr("The option that they chose is no longer on the slide.")};
        const Verdict verdict = !key.option            ? Verdict::Open
                                : key.option == option ? Verdict::Right
                                                       : Verdict::Wrong;
        return {.verdict = verdict,
                .shown = letterOf(option),
                .mistake = lettered(question, option),
                .hint = question.replies.value(option)};
    }
    QString summarise(const Question& question, const Response& response) const override {
        return response.option ? letterOf(*response.option) : Kind::summarise(question, response);
    }

private:
    static QString lettered(const Question& question, int option) {
        return questions::tr("%1: %2").arg(letterOf(option), question.options.value(option));
    }
};

} // namespace fanlight::questions
