#include "app/kit/answer_model.h"

namespace fanlight::kit {

using questions::Response;

void AnswerModel::show(const questions::Question& question, const Response& response,
                       bool isLocked) {
    m_question = question;
    m_response = response;
    m_isLocked = isLocked;
    emit changed();
}

QString AnswerModel::input() const {
    return files::words("none options number slider line paragraph picture")
        .at(m_question.kind != nullptr ? static_cast<int>(m_question.kind->input) : 0);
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
