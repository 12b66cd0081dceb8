#include "app/kit/answer_model.h"
#include "app/kit/painting/colours.h"

namespace fanlight::kit {

using questions::Response;

AnswerModel::AnswerModel(QObject* parent) : QObject(parent) {
    connect(&m_pad, &RayPad::edited, this, [this] { take({.drawing = m_pad.drawing()}); });
}

void AnswerModel::show(const questions::Question& question, const Response& response,
                       bool isLocked) {
    m_question = question;
    m_response = response;
    m_isLocked = isLocked;
    m_pad.show(response.drawing, isLocked);
    emit changed();
}

QString AnswerModel::input() const {
    return files::words("none options number slider line paragraph picture order nature drawing")
        .at(m_question.kind != nullptr ? static_cast<int>(m_question.kind->input) : 0);
}

QList<QColor> AnswerModel::colours() const {
    QList<QColor> all;
    for (const optics::Rgb colour : m_question.colours)
        all.append(colourOf(colour));
    return all;
}

QList<int> AnswerModel::nature() const {
    const questions::ImageNature& words = m_response.drawing.nature;
    const bool isAsked = m_pad.isActive() ? m_pad.task()->wanted.nature : input() == u"nature";
    return isAsked ? QList<int>(words.begin(), words.end()) : QList<int>();
}

void AnswerModel::putNext(int option) {
    QList<int> order = m_response.order;
    if (!order.removeOne(option) && option >= 0 && option < options().size())
        order.append(option);
    take({.order = order});
}

void AnswerModel::describe(int group, int word) {
    questions::RayDrawing drawing = m_response.drawing;
    drawing.nature.at(group) = word;
    m_pad.edit(drawing);
}

void AnswerModel::choose(int option) {
    if (option >= 0 && option < options().size())
        take({option});
}

void AnswerModel::write(const QString& text) {
    Response response{.text = text, .unit = m_question.unit};
    if (m_question.kind == nullptr)
        return;
    m_question.kind->interpret(m_question, response);
    take(response);
}

void AnswerModel::setGuess(double value) {
    take({.number =
              model::slider("", {}, range().min, range().max, range().step, 0).snapped(value)});
}

void AnswerModel::take(const Response& response) {
    if (m_isLocked)
        return;
    m_response = response;
    emit edited();
    emit changed();
}

} // namespace fanlight::kit
