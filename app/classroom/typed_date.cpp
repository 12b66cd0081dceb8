#include "app/classroom/typed_date.h"

#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

using Namer = QString (QLocale::*)(int, QLocale::FormatType) const;

/// The number of the month or the weekday that one of the words begins to spell, or zero.
int findNamed(const QStringList& words, Namer name, int count) {
    for (const QLocale& locale : {QLocale(), model::textLocale(), QLocale::c()})
        for (const QString& word : words)
            for (int number = 1; word.size() >= 3 && number <= count; ++number)
                if ((locale.*name)(number, QLocale::LongFormat)
                        .startsWith(word, Qt::CaseInsensitive))
                    return number;
    return 0;
}

} // namespace

TypedDate readTypedDate(const QString& text, QDate today) {
    if (text.trimmed().isEmpty())
        return {};
    static const QRegularExpression piece(uR"(\p{Nd}+|[\p{L}\p{M}]+)"_s);
    QStringList words;
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text.left(100))) {
        int number = 0;
        for (const QChar digit : match.captured().left(6))
            number = 10 * number + digit.digitValue();
        if (match.captured().front().isDigit())
            numbers.append(number);
        else
            words.append(match.captured());
    }
    if (const int weekday = findNamed(words, &QLocale::dayName, 7);
        weekday > 0 && numbers.isEmpty())
        return {today.addDays((weekday - today.dayOfWeek() + 6) % 7 + 1)};
    const auto longYear = std::ranges::find_if(numbers, [](int it) { return it > 1000; });
    const bool isYearFirst = longYear == numbers.begin();
    int year = longYear != numbers.end() ? numbers.takeAt(longYear - numbers.begin()) : 0;
    int month = findNamed(words, &QLocale::monthName, 12);
    if (month == 0 && numbers.size() >= 2) {
        const QString order = QLocale().dateFormat(QLocale::ShortFormat);
        const bool isMonthFirst = numbers[0] <= 12 && (isYearFirst || numbers[1] > 12 ||
                                                       order.indexOf(u'M') < order.indexOf(u'd'));
        month = numbers.takeAt(isMonthFirst ? 0 : 1);
    }
    if (year == 0 && numbers.size() == 2)
        year = 2000 + numbers.takeLast();
    QDate nearest;
    for (const int each :
         year > 0 ? QList{year} : QList{today.year() - 1, today.year(), today.year() + 1})
        if (const QDate day(each, month, numbers.value(0));
            day.isValid() &&
            (!nearest.isValid() || std::abs(today.daysTo(day)) < std::abs(today.daysTo(nearest))))
            nearest = day;
    if (!nearest.isValid() || numbers.size() != 1 || nearest.year() > 9999)
        return {{},
                tr("Type a day, such as “%1”, or leave it empty.")
                    .arg(QLocale().toString(today.addDays(7), u"d MMMM"))};
    return {nearest};
}

} // namespace fanlight::classroom
