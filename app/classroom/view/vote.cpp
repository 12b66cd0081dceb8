#include "app/classroom/view/vote.h"

#include "app/classroom/lesson.h"
#include "app/net/address.h"
#include "model/files/storage.h"

namespace fanlight::classroom {
namespace {

QByteArray votingPage() {
    const QLocale& language = model::textLocale();
    const QList<std::pair<const char*, QString>> words{
        {"language", language.bcp47Name()},
        {"direction", language.textDirection() == Qt::RightToLeft ? u"rtl"_s : u"ltr"_s},
        {"code", Vote::tr("Type the code that is on the screen.")},
        {"join", Vote::tr("Join")},
        {"waiting", Vote::tr("You are in. Each question will appear here.")},
        {"choose", Vote::tr("Choose one.")},
        {"counted", Vote::tr("Your vote is counted. You can change it until the vote closes.")},
        {"closed", Vote::tr("The vote is closed.")},
        {"wrongCode", net::wordsFor(net::Refusal::WrongCode)},
        {"tooManyTries", net::wordsFor(net::Refusal::TooManyTries)},
        {"full", net::wordsFor(net::Refusal::Full)},
        {"unreachable",
         Vote::tr("The teacher’s computer is not answering. This page keeps trying.")},
        {"work", Vote::tr("Open today’s work")},
        {"site", Vote::tr("Open Fanlight")},
        {"privacy", Vote::tr("Votes have no names, and nothing about you is kept.")}};
    QString page = QString::fromUtf8(files::readFile(u":/vote/index.html"_s));
    for (const auto& [name, text] : words)
        page.replace(u"@%1@"_s.arg(QLatin1StringView(name)), text.toHtmlEscaped());
    return page.toUtf8();
}

} // namespace

Vote::Vote(kit::Services& services, Presenter& presenter)
    : m_services(services), m_presenter(presenter) {
    // The bars are redrawn at this rate however many vote at once.
    m_counting.setInterval(150);
    connect(&m_counting, &QTimer::timeout, this, &Vote::count);
    connect(&presenter, &Presenter::slideChanged, this, &Vote::followSlide);
    connect(&presenter, &Presenter::concealedChanged, this, [this] {
        if (!m_presenter.isConcealed())
            close();
        publish();
    });
}

QString Vote::link() const {
    return isServing() ? u"http://%1/#%2"_s.arg(address(), m_code) : QString();
}

QString Vote::turnout() const {
    const int voted = std::reduce(m_tally.votes.begin(), m_tally.votes.end());
    return m_isOpen    ? tr("Votes: %L1 of %L2").arg(voted).arg(std::max(voted, m_tally.present))
           : isAsked() ? tr("Closed. Votes: %L1").arg(voted)
                       : tr("Connected: %L1").arg(m_tally.present);
}

bool Vote::start() {
    if (isServing())
        return true;
    try {
        auto pages = pagesIn(platform::installedSiteFolder(), u"/fanlight/"_s);
        pages[u"/index.html"_s] = {200, "text/html; charset=utf-8", votingPage()};
        pages[u"/vote.js"_s] = {200, "text/javascript", files::readFile(u":/vote/vote.js"_s)};
        m_code = net::newRoomCode();
        m_poll.emplace(m_code, pages);
        const QHostAddress address =
            net::addressToListenAt(m_services.settings().text("network/listen"));
        m_server = platform::serveWeb(
            address, usualWebPort, {}, [this](const platform::WebRequest& request) {
                platform::WebResponse response;
                withPoll([&](Poll& poll) { response = poll.answer(request, net::steadyNow()); });
                return response;
            });
        m_addresses = net::addressesWithPort(address, m_server.port);
        m_counting.start();
    } catch (const files::InputError& error) {
        m_services.notices()->showError(error.message());
    }
    return isServing();
}

void Vote::stop() {
    m_server = {};
    m_poll.reset();
    m_counting.stop();
    m_outlastsSlides = m_isOpen = false;
    m_rounds.clear();
    m_tally = {};
    publish();
}

void Vote::withPoll(const std::function<void(Poll&)>& action) {
    const std::scoped_lock lock(m_mutex);
    if (m_poll)
        action(*m_poll);
}

void Vote::serveWork(const QString& fragment) {
    m_outlastsSlides = start();
    withPoll([&](Poll& poll) { poll.offerWork(fragment); });
    publish();
}

QStringList Vote::optionTexts() const {
    // A question that the teacher asks aloud gets four bare letters.
    const QStringList& own = m_presenter.slide().options;
    return own.isEmpty() && isAsked() ? QStringList(4, QString()) : own;
}

void Vote::toggle() {
    if (!isAsked())
        return askAfresh();
    if (m_isOpen) {
        close();
    } else {
        m_isOpen = true;
        withPoll(&Poll::reopen);
    }
    publish();
}

void Vote::askAfresh() {
    if (!start())
        return;
    m_isOpen = true;
    int& round = m_rounds[m_presenter.index()];
    withPoll([&](Poll& poll) { round = poll.ask(m_presenter.note(), optionTexts()); });
    count();
    publish();
}

void Vote::close() {
    m_isOpen = false;
    withPoll(&Poll::close);
    count();
}

void Vote::followSlide() {
    if (!m_presenter.isActive() && !m_outlastsSlides)
        return stop();
    if (!m_presenter.isActive())
        m_rounds.clear();
    m_isOpen = false;
    withPoll([this](Poll& poll) {
        if (isAsked())
            poll.returnTo(m_rounds[m_presenter.index()], m_presenter.note(), optionTexts());
        else
            poll.ask({}, {});
    });
    count();
    publish();
}

void Vote::count() {
    const Poll::Tally before = m_tally;
    withPoll([this](const Poll& poll) { m_tally = poll.tally(net::steadyNow()); });
    if (m_tally != before)
        publish();
}

void Vote::publish() {
    const double voted = std::max(1, std::reduce(m_tally.votes.begin(), m_tally.votes.end()));
    QList<OptionRow> rows;
    for (const QString& text : optionTexts()) {
        const int option = static_cast<int>(rows.size());
        rows.append({letterOf(option), text, m_tally.votes.value(option),
                     m_tally.votes.value(option) / voted,
                     !m_presenter.isConcealed() && m_presenter.slide().right == option});
    }
    m_options.set(rows);
    emit changed();
}

} // namespace fanlight::classroom
