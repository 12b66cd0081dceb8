#pragma once

#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/live_report.h"
#include "app/classroom/live_lesson.h"
#include "app/classroom/network/pupil_link.h"
#include "app/net/sealing.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QTemporaryDir>

namespace fanlight::tests {

/// `fanlight serve`, on a free port of loopback, with no display.
class ServerProcess : public QProcess {
public:
    ServerProcess() { begin(); }
    ~ServerProcess() override { crash(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// After a crash, it has the port and the data that it had.
    void begin() {
        setEnvironment(systemEnvironment() << "DISPLAY=");
        start(programPath(),
              {"serve", "--port", QString::number(site.port(0)), "--data", data.path()});
        waitForReadyRead(patience);
        site = QUrl(readLine().trimmed());
    }

    void crash() {
        kill();
        waitForFinished();
    }

    /// Everything that someone who took its disk would have.
    [[nodiscard]] QByteArray readDisk() const {
        QByteArray all;
        for (const QFileInfo& name : QDir(data.path()).entryInfoList(QDir::Files))
            if (QFile file(name.filePath()); file.open(QIODevice::ReadOnly))
                all += file.readAll();
        return all;
    }

    QTemporaryDir data;
    QUrl site;
};

/// A pupil in a live class, with no window.
class Attendee : public classroom::PupilLink {
public:
    Attendee(const QUrl& site, const QString& code, const QString& name) : PupilLink(site) {
        report.work = newWork(lesson, name, 1);
        classChanged = [this](const News& news) {
            QStringList warnings;
            if (!news.lesson.isEmpty())
                lesson = classroom::readLesson(files::JsonNode::parse(news.lesson, {}), warnings);
            board = classroom::readBoard(news.board);
            report = {fitToLesson(report.work, lesson), board.slide};
            m_parcel.box = news.box;
            m_key = news.key;
        };
        settled = [this](const classroom::Parcel& parcel, std::optional<net::Refusal> refusal) {
            stored = refusal ? stored : parcel.number;
        };
        joinClass(code, m_parcel.token);
    }

    /// To the slide that the teacher is on, if there is one yet.
    [[nodiscard]] classroom::Answer* findAnswer() {
        const auto found =
            std::ranges::find(report.work.answers, board.slide, &classroom::Answer::slideId);
        return found == report.work.answers.end() ? nullptr : &*found;
    }

    void sendReport() {
        report.work.time = QDateTime::currentDateTimeUtc();
        m_parcel.number = ++sent;
        m_parcel.sealed = net::seal(m_key, writeLiveReport(report));
        post(m_parcel);
    }

    void vote(int option) {
        classroom::Answer* answer = findAnswer();
        if (answer == nullptr)
            return;
        answer->option = option;
        answer->optionId = std::ranges::find(lesson.slides, board.slide, &classroom::Slide::id)
                               ->question.optionIds.value(option);
        sendReport();
    }

    classroom::Lesson lesson;
    classroom::Board board;
    classroom::LiveReport report;
    qint64 sent = 0;
    qint64 stored = 0; ///< The last of those that the server has acknowledged.

private:
    classroom::Parcel m_parcel{.token = net::hexOf(net::randomBytes(net::keyLength))};
    QByteArray m_key;
};

} // namespace fanlight::tests
