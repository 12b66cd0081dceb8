#include "model/questions/kind.h"

namespace fanlight::questions {

/// Steps to be put in order. An option's reply says why it cannot come so early.
const struct Order : Kind {
    Order() noexcept : Kind({.name = "order", .number = 9, .input = Input::Order}) {}

    QString describeKey(const Question&, const Key& key) const override {
        return lettered(key.order);
    }
    QString interpret(const Question& question, Response& response) const override {
        return response.order.size() < question.options.size()
                   ? questions::tr("Press every step, in the order in which they happen.")
                   : QString();
    }
    Judgement judge(const Question& question, const Key& key,
                    const Response& response) const override {
        const QString shown = lettered(response.order);
        const auto early = std::ranges::mismatch(response.order, key.order).in1;
        return {.verdict = response.order == key.order ? Verdict::Right : Verdict::Wrong,
                .shown = shown,
                .mistake = shown,
                .hint = early != response.order.end() ? question.replies.value(*early) : QString()};
    }

private:
    static QString lettered(const QList<int>& order) {
        QStringList letters;
        for (const int option : order)
            letters.append(letterOf(option));
        return letters.join(u", "_s);
    }
} orderKind;

} // namespace fanlight::questions
