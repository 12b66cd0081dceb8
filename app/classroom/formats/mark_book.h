#pragma once

#include "app/classroom/formats/record_file.h"
#include "app/classroom/school_class.h"
#include "app/classroom/skills.h"

namespace fanlight::classroom {

inline constexpr int longestComment = 1000;

/// One lesson, as it was set for one class.
struct Homework {
    QString id;
    QString classId;
    QString lessonId;
    QString title;
    QDateTime set;
    QDate due; ///< It is invalid if there is no such day.

    [[nodiscard]] bool isLate(const QDateTime& time) const {
        return due.isValid() && time.toLocalTime().date() > due;
    }
    /// Someone who joined the class afterwards is not missing from it.
    [[nodiscard]] bool isOwedBy(const Pupil& pupil) const {
        return !pupil.hasLeft && pupil.joined <= std::max(due, set.toLocalTime().date());
    }
    /// With no day to be in by, whatever is not in is overdue.
    [[nodiscard]] bool isOverdueFrom(const Pupil& pupil) const {
        return isOwedBy(pupil) && due < QDate::currentDate();
    }
};

/// What a class's overview needs of one piece of work, so that it need not mark a year again.
struct Result {
    QString pupilId; ///< It is empty for someone who is not on the list.
    QString name;
    QDateTime time;
    int score = 0;
    int outOf = 0;
    int open = 0;
    Attainment attainment;
    int waiting = 0; ///< What the open answers are worth.

    /// Those that wait for the teacher do not count against the pupil.
    [[nodiscard]] Attainment::Marks marked() const { return {score, outOf - waiting}; }
};

/// The one that counts for that pupil, which is their latest. Null if they have none.
[[nodiscard]] const Result* findResult(const std::vector<Result>& results, const QString& pupilId);

struct MarkedHomework {
    Homework homework;
    SchoolClass group;
    Lesson lesson;
    Marking marking;
    // These two have one for each of the marking's pupils.
    std::vector<Result> results;
    QStringList sources;

    /// Whether that pupil has handed in nothing later.
    [[nodiscard]] bool counts(std::size_t index) const;
    [[nodiscard]] std::vector<Pupil> missing() const;
};

/// The teacher's secret for one server, and how far its work has been collected.
struct ServerKey {
    QString id;
    QString site; ///< It is empty for the server that the desktop program runs itself.
    QByteArray seed;
    QString epoch;
    qint64 collected = 0;
};

/// Something that the teacher has removed, and can put back.
struct Binned {
    QString id;
    QString name;
    QDateTime time;
    QString key; ///< That of its first record.
};
inline constexpr int daysInBin = 60;

/// A teacher's classes, homework, hand-ins and marks. docs/file-formats.md has the format.
/// Whatever reads it may throw InputError, and changes wait until its file is saved.
class MarkBook {
public:
    /// What was taken out, for `keepInBin`.
    using Removed = std::vector<RecordFile::Record>;

    explicit MarkBook(const QString& path) : m_file(path) {}

    [[nodiscard]] RecordFile& file() { return m_file; }
    [[nodiscard]] const RecordFile& file() const { return m_file; }
    /// Takes in another copy's changes, which include what it has removed.
    void merge(const QByteArray& other, const QString& source);
    /// The same, but every class and piece of homework that the copy has is here afterwards.
    void addCopy(const QByteArray& other, const QString& source);

    void keepInBin(const QString& name, const Removed& removed);
    /// The latest first.
    [[nodiscard]] std::vector<Binned> listBin() const;
    void putBack(const QString& id);
    void emptyBin(const QDateTime& before);

    /// By their names.
    [[nodiscard]] std::vector<SchoolClass> classes() const;
    /// It has no id if there is none.
    [[nodiscard]] SchoolClass findClass(const QString& id) const;
    void putClass(const SchoolClass& group);
    Removed removeClass(const QString& id);

    /// The oldest first.
    [[nodiscard]] std::vector<Homework> allHomework() const;
    [[nodiscard]] std::optional<Homework> findHomework(const QString& id) const;
    /// Where that lesson has been set, or a version that has at least half of its slides.
    [[nodiscard]] std::vector<Homework> findSettingsOf(const Lesson& lesson) const;
    /// The lesson must pass `checkReady`.
    Homework addHomework(const Lesson& lesson, const QString& classId, QDate due = {});
    void putHomework(const Homework& homework);
    Removed removeHomework(const QString& id);
    [[nodiscard]] Lesson lessonOf(const QString& homeworkId) const;
    void putLesson(const QString& homeworkId, const Lesson& lesson);

    /// Each has the `pupilId` of whoever the teacher has said it belongs to.
    [[nodiscard]] std::vector<HandIn> handInsOf(const QString& homeworkId) const;
    [[nodiscard]] bool holdsWork(const QString& homeworkId, const QString& workId) const;
    /// It takes the place of an earlier hand-in of the same work, but not of a later one. Returns
    /// whether it was new or later.
    bool addHandIn(const QString& homeworkId, const HandIn& handIn);
    void setOwner(const QString& homeworkId, const QString& workId, const QString& pupilId);
    Removed removeHandIn(const QString& homeworkId, const QString& workId);
    /// With its marks and comments.
    void moveHandIn(const QString& from, const QString& to, const QString& workId);

    [[nodiscard]] Grades gradesOf(const QString& homeworkId) const;
    void putGrade(const QString& homeworkId, const Grades::key_type& answer, const Grade& grade);
    /// It also brings the homework's results up to date.
    MarkedHomework markHomework(const QString& id);
    [[nodiscard]] std::vector<Result> resultsOf(const QString& homeworkId) const;

    [[nodiscard]] std::vector<ServerKey> serverKeys() const;
    void putServerKey(const ServerKey& key);

    /// The comments that have been written, with the latest first.
    [[nodiscard]] QStringList comments() const;
    void rememberComment(const QString& text);
    void forgetComment(const QString& text);

private:
    /// What has been written in their places since then stays.
    void restore(const Removed& removed);
    void removeRecords(const QString& section, const QString& prefix, Removed& removed);

    RecordFile m_file;
    /// The tracer's part of the last marking, which a teacher's grade does not change.
    struct {
        QJsonValue storedLesson;
        std::vector<Work> works;
        Lesson lesson;
        Marking marking;
    } m_last;
};

} // namespace fanlight::classroom
