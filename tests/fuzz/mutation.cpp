#include "tests/fuzz/mutation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QRegularExpression>
#include <array>

namespace fanlight::tests {

namespace {

void gather(const QJsonValue& value, QJsonArray& all) {
    all.append(value);
    for (const QJsonValue item : value.toArray())
        gather(item, all);
    for (const QJsonValue member : value.toObject())
        gather(member, all);
}

QJsonValue changedNumber(double number, optics::Random& random) {
    constexpr std::array edges{0.0, 1.0,  -1.0, 2.0, 0.5,    90.0,  180.0, 360.0, 1e-6,
                               1e6, -1e6, 1e3,  2e9, 1e-300, 1e300, 830.0, 100.0};
    switch (random.whole(0, 3)) {
    case 0: return edges[random.whole(0, edges.size() - 1)];
    case 1: return number * random.between(-2, 2);
    case 2: return number + 1e-9 * random.between(-1, 1);
    default: return number + random.whole(-3, 3);
    }
}

QJsonValue changed(const QJsonValue& value, const QJsonArray& donors, optics::Random& random) {
    const int roll = random.whole(0, 15);
    if (QJsonArray list = value.toArray(); roll > 0 && !list.isEmpty()) {
        const int index = random.whole(0, int(list.size()) - 1);
        if (roll == 1)
            list.removeAt(index);
        else if (roll == 2)
            list.append(list.at(index));
        else
            list[index] = changed(list.at(index), donors, random);
        return list;
    }
    if (QJsonObject object = value.toObject(); roll > 0 && !object.isEmpty()) {
        // Most of a file is in its lists, so they get a second chance to be picked.
        QString key;
        for (int pick = 0; pick < 3 && !object.value(key).isArray(); ++pick)
            key = object.keys().at(random.whole(0, int(object.size()) - 1));
        if (roll == 1)
            object.remove(key);
        else
            object[key] = changed(object.value(key), donors, random);
        return object;
    }
    if (roll > 3 && value.isDouble())
        return changedNumber(value.toDouble(), random);
    if (roll > 3 && value.isBool())
        return !value.toBool();
    QJsonValue donor;
    for (int pick = 0; pick < roll && donor.type() != value.type(); ++pick)
        donor = donors.at(random.whole(0, int(donors.size()) - 1));
    return donor;
}

/// For a link, a formula or a Zemax file.
QByteArray withOneWordChanged(const QByteArray& line, optics::Random& random) {
    static const QRegularExpression edges("(?=[#&=:,(){}^*/+ \n])|(?<=[#&=:,(){}^*/+ \n])");
    QStringList words = QString::fromUtf8(line).split(edges);
    const auto any = [&] { return random.whole(0, int(words.size()) - 1); };
    QString& word = words[any()];
    if (const double number = word.toDouble(); number != 0)
        word = QString::number(changedNumber(number, random).toDouble());
    else
        word = random.whole(0, 1) == 0 ? words.at(any()) : word.left(random.whole(0, 200));
    return words.join(QString()).toUtf8();
}

} // namespace

QByteArray mutated(const QByteArray& bytes, optics::Random& random) {
    if (!bytes.trimmed().startsWith('{'))
        return withOneWordChanged(bytes, random);
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    QJsonArray donors;
    gather(root, donors);
    return QJsonDocument(changed(root, donors, random).toObject()).toJson(QJsonDocument::Compact);
}

} // namespace fanlight::tests
