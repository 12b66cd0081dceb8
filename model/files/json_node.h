#pragma once

#include "model/files/input_error.h"

#include <QJsonValue>
#include <QStringList>
#include <QVariant>

#include <functional>
#include <vector>

namespace fanlight::files {

/// A JSON value with its file name and path, so that every error can give its location.
/// Each accessor throws InputError when the value is missing or is not what it asks for.
class JsonNode {
    Q_DECLARE_TR_FUNCTIONS(fanlight::files::JsonNode)

public:
    /// `source` names the file in messages.
    [[nodiscard]] static JsonNode parse(const QByteArray& bytes, const QString& source);

    /// For a value that is not from a file of its own.
    [[nodiscard]] static JsonNode of(const QJsonValue& value, const QString& source,
                                     const QString& path = {});

    /// Another value in this one's place.
    [[nodiscard]] JsonNode withValue(const QJsonValue& value) const { return inner(value, m_path); }

    [[nodiscard]] const QJsonValue& value() const { return m_value; }
    /// Such as "objects[2].at".
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool exists() const { return !m_value.isUndefined(); }
    [[nodiscard]] bool isNull() const { return m_value.isNull(); }
    [[nodiscard]] bool isText() const { return m_value.isString(); }

    /// The same value, in which a number may also be written as text, and a flag as a number.
    [[nodiscard]] JsonNode withQuotedNumbers() const;

    /// The same value, in which a text stands for the number that `evaluate` makes of it. That must
    /// outlive the result.
    using Evaluator = std::function<double(const JsonNode& text)>;
    [[nodiscard]] JsonNode withFormulas(const Evaluator& evaluate) const;
    /// The same value, for someone who has no file before them. Its messages call each place what
    /// `name` makes of the path. That must outlive the result.
    using Namer = std::function<QString(const QString& path)>;
    [[nodiscard]] JsonNode withNames(const Namer& name) const;

    /// A member of an object, in any letter case. It need not exist.
    [[nodiscard]] JsonNode operator[](const char* key) const;
    [[nodiscard]] std::vector<JsonNode> items(qsizetype least, qsizetype most) const;

    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] double numberOr(double fallback, double least, double most) const {
        return exists() ? number(least, most) : fallback;
    }
    [[nodiscard]] int whole(int least, int most) const;
    [[nodiscard]] int wholeOr(int fallback, int least, int most) const {
        return exists() ? whole(least, most) : fallback;
    }
    /// Any 64 bits. They are written as text, since a JSON number cannot hold them all.
    [[nodiscard]] std::uint64_t seed() const;
    /// Exactly `count` bytes, written as hexadecimal text.
    [[nodiscard]] QByteArray bytes(qsizetype count) const;
    /// A list of at most `most` texts. It is empty if there is no list.
    [[nodiscard]] std::optional<QStringList> textsIfAny(int most, int longest) const;
    /// A short name that people do not read, in lower case. It is empty if there is none.
    [[nodiscard]] QString id() const { return textOr({}, 40).trimmed().toLower(); }
    [[nodiscard]] QStringList ids(int most) const;
    /// There are none if there is no list.
    [[nodiscard]] std::vector<JsonNode> itemsIfAny(int most) const {
        return exists() ? items(0, most) : std::vector<JsonNode>();
    }
    [[nodiscard]] bool flagOr(bool fallback) const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString textOr(const QString& fallback, qsizetype longest) const;
    /// The index of the word, whatever its letter case and surrounding spaces.
    [[nodiscard]] int choice(const QStringList& words) const;
    [[nodiscard]] int choiceOr(int fallback, const QStringList& words) const {
        return exists() ? choice(words) : fallback;
    }

    [[nodiscard]] bool hasFormat(const char* format) const;
    /// Refuses any other `format`, and a `version` after `newest`. Returns the version.
    int checkFormat(const char* format, int newest) const;

    /// For values that fall back to a default, whatever they hold.
    [[nodiscard]] QVariant unchecked() const { return m_value.toVariant(); }
    /// Adds a warning for each of an object's keys that is not in `known`.
    void noteUnknownKeys(const QStringList& known, QStringList& warnings) const;

    /// `message`, after the file and the place in it.
    [[nodiscard]] QString located(const QString& message) const;
    [[noreturn]] void refuse(const QString& cause) const;

private:
    JsonNode(QJsonValue value, QString source, QString path);
    [[nodiscard]] JsonNode inner(QJsonValue value, QString path) const;
    /// Not a number when the value is not one.
    [[nodiscard]] double amount() const;
    /// `rule` is a whole clause, such as "must be text". What was found instead is added to it.
    [[noreturn]] void refuseByRule(const QString& rule) const;
    [[noreturn]] void refuseAmount(const QString& rule, double amount) const;

    QJsonValue m_value;
    QString m_source;
    QString m_path;
    bool m_quotedNumbers = false;
    const Evaluator* m_evaluate = nullptr;
    const Namer* m_name = nullptr;
};

/// "a b c" as a list.
[[nodiscard]] QStringList words(const char* spaced);

} // namespace fanlight::files
