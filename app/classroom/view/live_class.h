#pragma once

#include "app/classroom/view/collector.h"
#include "app/classroom/view/live_answers.h"
#include "app/classroom/view/presenter.h"

namespace fanlight::classroom {

/// The teacher's side of a live class, which follows whatever is presented. A vote is one of its
/// slides.
class LiveClass : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::RowModel* options READ options CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* pupils READ pupils CONSTANT)
    /// It is active while the class's drawings are projected.
    Q_PROPERTY(fanlight::kit::RayPad* pad READ pad CONSTANT)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool held READ isHeld WRITE setHeld NOTIFY changed)
    /// Whether the class has a question on this slide, and whether that still takes answers.
    Q_PROPERTY(bool asked READ isAsked NOTIFY changed)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    /// What `toggle` would do.
    Q_PROPERTY(QString action READ action NOTIFY changed)
    Q_PROPERTY(QString turnout READ turnout NOTIFY changed)
    Q_PROPERTY(int stuck MEMBER m_stuck NOTIFY changed)
    Q_PROPERTY(int sentAway READ countSentAway NOTIFY changed)
    // How pupils join.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(bool hasOtherAddresses READ hasOtherAddresses NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    LiveClass(kit::Services& services, net::Servers& servers, Collector& collector,
              Presenter& presenter);

    [[nodiscard]] kit::RowModel* options() { return &m_options; }
    [[nodiscard]] kit::RowModel* pupils() { return &m_pupils; }
    [[nodiscard]] kit::RayPad* pad() { return &m_pad; }
    [[nodiscard]] bool isActive() const { return m_link != nullptr; }
    [[nodiscard]] bool isHeld() const { return m_board.isHeld; }
    void setHeld(bool isHeld);
    [[nodiscard]] bool isAsked() const { return findQuestion() != nullptr; }
    [[nodiscard]] bool isOpen() const {
        return isAsked() && !m_board.closed.contains(m_board.slide);
    }
    [[nodiscard]] QString action() const;
    [[nodiscard]] QString turnout() const;
    [[nodiscard]] int countSentAway() const { return static_cast<int>(m_board.removed.size()); }
    [[nodiscard]] QString address() const;
    [[nodiscard]] bool hasOtherAddresses() const {
        return isActive() && m_link->sitesToShare().size() > 1;
    }
    [[nodiscard]] QString code() const { return net::codeText(m_code); }
    /// What the QR code holds.
    [[nodiscard]] QString link() const;
    [[nodiscard]] QString problem() const;
    /// It is empty while there is no class.
    [[nodiscard]] const net::Server& server() const { return m_server; }

    /// Opens the class, or finds it still open on the server. Returns whether there is one.
    Q_INVOKABLE bool start();
    /// Puts the slide to the vote, closes it and shows the answers, or opens it again.
    Q_INVOKABLE void toggle();
    /// Asks the slide's question with no answers in it.
    Q_INVOKABLE void askAfresh();
    /// Whoever joins from now on gets that pupils' copy to do alone.
    void offerHomework(const Lesson& copy);
    Q_INVOKABLE void showNextAddress();
    Q_INVOKABLE void copyLink();
    Q_INVOKABLE void remove(const QString& slot);
    Q_INVOKABLE void readmit();
    /// Says so, if the program was closed with a class still open.
    void remind();
    /// The server forgets the class and its answers.
    Q_INVOKABLE void end();

signals:
    void changed();

private:
    [[nodiscard]] QUrl sharedSite() const;
    /// What stands for the presented slide among the board's votes.
    [[nodiscard]] QString place() const;
    [[nodiscard]] const Slide* findQuestion() const;
    void takeBoard(const QString& code, const QJsonObject& stored);
    void followLink();
    void followPresenter();
    void setClosed(bool isClosed);
    void sendClass();
    void publish();

    kit::Services& m_services;
    net::Servers& m_servers;
    Collector& m_collector;
    Presenter& m_presenter;
    net::Server m_server;
    std::unique_ptr<TeacherLink> m_link;
    QString m_code;
    int m_addressIndex = 0;
    Board m_board;
    Lesson m_presented; ///< It has no slides if what was last presented is not a lesson.
    Lesson m_lesson;
    /// What `m_lesson` was made from, and its pupils' copy.
    std::optional<std::pair<Lesson, QMap<QString, QString>>> m_madeFrom;
    QByteArray m_copy;
    LiveAnswers m_answers;
    int m_stuck = 0;
    std::optional<std::pair<QString, bool>>
        m_projected; ///< The pad's slide, and whether it is lit.
    QTimer m_clock;
    kit::RayPad m_pad{this};
    kit::Rows<OptionRow> m_options{this};
    kit::Rows<AttendeeRow> m_pupils{this};
};

} // namespace fanlight::classroom
