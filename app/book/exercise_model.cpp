#include "app/book/exercise_model.h"

#include <QRandomGenerator>

namespace fanlight::book {

using questions::Response;

namespace {

QVariantMap mapOf(const Response& response) {
    constexpr int longest = 100;
    QVariantMap map{{u"typed"_s, response.text.left(longest)}};
    if (response.option)
        map[u"option"_s] = *response.option;
    if (!response.order.isEmpty())
        map[u"order"_s] = QVariantList(response.order.begin(), response.order.end());
    if (!response.drawing.isEmpty())
        map[u"drawing"_s] = jsonOf(response.drawing).toVariantMap();
    return map;
}

Response readResponse(const QVariantMap& kept, const questions::Question& question) {
    Response response{.text = kept.value(u"typed"_s).toString()};
    const auto isOption = [&](int index) { return index >= 0 && index < question.options.size(); };
    if (const int option = kept.value(u"option"_s, -1).toInt(); isOption(option))
        response.option = option;
    for (const QVariant& each : kept.value(u"order"_s).toList())
        if (isOption(each.toInt()) && !response.order.contains(each.toInt()))
            response.order.append(each.toInt());
    try {
        QStringList warnings;
        if (kept.contains(u"drawing"_s))
            response.drawing = questions::readDrawing(
                files::JsonNode::of(QJsonValue::fromVariant(kept[u"drawing"_s]), {}), warnings);
    } catch (const files::InputError&) {
        // As with any setting that has been damaged, it starts afresh.
        return {};
    }
    return response;
}

} // namespace

ExerciseModel::ExerciseModel(const model::Exercise& exercise, const QVariantMap& kept,
                             QObject* parent, bool isTest)
    : AnswerModel(parent), m_exercise(exercise), m_isTest(isTest) {
    pose(kept.value(u"seed"_s).toInt());
    // A later release may make other values from the same seed.
    if (!qFuzzyCompare(kept.value(u"answer"_s).toDouble(), m_problem.answer)) {
        m_problem = {};
        renew();
        return;
    }
    m_reply = kept.value(u"query"_s).toString();
    m_outcome = static_cast<Outcome>(
        std::clamp(kept.value(u"outcome"_s).toInt(), 0, static_cast<int>(Outcome::Copied)));
    m_help = static_cast<Help>(
        std::clamp(kept.value(u"help"_s).toInt(), 0, static_cast<int>(Help::Step)));
    takeUp(readResponse(kept, m_problem.question()));
    if (kept.value(u"checked"_s).toBool())
        m_lastWrong = m_response;
    publish();
}

QVariantMap ExerciseModel::state() const {
    QVariantMap map = mapOf(m_response);
    map.insert({{u"seed"_s, m_seed},
                {u"answer"_s, m_problem.answer},
                {u"query"_s, m_reply},
                {u"outcome"_s, static_cast<int>(m_outcome)},
                {u"help"_s, static_cast<int>(m_help)},
                {u"checked"_s, m_lastWrong == m_response}});
    return map;
}

void ExerciseModel::pose(int seed) {
    optics::Random random(m_seed = seed);
    m_problem = m_exercise.pose(random);
}

void ExerciseModel::takeUp(const Response& response) {
    m_question = m_problem.question();
    m_key = m_problem.key();
    m_pad.setTask(m_key.task);
    m_response = response;
    m_response.unit = m_question.unit;
    m_question.kind->interpret(m_question, m_response);
}

void ExerciseModel::publish() {
    using enum kit::RayPad::Feedback;
    m_revealed = isFinished() ? m_key.option.value_or(-1) : -1;
    m_isLocked = isRight() || (isFinished() && (m_isTest || m_key.option));
    m_pad.show(m_response.drawing, m_isLocked);
    m_pad.giveFeedback(isFinished()                ? Light
                       : m_lastWrong != m_response ? None
                       : m_help == Help::Step      ? Way
                                                   : Place);
    emit changed();
}

QString ExerciseModel::verdict() const {
    const bool isNumber = !m_problem.form;
    const QString answer = m_problem.shownAnswer();
    QStringList parts{m_reply};
    if (m_outcome == Outcome::Right)
        parts << (isNumber     ? tr("Right: it is %1.").arg(answer)
                  : m_key.task ? tr("Right. Here is the real light.")
                               : tr("Right."));
    else if (m_outcome == Outcome::Copied)
        parts << tr("Yes, that is it. Now try it with new values.");
    else if (isFinished())
        parts << (isNumber     ? tr("It is %1. Here is how.").arg(answer)
                  : m_key.task ? tr("Here is the real light, and how to draw it.")
                               : tr("Here is the working."));
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString ExerciseModel::working() const {
    return isFinished()           ? m_problem.working.join(u'\n')
           : m_help == Help::Step ? m_problem.working.first()
                                  : QString();
}

QString ExerciseModel::helpLabel() const {
    return m_isTest || isFinished() ? QString()
           : m_help == Help::Step   ? tr("Show me how")
                                    : tr("Give me a step");
}

void ExerciseModel::check() {
    if (m_isLocked)
        return;
    const bool isFirst = isUntried();
    m_reply = m_question.kind->interpret(m_question, m_response);
    if (!m_reply.isEmpty())
        return publish();
    const questions::Judgement judgement = m_question.kind->judge(m_question, m_key, m_response);
    const bool isRight = judgement.verdict == questions::Verdict::Right;
    if (judgement.isUnfinished) {
        m_reply = judgement.hint;
        return publish();
    }
    if (isRight) {
        // Once the working has given the answer away, giving it back proves nothing.
        m_outcome = isFinished() ? Outcome::Copied : Outcome::Right;
    } else {
        m_reply = tr("Not quite.") + u' ' + judgement.hint;
        // Pressing twice does not spend a try.
        const bool isNew = std::exchange(m_lastWrong, m_response) != m_response;
        if (m_isTest || isFinished() || (isNew && m_help == Help::Step))
            m_outcome = Outcome::Wrong;
        else if (isNew)
            m_help = m_help == Help::None ? Help::Hint : Help::Step;
    }
    if (isFirst)
        emit tried(isRight);
    publish();
}

void ExerciseModel::help() {
    if (helpLabel().isEmpty())
        return;
    const bool isFirst = isUntried();
    if (std::exchange(m_help, Help::Step) == Help::Step) {
        m_outcome = Outcome::Shown;
        m_reply.clear();
    }
    if (isFirst)
        emit tried(false);
    publish();
}

void ExerciseModel::renew() {
    constexpr int mostDraws = 100;
    const std::pair before(m_problem.prompt, m_problem.answer);
    for (int draw = 0; draw < mostDraws && std::pair(m_problem.prompt, m_problem.answer) == before;
         ++draw)
        pose(QRandomGenerator::global()->bounded(std::numeric_limits<int>::max()));
    takeUp({});
    m_reply.clear();
    m_lastWrong.reset();
    m_outcome = Outcome::Open;
    m_help = Help::None;
    publish();
}

} // namespace fanlight::book
