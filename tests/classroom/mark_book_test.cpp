#include "app/classroom/formats/class_list.h"
#include "app/classroom/formats/mark_tables.h"
#include "tests/support/school.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QTemporaryDir>

namespace fanlight::tests::mark_book_test {

using namespace classroom;

class MarkBookTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    std::vector<Lesson> lessons;

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale::English);
        lessons = schoolLessons();
    }

    void twoWindowsAndTwoCopiesLoseNoMark() {
        MarkBook first(folder.filePath("book"));
        teach(first, 1, 3);
        first.file().save();
        QVERIFY(QFile::copy(folder.filePath("book"), folder.filePath("home")));
        const auto open = [&](const char* name) {
            MarkBook book(folder.filePath(name));
            book.file().refresh();
            return book;
        };
        MarkBook second = open("book");
        MarkBook home = open("home");
        const std::vector<Homework> all = first.allHomework();
        const QString id = std::ranges::find(all, lessons[2].id, &Homework::lessonId)->id;
        const std::vector<MarkedPupil> pupils = first.markHomework(id).marking.pupils;
        // None of them looks at what the others have done before it saves.
        optics::Random random(2);
        for (const MarkedPupil& pupil : pupils) {
            MarkBook& book = *std::array{&first, &second, &home}.at(random.whole(0, 2));
            book.putGrade(id, {pupil.id, pupil.marks[1].key}, {pupil.pupil % 4, pupil.name});
            book.markHomework(id);
            book.file().save();
        }
        MarkBook merged = open("book");
        merged.merge(files::readFile(folder.filePath("home")), "home");
        const std::vector<Result> results = merged.resultsOf(id);
        for (int number = 1; const MarkedPupil& pupil : merged.markHomework(id).marking.pupils) {
            QCOMPARE(pupil.marks[1].comment, pupil.name);
            QCOMPARE(results.at(number - 1).score, schoolScore(2, number) + number % 4);
            ++number;
        }
    }

    void whatIsRemovedComesBackFromTheBinOrFromABackup() {
        MarkBook book(folder.filePath("removed"));
        teach(book, 2, 1);
        const QByteArray backup = book.file().bytes();
        for (const SchoolClass& group : book.classes())
            book.keepInBin(group.name, book.removeClass(group.id));
        book.file().save();
        MarkBook later(folder.filePath("removed"));
        later.file().refresh();
        // Another window that still has them does not bring them back.
        later.merge(backup, "window");
        QVERIFY(later.classes().empty() && later.listBin().at(1).name == "7B");
        later.putBack(later.listBin()[1].id);
        QCOMPARE(later.resultsOf(later.allHomework().at(0).id).size(), 30);

        book.emptyBin(QDateTime::currentDateTimeUtc().addSecs(1));
        const ZipReader archive(book.file().bytes(), {}, 100);
        for (const QString& name : archive.names())
            QVERIFY(!archive.read(name).contains("Khan") && !archive.read(name).contains("slows"));
        for (MarkBook* each : {&book, &later}) {
            each->addCopy(backup, "backup");
            QVERIFY(each->listBin().empty() && each->classes().at(1).pupils.size() == 30);
            QCOMPARE(each->resultsOf(each->allHomework().at(1).id).size(), 30);
        }
    }

    void aChangedAnswerSaysWhatTheEarlierOneWasGiven() {
        MarkBook book({});
        HandIn handIn{"Ann", schoolWork(pupilCopyOf(lessons[2]), 1)};
        const QString id = fileHandIns(book, {handIn}, &lessons[2], {}).homeworkIds.at(0);
        const auto mark = [&] { return book.markHomework(id).marking.pupils.at(0).marks[1]; };
        book.putGrade(id, {handIn.work.id, mark().key}, {3, "Good."});
        handIn.work.answers[1].text = "It bends.";
        book.addHandIn(id, handIn);
        QVERIFY(mark().remark.endsWith(
            "earlier answer: 3. Your comment on their earlier answer: Good."));
        QVERIFY(book.markHomework(id).marking.problems.value(0).contains("changed question 2"));
        book.putGrade(id, {handIn.work.id, mark().key}, {1});
        QCOMPARE(book.markHomework(id).marking.problems, QStringList());
    }

    void aDrawingThatIsMarkedDownGetsNoInventedReason() {
        const Marking marking = mark(lessons[1], {{"Ann", schoolWork(pupilCopyOf(lessons[1]), 1)}});
        const MarkedPupil& pupil = marking.pupils.at(0);
        const Marking lowered = withGrades(marking, {{{pupil.id, pupil.marks[0].key}, {1}}});
        QVERIFY(pupil.score == 2 && mistakesOn(lowered, 0).empty());
        QCOMPARE(lowered.pupils[0].marks[0].shown, "1 of 2");
    }

    void namesakesMustBeToldApartAndAMiddleNameKeepsAPupil() {
        QCOMPARE(findNamesakes({{"Ann", "Brown"}, {"Bo", "Li"}, {"ann", "Brown", "a@s"}}),
                 "ann Brown");
        SchoolClass group;
        updateList(group, {{"Ann", "Brown", "a@s"}, {"Bo", "Li"}, {"Ann", "Brown", "b@s"}}, {});
        QVERIFY(findNamesakes(group.pupils).isEmpty());
        QCOMPARE(group.nameOf(group.pupils[2]), "Ann Brown (b)");
        const QString id = group.pupils[1].id;
        const ClassList typed = readClassList(writeClassList({{"Bo K.", "Li"}}) + "Fay Green");
        updateList(group, {typed.lines.at(0).pupil, typed.lines.at(1).pupil}, {});
        QVERIFY(group.pupils[0].id == id && group.pupils[1].lastName == "Green");
    }

    void aFileThatIsNotOursOrIsNewerIsNeverWrittenOver() {
        MarkBook whole({});
        teach(whole, 1, 1);
        for (const QByteArray& bytes :
             {whole.file().bytes().chopped(40), QByteArray("{}"),
              writeZip({{"format.json", R"({"format": "fanlight-mark-book", "version": 2})"}})}) {
            files::writeFile(folder.filePath("other"), bytes);
            MarkBook book(folder.filePath("other"));
            book.rememberComment("Good");
            QVERIFY(!refusalOf([&] { book.file().save(); }).isEmpty() && !book.file().isSaved());
            QCOMPARE(files::readFile(folder.filePath("other")), bytes);
        }
    }

    void workFromBeforeTheClassListFindsItsPupils() {
        MarkBook book({});
        const SchoolClass group = schoolClass(1, 4);
        std::vector<HandIn> handIns;
        for (const QString& name :
             {group.pupils[1].name().toUpper(),
              group.pupils[2].lastName + ", " + group.pupils[2].firstName, QString("Visitor")}) {
            handIns.push_back({name, schoolWork(pupilCopyOf(lessons[2]), 1)});
            handIns.back().work.name = name;
        }
        QVERIFY(fileHandIns(book, handIns, nullptr, {})
                    .problems.at(0)
                    .contains("first open the lesson"));
        const QString loose = fileHandIns(book, handIns, &lessons[2], {}).homeworkIds.at(0);
        book.putGrade(
            loose, {handIns[0].work.id, book.markHomework(loose).marking.pupils.at(0).marks[1].key},
            {3});
        book.putClass(group);
        claimWork(book, group);
        QCOMPARE(book.resultsOf(loose).size(), 1);
        const std::vector<Homework> all = book.allHomework();
        const MarkedHomework marked =
            book.markHomework(std::ranges::find(all, group.id, &Homework::classId)->id);
        QCOMPARE(findResult(marked.results, group.pupils[1].id)->score, 5);
        QCOMPARE(marked.missing().size(), 2);
    }

    void workUnderAnotherNameThanItsSendersCountsForNeither() {
        MarkBook book({});
        const SchoolClass group = schoolClass(1, 3);
        book.putClass(group);
        const QString id = book.addHomework(lessons[2], group.id).id;
        HandIn copied = handInFrom(group.pupils[1], pupilCopyOf(lessons[2]), id);
        copied.source = group.pupils[2].name() + "_71_assignsubmission_file/" + copied.source;
        QVERIFY(fileHandIns(book, {copied}, nullptr, {})
                    .problems.value(0)
                    .startsWith(group.pupils[2].name() + " handed in work that is under"));
        QVERIFY(book.markHomework(id).missing().size() == 3 && book.resultsOf(id).size() == 1);
    }

    void anArchiveIsReadInMemoryAndWithinItsLimits() {
        const QByteArray work = writeHandIn(schoolWork(pupilCopyOf(lessons[2]), 1));
        const auto problemWith = [](const QByteArray& bytes, std::size_t handIns = 0) {
            Submissions submissions;
            submissions.add(bytes, "a.zip");
            return submissions.handIns.size() == handIns ? submissions.problems.join('\n')
                                                         : QString("wrong count");
        };
        QCOMPARE(problemWith(writeZip({{"../../up.fanlight", work},
                                       {"__MACOSX/._a", "x"},
                                       {"b/.DS_Store", "x"}}),
                             1),
                 "");
        QVERIFY(problemWith(writeZip({{"a", work}, {"photo.jpg", "\xff\xd8"}}), 1)
                    .startsWith("photo.jpg is not a hand-in"));
        QVERIFY(problemWith(writeZip({{"a", work}}).chopped(30)).contains("damaged zip"));
        QByteArray spoilt = writeZip({{"a", work}, {"b", work}});
        spoilt[80] = static_cast<char>(spoilt[80] ^ 1);
        QVERIFY(problemWith(spoilt, 1).contains("cannot be unpacked"));
        ZipFiles many;
        for (int count = 0; count <= maxHandIns; ++count)
            many.emplace_back(QString::number(count), "x");
        QVERIFY(problemWith(writeZip(many)).contains("limit of 2,000 files"));
        many.resize(17);
        for (auto& file : many)
            file.second = QByteArray(4 << 20, ' ');
        QVERIFY(problemWith(writeZip(many)).contains("limit of 64 MiB"));
    }

    void aWorkbookKeepsTextAsText() {
        const QVariantList cells{"=1+1", "3/4", "007", "<b>&\x01 _x0041_", "محمد", 2.5, {}};
        QVariantList wide(28, 1);
        files::writeFile(folder.filePath("marks.xlsx"),
                         writeTable({cells + wide.mid(7), wide}, "marks.XLSX"));
        const QString read = outputOf(
            "/usr/bin/python3",
            {"-c",
             "import openpyxl, sys\n"
             "sheet = openpyxl.load_workbook(sys.argv[1]).active\n"
             "print([(cell.data_type, cell.value) for cell in sheet[1][:6]], sheet['AB2'].value)",
             folder.filePath("marks.xlsx")});
        QCOMPARE(QString(read).replace("_x005F", "").trimmed(),
                 "[('s', '=1+1'), ('s', '3/4'), ('s', '007'), ('s', '<b>& _x0041_'), ('s', "
                 "'محمد'), ('n', 2.5)] 1");
    }
};

const Listed<MarkBookTest> listed("classroom.mark_book");

} // namespace fanlight::tests::mark_book_test

#include "mark_book_test.moc"
