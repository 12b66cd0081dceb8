#include "model/links/link.h"

#include "model/figure/catalogue.h"
#include "model/files/json_node.h"
#include "model/links/ray_optics_link.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <zlib.h>

namespace fanlight::model {
namespace {

using files::InputError, files::words;
using Fields = QMap<QString, QString>;

constexpr auto base64Url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

[[noreturn]] void refuseAsCutOff() {
    throw InputError(tr("This link was cut off. Copy the whole of it, up to the “v=1” at its end, "
                        "or ask for it again."));
}

/// Messages quote what was wrong, which may be as long as the link.
QString excerptOf(const QString& text) {
    return text.size() > 30 ? text.left(30) + u'…' : text;
}

/// What follows the last "#".
QString fragmentIn(const QString& text) {
    // Mail wraps long lines, pages escape "&", and a sentence leaves its full stop on the end.
    static const QRegularExpression litter(uR"(\s|\x{feff}|(?<=&)amp;)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    QString whole = QUrl::fromPercentEncoding(QString(text).remove(litter).toUtf8()).remove(litter);
    while (!whole.isEmpty() && u".,;!?)]>\"'”’"_s.contains(whole.back()))
        whole.chop(1);
    return whole.contains(u'#') ? whole.section(u'#', -1) : QString();
}

Fields listFields(const QString& fragment) {
    Fields fields;
    for (const QString& field : fragment.split(u'&', Qt::SkipEmptyParts))
        fields[field.section(u'=', 0, 0).toLower()] = field.section(u'=', 1);
    return fields;
}

/// The version comes last, so a link that lacks it has lost its end. Only a page needs none.
void checkWhole(const Fields& fields, const QStringList& known) {
    const auto beginsKnown = [&](const QString& key) {
        return std::ranges::any_of(known, [&](const QString& it) { return it.startsWith(key); });
    };
    if (!fields.isEmpty() && std::ranges::none_of(fields.keys(), beginsKnown))
        throw InputError(tr("This is not a Fanlight link."));
    if (fields.size() == 1 && !fields.value(u"page"_s).isEmpty())
        return;
    const QString version = fields.value(u"v"_s);
    if (version.isEmpty())
        refuseAsCutOff();
    if (version.toInt() > linkVersion)
        throw InputError(tr("This link was made by a newer Fanlight. Update to open it."));
    if (version.toInt() < 1)
        throw InputError(
            tr("This link is damaged: “%1” is not a version.").arg(excerptOf(version)));
}

FigureSetting settingOf(const QString& id, const QString& values, QStringList& warnings) {
    const Figure* figure = findFigure(id);
    if (figure == nullptr)
        throw InputError(
            tr("This link names a figure, “%1”, that is not in this Fanlight.").arg(excerptOf(id)));
    FigureSetting setting{figure, Values(figure->parameters)};
    // Only a comma before a name parts two values, so that a decimal comma is named as the fault.
    static const QRegularExpression between(uR"(,(?!\d))"_s);
    for (const QString& pair : values.split(between, Qt::SkipEmptyParts)) {
        const QString name = pair.section(u':', 0, 0);
        const auto parameter = std::ranges::find_if(figure->parameters, [&](const auto& each) {
            return name.compare(each.id, Qt::CaseInsensitive) == 0;
        });
        if (parameter == figure->parameters.end() && pair.contains(u':')) {
            warnings.append(
                tr("The link's “%1” is not known, and was left out.").arg(excerptOf(name)));
            continue;
        }
        bool valid = false;
        const double value = pair.section(u':', 1).toDouble(&valid);
        if (!valid)
            throw InputError(tr("This link is damaged: “%1” is not a name, a colon and a number "
                                "with a decimal point.")
                                 .arg(excerptOf(pair)));
        if (!(value >= parameter->lowest() && value <= parameter->highest()))
            throw InputError(tr("This link is damaged: its “%1” must be from %L2 to %L3.")
                                 .arg(parameter->id)
                                 .arg(parameter->lowest())
                                 .arg(parameter->highest()));
        setting.values.set(parameter->id, value);
    }
    return setting;
}

QString valuesOf(const FigureSetting& setting) {
    // Every value, so that a later change of a default cannot change a link.
    QStringList pairs;
    for (const Parameter& parameter : setting.figure->parameters)
        pairs.append(
            parameter.id + u':' +
            QString::number(setting.values[parameter.id], 'f', QLocale::FloatingPointShortest));
    return pairs.join(u',');
}

/// qUncompress has no limit on what it makes.
QByteArray inflated(const QString& text) {
    const QByteArray packed = QByteArray::fromBase64(text.toLatin1(), base64Url);
    QByteArray bytes(maxLinkedBytes + 1, Qt::Uninitialized);
    auto size = static_cast<uLongf>(bytes.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (size > maxLinkedBytes)
        throw InputError(
            tr("This link holds more than the limit of %L1 MiB.").arg(maxLinkedBytes >> 20));
    if (status != Z_OK || size == 0)
        throw InputError(tr("This link is damaged, or part of it was cut off. Ask for it again."));
    return bytes.first(static_cast<qsizetype>(size));
}

} // namespace

bool isLink(const QString& text) {
    static const QRegularExpression start(uR"(^[\s\x{feff}<("'“‘]*(https?://|fanlight:|#))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(start) && !QFileInfo::exists(text);
}

QString linkName() {
    return tr("The link");
}

Link readLink(const QString& text, QStringList& warnings) {
    if (text.size() > maxLinkLength)
        throw InputError(
            tr("This link is longer than the limit of %L1 characters.").arg(maxLinkLength));
    const QString fragment = fragmentIn(text);
    if (isRayOpticsFragment(fragment))
        return {.file = rayOpticsFileIn(fragment)};
    if (text.section(u'#', 0, 0).contains(u"/ray-optics/") && !fragment.contains(u'='))
        throw InputError(tr("This Ray Optics Simulation link holds no scene, and Fanlight fetches "
                            "nothing. Save the scene there, and open that file."));
    const Fields fields = listFields(fragment);
    const QStringList known = words("page level room figure set data embed v");
    checkWhole(fields, known);
    for (const QString& key : fields.keys())
        if (!known.contains(key))
            warnings.append(
                tr("The link's “%1” is not known, and was left out.").arg(excerptOf(key)));

    const bool embed = fields.value(u"embed"_s) == u"1";
    if (fields.contains(u"data"_s))
        return {.file = inflated(fields[u"data"_s]), .embed = embed};
    if (fields.contains(u"figure"_s))
        return {.figure = settingOf(fields[u"figure"_s], fields[u"set"_s], warnings),
                .embed = embed};
    static const QRegularExpression pageName(u"^[a-z0-9]{1,30}$"_s);
    Link link{.page = fields[u"page"_s].toLower(), .level = fields[u"level"_s].toInt()};
    link.room = fields[u"room"_s].toUpper();
    if (!link.page.contains(pageName) ||
        (!link.room.isEmpty() && (link.level > 0 || !link.room.toLower().contains(pageName))) ||
        (fields.contains(u"level"_s) && link.level < 1))
        throw InputError(tr("This link is damaged: it names no page, level, figure or scene."));
    return link;
}

QString writeFragment(const Link& link) {
    QStringList fields;
    if (link.figure) {
        fields << u"figure="_s + link.figure->figure->id << u"set="_s + valuesOf(*link.figure);
    } else if (!link.file.isEmpty()) {
        // Qt puts the length in four bytes before the zlib stream.
        fields << u"data="_s +
                      QString::fromLatin1(qCompress(link.file, 9).mid(4).toBase64(base64Url));
    } else if (!link.room.isEmpty()) {
        fields << u"page="_s + link.page << u"room="_s + link.room;
    } else if (link.level > 0) {
        fields << u"page="_s + link.page << u"level=%1"_s.arg(link.level);
    } else {
        return u"#page="_s + link.page;
    }
    if (link.embed)
        fields << u"embed=1"_s;
    fields << u"v=%1"_s.arg(linkVersion);
    QString fragment = u'#' + fields.join(u'&');
    constexpr qsizetype roomForSite = 2000;
    if (link.file.size() > maxLinkedBytes || fragment.size() > maxLinkLength - roomForSite)
        throw InputError(tr("This is too large for a link. Save it, and share the file instead."));
    return fragment;
}

} // namespace fanlight::model
