#include "model/questions/drawing/drawing_check.h"
#include "model/questions/kind.h"

namespace fanlight::questions {

/// The exam's three words for an image.
const struct Nature : Kind {
    Nature() noexcept : Kind({.name = "nature", .number = 10, .input = Input::Nature}) {}

    QString describeKey(const Question&, const Key& key) const override {
        return natureText(key.nature);
    }
    QString interpret(const Question&, Response& response) const override {
        return std::ranges::count(response.drawing.nature, -1) > 0
                   ? questions::tr("Choose one word from each group.")
                   : QString();
    }
    Judgement judge(const Question&, const Key& key, const Response& response) const override {
        const ImageNature& given = response.drawing.nature;
        const SlipWords slip = describe(checkNature(given, key.nature));
        return {.verdict = given == key.nature ? Verdict::Right : Verdict::Wrong,
                .shown = natureText(given),
                .mistake = slip.name,
                .hint = slip.hint};
    }
} natureKind;

} // namespace fanlight::questions
