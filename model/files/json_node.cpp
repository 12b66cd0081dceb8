#include "model/files/json_node.h"

#include "model/text/text_length.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <cmath>

namespace fanlight::files {
namespace {

/// Numbers are quoted as JSON writes them, whatever the locale.
QString shown(double number) {
    return QString::number(number, 'g', 12);
}

QString shown(const QJsonValue& value) {
    constexpr int longestQuote = 40;
    switch (value.type()) {
    case QJsonValue::Double: return shown(value.toDouble());
    case QJsonValue::String:
        return tr("the text \"%1\"").arg(model::firstCharacters(value.toString(), longestQuote));
    case QJsonValue::Bool: return value.toBool() ? u"true"_s : u"false"_s;
    case QJsonValue::Array: return tr("a list of %1").arg(value.toArray().size());
    case QJsonValue::Object: return tr("an object");
    default: return u"null"_s;
    }
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString source, QString path)
    : m_value(std::move(value)), m_source(std::move(source)), m_path(std::move(path)) {}

JsonNode JsonNode::of(const QJsonValue& value, const QString& source, const QString& path) {
    return {value, source, path};
}

JsonNode JsonNode::inner(QJsonValue value, QString path) const {
    JsonNode node(std::move(value), m_source, std::move(path));
    node.m_quotedNumbers = m_quotedNumbers;
    node.m_evaluate = m_evaluate;
    node.m_name = m_name;
    return node;
}

JsonNode JsonNode::withQuotedNumbers() const {
    JsonNode node = *this;
    node.m_quotedNumbers = true;
    return node;
}

JsonNode JsonNode::withFormulas(const Evaluator& evaluate) const {
    JsonNode node = *this;
    node.m_evaluate = &evaluate;
    return node;
}

JsonNode JsonNode::withNames(const Namer& name) const {
    JsonNode node = *this;
    node.m_name = &name;
    return node;
}

double JsonNode::amount() const {
    if (m_evaluate != nullptr && isText())
        return (*m_evaluate)(*this);
    bool isNumber = false;
    const double quoted = m_quotedNumbers ? m_value.toString().toDouble(&isNumber) : 0;
    return isNumber ? quoted : m_value.toDouble(std::nan(""));
}

JsonNode JsonNode::parse(const QByteArray& bytes, const QString& source) {
    const QByteArray utf8 = QTextStream(bytes).readAll().toUtf8();
    if (utf8.trimmed().isEmpty())
        throw InputError(tr("%1: the file is empty").arg(source));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(utf8.left(error.offset));
        throw InputError(tr("%1: line %2, column %3: not valid JSON: %4")
                             .arg(source, QString::number(before.count(u'\n') + 1),
                                  QString::number(before.size() - before.lastIndexOf(u'\n')),
                                  error.errorString()));
    }
    return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array()),
            source,
            {}};
}

JsonNode JsonNode::operator[](const char* key) const {
    if (!m_value.isObject())
        refuseByRule(tr("must be an object"));
    const QLatin1StringView name(key);
    const QJsonObject object = m_value.toObject();
    auto member = object.find(name);
    for (auto other = object.begin(); member == object.end() && other != object.end(); ++other)
        if (other.key().trimmed().compare(name, Qt::CaseInsensitive) == 0)
            member = other;
    return inner(member != object.end() ? member.value() : QJsonValue(QJsonValue::Undefined),
                 m_path.isEmpty() ? QString(name) : m_path + u'.' + name);
}

std::vector<JsonNode> JsonNode::items(qsizetype least, qsizetype most) const {
    const QJsonArray array = m_value.toArray();
    if (!m_value.isArray() || array.size() < least || array.size() > most)
        refuseByRule(least == most ? tr("must be a list of %1").arg(least)
                                   : tr("must be a list of %1 to %2").arg(least).arg(most));
    std::vector<JsonNode> nodes;
    nodes.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i)
        nodes.push_back(inner(array[i], m_path + u"[%1]"_s.arg(i)));
    return nodes;
}

double JsonNode::number(double least, double most) const {
    const double value = amount();
    if (!(value >= least && value <= most))
        refuseAmount(tr("must be a number from %1 to %2").arg(shown(least), shown(most)), value);
    return value;
}

int JsonNode::whole(int least, int most) const {
    const double value = m_evaluate != nullptr && isText() ? std::round(amount()) : amount();
    if (!(value >= least && value <= most) || value != std::floor(value))
        refuseAmount(tr("must be a whole number from %1 to %2").arg(least).arg(most), value);
    return static_cast<int>(value);
}

std::uint64_t JsonNode::seed() const {
    bool valid = false;
    const std::uint64_t value = m_value.toVariant().toString().toULongLong(&valid);
    if (!valid)
        refuseByRule(tr("must be a whole number from 0 to 2^64 − 1"));
    return value;
}

QByteArray JsonNode::bytes(qsizetype count) const {
    const QString digits = m_value.toString().trimmed().toLower();
    QByteArray value = QByteArray::fromHex(digits.toLatin1());
    if (value.size() != count || QString::fromLatin1(value.toHex()) != digits)
        refuseByRule(tr("must be %n hexadecimal digits", nullptr, static_cast<int>(2 * count)));
    return value;
}

QString JsonNode::text() const {
    if (!isText())
        refuseByRule(tr("must be text"));
    return m_value.toString();
}

std::optional<QStringList> JsonNode::textsIfAny(int most, int longest) const {
    QStringList texts;
    for (const JsonNode& item : itemsIfAny(most))
        texts.append(item.textOr({}, longest));
    return exists() ? std::optional(texts) : std::nullopt;
}

QStringList JsonNode::ids(int most) const {
    QStringList all;
    std::ranges::transform(itemsIfAny(most), std::back_inserter(all), &JsonNode::id);
    return all;
}

bool JsonNode::flagOr(bool fallback) const {
    if (m_quotedNumbers && m_value.isDouble())
        return m_value.toDouble() != 0;
    if (exists() && !m_value.isBool())
        refuseByRule(tr("must be true or false"));
    return m_value.toBool(fallback);
}

QString JsonNode::textOr(const QString& fallback, qsizetype longest) const {
    if (exists() && model::isLongerThan(text(), longest))
        refuse(tr("is longer than the limit of %n characters", nullptr, static_cast<int>(longest)));
    return m_value.toString(fallback);
}

bool JsonNode::hasFormat(const char* format) const {
    return (*this)["format"].m_value.toString().trimmed().compare(QLatin1StringView(format),
                                                                  Qt::CaseInsensitive) == 0;
}

int JsonNode::checkFormat(const char* format, int newest) const {
    static_cast<void>((*this)["format"].choice(words(format)));
    const JsonNode version = (*this)["version"];
    const int found = version.whole(1, std::numeric_limits<int>::max());
    if (found > newest)
        version.refuse(
            tr("the file is from a newer Fanlight; this one reads up to version %1").arg(newest));
    return found;
}

int JsonNode::choice(const QStringList& words) const {
    const QString word = m_value.toString().trimmed();
    for (int i = 0; i < words.size(); ++i)
        if (word.compare(words[i], Qt::CaseInsensitive) == 0)
            return i;
    refuseByRule((words.size() > 1 ? tr("must be one of %1") : tr("must be %1"))
                     .arg(model::textLocale().createSeparatedList(words)));
}

void JsonNode::noteUnknownKeys(const QStringList& known, QStringList& warnings) const {
    for (const QString& key : m_value.toObject().keys())
        if (!known.contains(key.trimmed(), Qt::CaseInsensitive))
            warnings.append(located(tr("unknown key \"%1\" is ignored").arg(key)));
}

QString JsonNode::located(const QString& message) const {
    QStringList parts{m_source, m_name != nullptr ? (*m_name)(m_path) : m_path, message};
    parts.removeAll(QString());
    return parts.join(u": ");
}

void JsonNode::refuse(const QString& cause) const {
    throw InputError(located(cause));
}

void JsonNode::refuseByRule(const QString& rule) const {
    //: %1 is a rule, such as "must be text". %2 is what the file has instead.
    refuse(exists() ? tr("%1, not %2").arg(rule, shown(m_value)) : tr("is missing (%1)").arg(rule));
}

void JsonNode::refuseAmount(const QString& rule, double amount) const {
    if (m_evaluate == nullptr || !isText())
        refuseByRule(rule);
    //: %1 is a rule, such as "must be a number from 0 to 1".
    refuse(std::isnan(amount) ? tr("%1, but its formula has no value").arg(rule)
                              : tr("%1, but its formula gives %2").arg(rule, shown(amount)));
}

QStringList words(const char* spaced) {
    return QString::fromLatin1(spaced).split(u' ');
}

} // namespace fanlight::files
