#include "app/classroom/formats/class_list.h"

#include "app/classroom/formats/zip.h"
#include "model/files/storage.h"
#include "model/text/text_length.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace fanlight::classroom {

namespace {

using TableRow = QStringList;

/// Each cell keeps the spaces around it.
QList<TableRow> splitTable(const QString& text, QChar separator) {
    QList<TableRow> rows{{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        QString& cell = rows.last().last();
        const QChar letter = text[at];
        if (letter == u'"' && isQuoted && at + 1 < text.size() && text[at + 1] == u'"')
            cell += text[++at];
        else if (letter == u'"' && (isQuoted || cell.trimmed().isEmpty()))
            isQuoted = !isQuoted;
        else if (!isQuoted && letter == separator)
            rows.last().emplaceBack();
        else if (!isQuoted && (letter == u'\n' || letter == u'\r'))
            rows.append({QString()});
        else
            cell += letter;
    }
    rows.removeIf([](const TableRow& row) { return row.join(u' ').trimmed().isEmpty(); });
    return rows;
}

QList<TableRow> readTable(QString text) {
    // A mail program lists people on one line, each with an address in angle brackets.
    static const QRegularExpression mailbox(uR"(\s*<([^<>\s]+@[^<>\s]+)>[;,]?)"_s);
    text.remove(QChar::ByteOrderMark).replace(mailbox, u"\t\\1\n"_s);
    for (const char16_t separator : {u'\t', u';'}) {
        QList<TableRow> rows = splitTable(text, separator);
        if (2 * std::ranges::count_if(rows, [](const TableRow& it) { return it.size() > 1; }) >=
            rows.size())
            return rows;
    }
    return splitTable(text, u',');
}

struct Columns {
    qsizetype first = -1;
    qsizetype last = -1;
    qsizetype whole = -1;
    qsizetype group = -1;
    bool hasEmail = false;

    [[nodiscard]] bool isFound() const { return first >= 0 || last >= 0 || whole >= 0; }
};

Columns readHeadings(const TableRow& row) {
    static const QRegularExpression notLetter(uR"([^\p{L}\d])"_s);
    static const QRegularExpression owner(u"^(students?|pupils?|learners?|legal|preferred)(?=.)"_s);
    QStringList headings;
    for (const QString& cell : row)
        headings.append(cell.toCaseFolded().remove(notLetter).remove(owner));
    const auto find = [&](const QString& names) {
        for (const QString& name : names.split(u' '))
            if (headings.contains(name))
                return headings.indexOf(name);
        return qsizetype{-1};
    };
    // The Arabic and the Chinese are escaped, since they are never shown and our fonts lack them.
    Columns columns{
        find(u"firstname firstnames first forename forenames givenname vorname prénom prenom"_s),
        find(u"lastname last surname familyname nachname familienname nomdefamille apellido "
             u"apellidos sobrenome apelido \u0627\u0644\u0644\u0642\u0628 \u59d3"_s),
        find(u"fullname displayname name names student pupil learner nom nombre nome élève "
             u"\u0627\u0644\u0627\u0633\u0645 "
             u"\u59d3\u540d \u540d"_s),
        find(
            u"class classname group groups klasse classe clase grupo turma \u0627\u0644\u0635\u0641 \u73ed\u7ea7"_s),
        std::ranges::any_of(headings, [](const QString& it) { return it.contains(u"mail"); })};
    // Beside one half of a name, a plain "Name" is the other.
    if ((columns.first < 0) != (columns.last < 0) && columns.whole >= 0)
        (columns.first < 0 ? columns.first : columns.last) = std::exchange(columns.whole, -1);
    return columns;
}

Pupil splitName(const QString& whole) {
    if (whole.contains(u','))
        return {whole.section(u',', 1).simplified(), whole.section(u',', 0, 0).simplified()};
    const QString name = whole.simplified();
    return {name.section(u' ', 0, 0), name.section(u' ', 1)};
}

QString findAddress(const TableRow& row) {
    static const QRegularExpression address(uR"([^\s<>(),;:]+@[^\s<>(),;]+)"_s);
    return address.match(row.join(u' ')).captured();
}

Pupil readByHeadings(const TableRow& row, const Columns& columns) {
    // Someone who adds a line to a list may type it as a plain name.
    if (row.size() == 1 && columns.first == 0)
        return splitName(row[0]);
    if (columns.first >= 0 && columns.last >= 0)
        return {row.value(columns.first).simplified(), row.value(columns.last).simplified()};
    // Under a lone heading, the comma in "Brown, Ann" was taken for a separator.
    const qsizetype column = std::max({columns.whole, columns.first, columns.last});
    const bool wasSplit = row.value(column + 1).startsWith(u' ') &&
                          !row.value(column + 1).contains(u'@') && columns.group != column + 1;
    return splitName(wasSplit ? row.mid(column, 2).join(u',') : row.value(column));
}

Pupil readByLook(const TableRow& row) {
    static const QRegularExpression listMark(uR"(^\s*(\d+[.)]?|[-•*])\s+)"_s);
    static const QRegularExpression word(uR"(^\s*\p{L})"_s);
    static const QRegularExpression code(uR"(^\s*\S*\d\S*\s*$)"_s);
    const QString address = findAddress(row);
    QStringList names;
    for (QString cell : row)
        if (cell.remove(address).remove(listMark).contains(word) && !cell.contains(code))
            names.append(cell);
    if (names.size() < 2)
        return splitName(names.value(0));
    // People type a space after the comma in "Brown, Ann", and programs do not.
    return names[1].startsWith(u' ') ? Pupil{names[1].simplified(), names[0].simplified()}
                                     : Pupil{names[0].simplified(), names[1].simplified()};
}

/// Whether the row is a title or a note, since it lacks what nearly all the others have.
bool isOddOneOut(const QList<TableRow>& rows, qsizetype index) {
    static const QRegularExpression figure(uR"(\d|:\s*$|^sep=)"_s);
    const auto countCells = [](const TableRow& row) {
        return std::ranges::count_if(row,
                                     [](const QString& it) { return !it.trimmed().isEmpty(); });
    };
    const auto mostAre = [&](const auto& holds) {
        return 2 * std::ranges::count_if(rows, holds) > rows.size();
    };
    const auto hasFigure = [](const TableRow& row) { return row.join(u' ').contains(figure); };
    const auto hasAddress = [](const TableRow& row) { return !findAddress(row).isEmpty(); };
    const TableRow& row = rows[index];
    return index < 3 && countCells(row) == 1 && !hasAddress(row) &&
           (mostAre(hasAddress) ? index == 0 || hasFigure(row)
                                : hasFigure(row) && !mostAre(hasFigure));
}

QString quoteCell(QString cell) {
    static const QRegularExpression special(u"[,;\"]"_s);
    return cell.contains(special) ? u'"' + cell.replace(u'"', u"\"\""_s) + u'"' : cell;
}

} // namespace

ClassList readClassList(const QString& text, bool swapsNames) {
    constexpr int mostRows = 2000;
    constexpr int longestAddress = 254;
    const QList<TableRow> rows =
        text.size() <= longestClassList ? readTable(text) : QList<TableRow>();
    if (text.size() > longestClassList || rows.size() > mostRows)
        throw files::InputError(tr("A list can have at most %L1 lines, and %L2 characters.")
                                    .arg(mostRows)
                                    .arg(longestClassList));
    const auto headed = std::ranges::find_if(rows, [](const TableRow& row) {
        return findAddress(row).isEmpty() && readHeadings(row).isFound();
    });
    const Columns columns = headed != rows.end() ? readHeadings(*headed) : Columns();
    ClassList list{.isOrderGuessed = columns.first < 0 || columns.last < 0};
    for (qsizetype index = columns.isFound() ? headed - rows.begin() + 1 : 0; index < rows.size();
         ++index) {
        const TableRow& row = rows[index];
        Pupil pupil = columns.isFound() ? readByHeadings(row, columns) : readByLook(row);
        if (swapsNames && list.isOrderGuessed && !pupil.lastName.isEmpty())
            std::swap(pupil.firstName, pupil.lastName);
        pupil.email = findAddress(row).left(longestAddress);
        if (pupil.name().isEmpty())
            pupil.firstName = pupil.email.section(u'@', 0, 0);
        const QString group = row.value(columns.group).simplified();
        // Google Classroom puts rows of dates and of points under its headings.
        const bool isNote = columns.isFound()
                                ? columns.hasEmail && pupil.email.isEmpty() &&
                                      files::words("date points").contains(pupil.name().toLower())
                                : isOddOneOut(rows, index);
        const bool isRepeat =
            !pupil.email.isEmpty() &&
            std::ranges::any_of(list.lines, [&](const ClassList::Line& it) {
                return it.className == group &&
                       it.pupil.email.compare(pupil.email, Qt::CaseInsensitive) == 0;
            });
        if (pupil.name().isEmpty() || isNote || isRepeat)
            list.leftOut.append(row.join(u' ').simplified().left(40));
        else if (model::isLongerThan(pupil.name(), longestPupilName))
            throw files::InputError(tr("“%1…” is longer than a name may be, which is %L2 letters.")
                                        .arg(pupil.name().left(30))
                                        .arg(longestPupilName));
        else
            list.lines.push_back({pupil, model::firstCharacters(group, longestPupilName)});
    }
    return list;
}

QString writeClassList(const std::vector<Pupil>& pupils) {
    // The headings are those of a file, so they are not translated.
    QStringList lines{u"First name, Last name, E-mail"_s};
    for (const Pupil& pupil : pupils) {
        QStringList cells{quoteCell(pupil.firstName), quoteCell(pupil.lastName), pupil.email};
        while (cells.size() > (pupil.firstName.contains(u' ') ? 2 : 1) && cells.last().isEmpty())
            cells.removeLast();
        lines.append(cells.join(u", "_s));
    }
    return lines.join(u'\n') + u'\n';
}

QString loadClassList(const QString& path) {
    const QByteArray bytes = files::readFile(path);
    const QString name = QFileInfo(path).fileName();
    if (isZip(bytes))
        throw files::InputError(tr("%1 is a workbook. Copy its cells and paste them here, or save "
                                   "it as “CSV UTF-8”.")
                                    .arg(name));
    QStringDecoder decode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError())
        throw files::InputError(tr("%1 does not say which alphabet its accented letters are in. "
                                   "Copy its cells and paste them here, or save it as “CSV UTF-8”.")
                                    .arg(name));
    return text;
}

} // namespace fanlight::classroom
