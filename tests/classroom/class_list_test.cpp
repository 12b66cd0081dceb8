#include "app/classroom/formats/class_list.h"
#include "app/classroom/typed_date.h"
#include "tests/support/school.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace fanlight::tests::class_list_test {

using namespace classroom;

QString namesIn(const QString& text, bool swaps = false) {
    QStringList lines;
    for (const ClassList::Line& line : readClassList(text, swaps).lines)
        lines.append(line.pupil.firstName + '|' + line.pupil.lastName + '|' + line.pupil.email);
    return lines.join(' ');
}

class ClassListTest : public QObject {
    Q_OBJECT

private slots:
    void aListReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const char* text) {
            QTest::newRow(name) << QString::fromUtf8(text);
        };
        add("clean", "First name,Last name,Email address\nZoë,Müller,z@s.example\nAnn,van "
                     "Dam,a@s.example\n");
        add("German Excel", "\xef\xbb\xbfKlassenliste "
                            "2027;;\r\n;;\r\nName;Vorname;E-Mail\r\nMüller;Zoë;z@s.example\r\n;;"
                            "\r\nvan Dam;Ann;a@s.example");
        add("cells", "SURNAME \t forename\tUPN\tSchool "
                     "E-mail\nMüller\tZoë\tA12\tz@s.example\t\t\nvan Dam\tAnn\tA13\ta@s.example");
        add("Moodle", "Identifier,\"Full name\",\"Email address\",Status\n\"Participant 7\",\"Zoë "
                      "Müller\",z@s.example,\"No submission\"\n"
                      "\"Participant 8\",\"Ann van Dam\",a@s.example,\"Submitted, late\"");
        add("Classroom", "Last Name,First Name,Email Address,Lenses\nDate,,,3 "
                         "Jan\nPoints,,,100\nMüller,Zoë,z@s.example,\nvan Dam,Ann,a@s.example,7");
        add("one column",
            "sep=,\rStudent name,Email\r\"Müller, Zoë\",z@s.example\r\"van Dam, Ann\",a@s.example");
        add("mail", "Zoë Müller <z@s.example>; \"van Dam, Ann\" <a@s.example>");
        add("typed", "Year 9 physics\n\n1. Zoë Müller z@s.example\n2. Ann van Dam z@s.example\n2. "
                     "Ann van Dam a@s.example\n");
        add("register", "Müller, Zoë, z@s.example\nvan Dam, Ann, a@s.example");
        add("no headings", "1041,Zoë,Müller,z@s.example\n1042,Ann,van Dam,a@s.example");
    }
    void aListReadsTheSameHoweverItWasSaved() {
        QFETCH(QString, text);
        QCOMPARE(namesIn(text), "Zoë|Müller|z@s.example Ann|van Dam|a@s.example");
    }

    void namesAloneAreEnough() {
        QCOMPARE(namesIn("Class 9B:\nZoë Müller\nCher\n王小明\nBrown, Ann"),
                 "Zoë|Müller| Cher|| 王小明|| Ann|Brown|");
        QCOMPARE(namesIn("Name\nBrown, Ann\nLi, Bo"), "Ann|Brown| Bo|Li|");
        QCOMPARE(namesIn("Pupil 1\nPupil 2"), "Pupil|1| Pupil|2|");
        QCOMPARE(namesIn("Brown\tAnn", true), "Ann|Brown|");
        QVERIFY(refusalOf([] { namesIn(QString("A B\n").repeated(3000)); }).contains("at most"));
    }

    void aListIsWrittenAsItIsRead() {
        const std::vector<Pupil> pupils{{"Mary Ann", "Brown, Jr", "m@s.example"},
                                        {"Cher"},
                                        {"\"Bo\"", "Li; Wu"},
                                        {"", "Ng", "n@s.example"}};
        std::vector<Pupil> read;
        for (const ClassList::Line& line : readClassList(writeClassList(pupils)).lines)
            read.push_back(line.pupil);
        QVERIFY(read == pupils);
    }

    void aFileSaysItsAlphabetOrIsRefusedByName() {
        const QTemporaryDir folder;
        const auto load = [&](const QByteArray& bytes) {
            files::writeFile(folder.filePath("9B.csv"), bytes);
            return namesIn(loadClassList(folder.filePath("9B.csv")));
        };
        QCOMPARE(load(QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(u"Zoë\tMüller\r\n")),
                 "Zoë|Müller|");
        QVERIFY(refusalOf([&] { load("Zo\xeb,M\xfcller\r\n"); }).contains("CSV UTF-8"));
        QVERIFY(refusalOf([&] {
                    load(writeZip({{"xl/workbook.xml", "x"}}));
                }).contains("workbook"));
    }

    void aPupilKeepsTheirNumberThroughEdits() {
        SchoolClass group;
        const QDate today(2027, 1, 4);
        updateList(
            group,
            {{"Ann", "Brown"}, {"Bo", "Li", "b@s.example"}, {"Zoe", "Muler"}, {"Tom", "Fox"}},
            today);
        const std::vector<Pupil> before = group.pupils;
        updateList(group,
                   {{"Zoe", "Muller"},
                    {"Robert", "Lee", "B@s.example"},
                    {"Mia", "Berg"},
                    {"BROWN", "Ann"}},
                   today.addDays(9));
        for (const auto& [now, then] : {std::pair(0, 2), {1, 1}, {3, 0}})
            QVERIFY(group.pupils[now].id == before[then].id &&
                    group.pupils[now].number == then + 1);
        QVERIFY(group.pupils[2].id != before[3].id && group.findById(before[3].id)->hasLeft);
        updateList(group, {{"Mia", "Berg"}, {"Tom", "Fox"}}, today.addDays(10));
        QCOMPARE(group.pupils[1].id, before[3].id);
        QVERIFY(group.pupils[0].number != group.pupils[1].number);
    }

    void pupilsSeeNoMoreOfANameThanTheyNeed() {
        SchoolClass group;
        updateList(group,
                   {{"Ann", "Brown"},
                    {"Ann", "Briggs"},
                    {"Bo", "Li"},
                    {"Sam", "Fox", "sf1@s.example"},
                    {"Sam", "Fox", "sf2@s.example"}},
                   {});
        QStringList names;
        for (const Register::Entry& entry : listForPupils(group))
            names.append(entry.name);
        QCOMPARE(names.join('|'), "Ann Bri.|Ann Bro.|Bo L.|Sam Fox (sf1)|Sam Fox (sf2)");
        QCOMPARE(group.findNamedIn("BRÖWN, ann_77_file"), &group.pupils[0]);
        QVERIFY(!group.findNamedIn("Sam Fox") && !group.findNamedIn("Ann") &&
                !group.findNamedIn("Bo Link"));
    }

    void aDayIsReadAsPeopleTypeIt() {
        const QDate today(2026, 12, 30);
        const auto read = [&](const QString& text) { return readTypedDate(text, today).date; };
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
        for (const char* text : {"2027-01-08", "8 Jan", "JANUARY 8th, 2027", "8/1", "08.01.27",
                                 "Friday, 8 January 2027"})
            QCOMPARE(read(text), QDate(2027, 1, 8));
        QCOMPARE(read("wed"), QDate(2027, 1, 6));
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        QVERIFY(read("1/8/27") == QDate(2027, 1, 8) && read("25/12") == QDate(2026, 12, 25));
        for (const char* text : {"soon", "31 Feb", "7", "1/2/3/4", "1/1/99999"})
            QVERIFY2(!readTypedDate(text, today).problem.isEmpty(), text);
    }
};

const Listed<ClassListTest> listed("classroom.class_list");

} // namespace fanlight::tests::class_list_test

#include "class_list_test.moc"
