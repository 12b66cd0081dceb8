#include "app/shell/sharer.h"

#include "app/net/address.h"
#include "app/platform/clipboard.h"
#include "app/platform/site.h"
#include "app/shell/links.h"
#include "app/shell/shell.h"

namespace fanlight::shell {

const platform::DeclaredSettings shareSettings("share", "site");

QString Sharer::site() const {
    return m_shell.services()->settings().text("share/site");
}

void Sharer::setSite(const QString& typed) {
    constexpr int longest = 500;
    m_shell.services()->settings().store("share/site",
                                         typed.isEmpty() ? QVariant() : typed.left(longest));
    emit changed();
}

QString Sharer::usualSite() {
    return platform::ownSite();
}

QString Sharer::server() const {
    return m_shell.services()->settings().text("network/server");
}

void Sharer::setServer(const QString& typed) {
    constexpr int longest = 500;
    m_shell.services()->settings().store("network/server",
                                         typed.isEmpty() ? QVariant() : typed.left(longest));
    emit changed();
}

QString Sharer::usualServer() {
    return net::addressText(net::parseAddress(platform::ownServer()));
}

QString Sharer::siteAddress() const {
    const QString typed = site().section(u'#', 0, 0).trimmed();
    // A server has the site too.
    if (typed.isEmpty())
        return usualSite().isEmpty() ? net::parseAddress(server()).toString(QUrl::FullyEncoded)
                                     : usualSite();
    const QUrl url(typed.contains(u"://") ? typed : u"https://"_s + typed);
    const bool onWeb = url.scheme() == u"https" || url.scheme() == u"http";
    return onWeb && url.isValid() && !url.host().isEmpty() ? url.toString(QUrl::FullyEncoded)
                                                           : QString();
}

QString Sharer::link() const {
    const QString address = siteAddress();
    return (address.isEmpty() ? u"fanlight:"_s : address) + m_fragment;
}

bool Sharer::isEmbeddable() const {
    return !m_embedFragment.isEmpty() && !siteAddress().isEmpty();
}

QString Sharer::embedCode() const {
    return uR"(<iframe src="%1" title="%2" loading="lazy" allow="clipboard-write" )"
           uR"(style="width:100%;height:640px;border:0"></iframe>)"_s.arg(
               (siteAddress() + m_embedFragment).toHtmlEscaped(), m_title.toHtmlEscaped());
}

QString Sharer::advice() const {
    if (siteAddress().isEmpty())
        return site().trimmed().isEmpty()
                   ? tr("With no site's address, the link opens only by pasting it into Share.")
                   : tr("That is not the address of a site, such as school.example/fanlight.");
    // Some mail programs and learning platforms cut a link at about this length.
    constexpr int safeLength = 2000;
    if (link().size() > safeLength)
        return tr("The link has %L1 characters. If a mail program cuts it short, send the saved "
                  "file instead.")
            .arg(link().size());
    return {};
}

void Sharer::offer(const kit::Subject& subject) {
    model::Link link = linkTo(subject);
    offerLink(link, link.figure ? tr("The link opens this figure, with its values as they are now.")
                                : tr("The link holds a copy of this scene, as it is now."));
    if (!isOpen())
        return;
    link.embed = true;
    m_title = subject.title().isEmpty() ? u"Fanlight"_s : subject.title().simplified();
    m_embedFragment = writeFragment(link);
    emit changed();
}

void Sharer::offerPage() {
    const QString page = m_shell.navigation()->page();
    if (page == u"lab")
        return offer(m_shell.lab()->bench()->subject());
    const model::Link link = linkToContents(m_shell);
    const int chapter = m_shell.navigation()->chapter();
    offerLink(link, chapter > 0 ? tr("The link opens “%1”. Each figure has a Share button "
                                     "of its own.")
                                      .arg(Navigation::titleOf(page))
                    : link.level > 0      ? tr("The link opens level %L1.").arg(link.level)
                    : link.file.isEmpty() ? tr("The link opens this page.")
                    : page == u"lessons" && m_shell.lessons()->assignment()->isActive()
                        ? tr("The link holds the questions, and none of your answers.")
                    : page == u"lessons" ? tr("The link holds a copy of this lesson, with its "
                                              "answers. For pupils, use Hand out.")
                                         : tr("The link holds a copy of this level."));
}

void Sharer::offerPupilCopy() {
    close();
    m_fragment = m_shell.lessons()->handOut()->link();
    m_summary = tr("The link holds the pupils’ copy, with no answers.");
    emit changed();
}

void Sharer::offerLink(const model::Link& link, const QString& summary) {
    close();
    m_shell.services()->notices()->attempt([&] {
        m_fragment = writeFragment(link);
        m_summary = summary;
        emit changed();
    });
}

void Sharer::close() {
    m_fragment.clear();
    m_embedFragment.clear();
    emit changed();
}

void Sharer::copyLink() {
    copy(link(), tr("The link is copied."));
}

void Sharer::copyEmbedCode() {
    copy(embedCode(), tr("The code is copied. Paste it into your page's HTML."));
}

void Sharer::copy(const QString& text, const QString& success) {
    const platform::Copied report = m_shell.services()->reportCopy(
        success, tr("Allow this site to use the clipboard, and try again."));
    platform::copyText(text, [this, report](bool copied) {
        report(copied);
        if (copied)
            close();
    });
}

QString Sharer::follow(const QString& text) {
    if (!text.contains(u'#') && !model::isLink(text))
        return tr("Paste a whole Fanlight link here.");
    try {
        m_shell.opener()->openOrThrow(model::isLink(text) ? text : u'#' + text.section(u'#', 1));
    } catch (const files::InputError& error) {
        return error.message();
    }
    close();
    return {};
}

} // namespace fanlight::shell
