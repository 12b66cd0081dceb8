#include "app/classroom/school_class.h"

#include "app/classroom/identity.h"
#include "model/text/text_length.h"

#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

QStringList plainWordsIn(const QString& text) {
    static const QRegularExpression dropped(uR"([\p{Mn}'’])"_s);
    static const QRegularExpression gap(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    return text.normalized(QString::NormalizationForm_KD)
        .remove(dropped)
        .toCaseFolded()
        .split(gap, Qt::SkipEmptyParts);
}

bool haveOneName(const Pupil& a, const Pupil& b) {
    return std::ranges::is_permutation(plainWordsIn(a.name()), plainWordsIn(b.name()));
}

bool haveOneAddress(const Pupil& a, const Pupil& b) {
    return !a.email.isEmpty() && a.email.compare(b.email, Qt::CaseInsensitive) == 0;
}

bool haveOtherAddresses(const Pupil& a, const Pupil& b) {
    return !a.email.isEmpty() && !b.email.isEmpty() && !haveOneAddress(a, b);
}

/// Whether their names differ in at most two neighbouring letters.
bool differByTypo(const Pupil& a, const Pupil& b) {
    QString one = a.name().toCaseFolded();
    QString other = b.name().toCaseFolded();
    while (!one.isEmpty() && other.startsWith(one.front())) {
        one.remove(0, 1);
        other.remove(0, 1);
    }
    while (!one.isEmpty() && other.endsWith(one.back())) {
        one.chop(1);
        other.chop(1);
    }
    const auto isDigit = [](QChar letter) { return letter.isDigit(); };
    return std::max(one.size(), other.size()) <= 2 && a.name().size() > 6 &&
           std::ranges::none_of(one + other, isDigit);
}

bool differByMiddleName(const Pupil& a, const Pupil& b) {
    const QStringList one = plainWordsIn(a.name());
    const QStringList other = plainWordsIn(b.name());
    return std::min(one.size(), other.size()) == 2 && one.first() == other.first() &&
           one.last() == other.last();
}

} // namespace

std::vector<Pupil> SchoolClass::present() const {
    std::vector<Pupil> all = pupils;
    std::erase_if(all, std::mem_fn(&Pupil::hasLeft));
    return all;
}

const Pupil* SchoolClass::findById(const QString& pupilId) const {
    const auto found = std::ranges::find(pupils, pupilId, &Pupil::id);
    return found != pupils.end() ? &*found : nullptr;
}

QString SchoolClass::nameOf(const Pupil& pupil) const {
    const auto isNamesake = [&](const Pupil& it) {
        return !it.hasLeft && it.name() == pupil.name() && it.email != pupil.email;
    };
    return !pupil.email.isEmpty() && std::ranges::any_of(pupils, isNamesake)
               ? u"%1 (%2)"_s.arg(pupil.name(), pupil.email.section(u'@', 0, 0))
               : pupil.name();
}

QString findNamesakes(const std::vector<Pupil>& list) {
    for (auto one = list.begin(); one != list.end(); ++one)
        for (auto other = list.begin(); other != one; ++other)
            if (one->name().compare(other->name(), Qt::CaseInsensitive) == 0 &&
                !haveOtherAddresses(*one, *other))
                return one->name();
    return {};
}

const Pupil* SchoolClass::findNamedIn(const QString& text) const {
    const QStringList given = plainWordsIn(text);
    const Pupil* best = nullptr;
    qsizetype most = 0;
    for (const Pupil& pupil : pupils) {
        const QStringList own = plainWordsIn(pupil.name());
        bool isThere = false;
        for (qsizetype at = 0; !pupil.hasLeft && at + own.size() <= given.size(); ++at)
            isThere = isThere || std::ranges::is_permutation(own, given.mid(at, own.size()));
        if (isThere && own.size() >= most)
            best = std::exchange(most, own.size()) < own.size() ? &pupil : nullptr;
    }
    return best;
}

void updateList(SchoolClass& group, const std::vector<Pupil>& list, QDate today) {
    std::vector<Pupil> former = std::exchange(group.pupils, list);
    const auto pairBy = [&](const std::function<bool(const Pupil&, const Pupil&)>& areOne) {
        for (Pupil& pupil : group.pupils) {
            const auto old =
                std::ranges::find_if(former, [&](const Pupil& it) { return areOne(pupil, it); });
            if (!pupil.id.isEmpty() || old == former.end())
                continue;
            pupil = {pupil.firstName,
                     pupil.lastName,
                     pupil.email.isEmpty() ? old->email : pupil.email,
                     old->id,
                     old->hasLeft ? 0 : old->number,
                     old->joined};
            former.erase(old);
        }
    };
    pairBy(haveOneAddress);
    pairBy(haveOneName);
    pairBy([](const Pupil& now, const Pupil& old) {
        return !old.hasLeft && !haveOtherAddresses(now, old) &&
               (differByTypo(now, old) || differByMiddleName(now, old));
    });
    int number = 1;
    for (Pupil& pupil : group.pupils) {
        if (pupil.id.isEmpty())
            std::tie(pupil.id, pupil.joined) = std::pair(newId(), today);
        for (; pupil.number == 0; ++number)
            if (std::ranges::count(group.pupils, number, &Pupil::number) == 0)
                pupil.number = number;
    }
    for (Pupil& pupil : former) {
        pupil.hasLeft = true;
        group.pupils.push_back(pupil);
    }
}

std::vector<Register::Entry> listForPupils(const SchoolClass& group) {
    const std::vector<Pupil> present = group.present();
    const auto shortened = [](const Pupil& pupil, int letters) {
        const QString start = model::firstCharacters(pupil.lastName, letters);
        return (pupil.firstName + u' ' + start + (start == pupil.lastName ? u""_s : u"."_s))
            .trimmed();
    };
    std::vector<Register::Entry> entries;
    for (const Pupil& pupil : present) {
        int letters = pupil.firstName.isEmpty() ? longestPupilName : 1;
        const auto looksAlike = [&](const Pupil& other) {
            return shortened(other, letters) == shortened(pupil, letters);
        };
        while (letters < longestPupilName && std::ranges::count_if(present, looksAlike) > 1)
            ++letters;
        QString name = model::firstCharacters(shortened(pupil, letters), longestPupilName - 20);
        if (std::ranges::count_if(present, looksAlike) > 1)
            name +=
                u" (%1)"_s.arg(pupil.email.isEmpty() ? QString::number(pupil.number)
                                                     : pupil.email.section(u'@', 0, 0).right(16));
        entries.push_back({pupil.id, name, pupil.number});
    }
    std::ranges::stable_sort(entries, [](const Register::Entry& a, const Register::Entry& b) {
        return plainWordsIn(a.name) < plainWordsIn(b.name);
    });
    return entries;
}

} // namespace fanlight::classroom
