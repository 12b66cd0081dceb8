#pragma once

#include "app/kit/drawing/ray_pad.h"
#include "model/questions/kind.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// A question of any kind and the answer so far, for an AnswerView.
class AnswerModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of whatever asks")
    /// The name of its questions::Input, in lower case.
    Q_PROPERTY(QString input READ input NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    /// One an option, if the options are colours.
    Q_PROPERTY(QList<QColor> colours READ colours NOTIFY changed)
    /// The options that have been put in order so far.
    Q_PROPERTY(QList<int> order READ order NOTIFY changed)
    /// The words chosen for an image, or nothing if none are asked for.
    Q_PROPERTY(QList<int> nature READ nature NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RayPad* pad READ pad CONSTANT)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QString typed READ typed NOTIFY changed)
    Q_PROPERTY(QString guess READ guess NOTIFY changed)
    Q_PROPERTY(double guessPlace READ guessPlace NOTIFY changed)
    Q_PROPERTY(bool locked MEMBER m_isLocked NOTIFY changed)
    /// The option that is right, if that may be shown. Otherwise −1.
    Q_PROPERTY(int revealed MEMBER m_revealed NOTIFY changed)

public:
    explicit AnswerModel(QObject* parent);

    void show(const questions::Question& question, const questions::Response& response,
              bool isLocked = false);
    [[nodiscard]] const questions::Response& response() const { return m_response; }

    [[nodiscard]] QString input() const;
    [[nodiscard]] QStringList options() const { return m_question.options; }
    [[nodiscard]] QList<QColor> colours() const;
    [[nodiscard]] QList<int> order() const { return m_response.order; }
    [[nodiscard]] QList<int> nature() const;
    Q_INVOKABLE [[nodiscard]] static QStringList natureWords(int group) {
        return questions::listNatureWords().at(group);
    }
    /// Whoever asks for a drawing gives it its task.
    [[nodiscard]] RayPad* pad() { return &m_pad; }
    [[nodiscard]] QString unit() const {
        return QString(m_question.unit).replace(u'%', QLocale().percent());
    }
    [[nodiscard]] int chosen() const { return m_response.option.value_or(-1); }
    [[nodiscard]] QString typed() const { return m_response.text; }
    [[nodiscard]] QString guess() const {
        return model::withUnit(model::number(guessed(), 0), m_question.unit);
    }
    [[nodiscard]] double guessPlace() const {
        return (guessed() - range().min) / (range().max - range().min);
    }

    // These do nothing while it is locked.
    Q_INVOKABLE void choose(int option);
    /// Puts an option next in the order or, if it is there, takes it out.
    Q_INVOKABLE void putNext(int option);
    Q_INVOKABLE void describe(int group, int word);
    Q_INVOKABLE void write(const QString& text);
    Q_INVOKABLE void slide(double place) { setGuess(optics::mix(range().min, range().max, place)); }
    Q_INVOKABLE void step(int steps) { setGuess(guessed() + steps * range().step); }

signals:
    void changed();
    /// Someone has changed the response.
    void edited();

protected:
    [[nodiscard]] questions::Question::Range range() const {
        return m_question.range.value_or(questions::Question::Range());
    }
    [[nodiscard]] double guessed() const { return m_response.number.value_or(range().min); }

    questions::Question m_question;
    questions::Response m_response;
    bool m_isLocked = false;
    int m_revealed = -1;
    RayPad m_pad{this};

private:
    void setGuess(double value);
    void take(const questions::Response& response);
};

} // namespace fanlight::kit
