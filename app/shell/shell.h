#pragma once

#include "app/book/book.h"
#include "app/classroom/view/lessons.h"
#include "app/classroom/view/live_class.h"
#include "app/duel/view/duels.h"
#include "app/kit/export/exporter.h"
#include "app/kit/preferences.h"
#include "app/lab/view/lab.h"
#include "app/puzzle/view/puzzles.h"
#include "app/server/server.h"
#include "app/shell/embed.h"
#include "app/shell/navigation.h"
#include "app/shell/opener.h"
#include "app/shell/sharer.h"
#include "model/files/input_error.h"

namespace fanlight::shell {

/// Owns the features, and passes each one's requests on to the others.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given it")
    Q_PROPERTY(fanlight::kit::Services* services READ services CONSTANT)
    Q_PROPERTY(fanlight::shell::Navigation* navigation READ navigation CONSTANT)
    Q_PROPERTY(fanlight::shell::Opener* opener READ opener CONSTANT)
    Q_PROPERTY(fanlight::shell::Sharer* sharer READ sharer CONSTANT)
    Q_PROPERTY(fanlight::shell::Embed* embed READ embed CONSTANT)
    Q_PROPERTY(fanlight::kit::WorkFile* work READ workShown NOTIFY placeChanged)
    Q_PROPERTY(fanlight::kit::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(fanlight::classroom::Presenter* presenter READ presenter CONSTANT)
    Q_PROPERTY(fanlight::classroom::LiveClass* live READ live CONSTANT)
    Q_PROPERTY(fanlight::classroom::Lessons* lessons READ lessons CONSTANT)
    Q_PROPERTY(fanlight::book::Book* book READ book CONSTANT)
    Q_PROPERTY(fanlight::lab::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(fanlight::puzzle::Puzzles* puzzles READ puzzles CONSTANT)
    Q_PROPERTY(fanlight::duel::Duels* duels READ duels CONSTANT)

public:
    Shell(const QString& settingsFile, const QString& graphicsProblem);

    [[nodiscard]] kit::Preferences* preferences() { return &m_preferences; }
    [[nodiscard]] kit::Services* services() { return &m_services; }
    [[nodiscard]] Navigation* navigation() { return &m_navigation; }
    [[nodiscard]] Opener* opener() { return &m_opener; }
    [[nodiscard]] Sharer* sharer() { return &m_sharer; }
    [[nodiscard]] Embed* embed() { return &m_embed; }
    [[nodiscard]] kit::Exporter* exporter() { return &m_exporter; }
    [[nodiscard]] classroom::Presenter* presenter() { return &m_presenter; }
    [[nodiscard]] classroom::LiveClass* live() { return &m_live; }
    [[nodiscard]] classroom::Lessons* lessons() { return &m_lessons; }
    [[nodiscard]] book::Book* book() { return &m_book; }
    // These three are made on first use, so that the program starts quickly.
    [[nodiscard]] lab::Lab* lab() { return createdOnDemand(m_lab, "lab"); }
    [[nodiscard]] puzzle::Puzzles* puzzles();
    [[nodiscard]] duel::Duels* duels() { return createdOnDemand(m_duels, "arena", m_servers); }

    /// The files of whatever can be edited, and has been opened.
    [[nodiscard]] std::vector<kit::WorkFile*> workFiles();
    /// The one that the page is editing. Null when there is none.
    [[nodiscard]] kit::WorkFile* workShown();
    /// All that a reload must bring back, and that is not kept between runs anyway.
    [[nodiscard]] QByteArray session();
    /// Goes on from there. Returns false if that is not a session of this version.
    bool resume(const QByteArray& session);

    /// Presents what the page shows. From a chapter, each step is a slide.
    void present();

signals:
    /// The page has changed, or the level on it.
    void placeChanged();

private:
    template <class Feature, class... More>
    Feature* createdOnDemand(std::optional<Feature>& feature, const char* name, More&... more) {
        if (!feature)
            resumeFeature(feature.emplace(m_services, more..., nullptr), name);
        return &*feature;
    }
    template <class Feature>
    void resumeFeature(Feature& feature, const char* name) {
        m_services.notices()->attempt([&] {
            if (const QJsonValue own = m_session.take(QLatin1StringView(name)); own.isObject())
                feature.resume(files::JsonNode::of(own, tr("The page before the reload")));
        });
    }

    QJsonObject m_session; ///< From before a reload, for the features that have not been made yet.
    kit::Services m_services;
    net::Servers m_servers{m_services.settings(), server::start};
    kit::Preferences m_preferences;
    Navigation m_navigation{m_services.settings()};
    Opener m_opener{*this};
    Sharer m_sharer{*this};
    Embed m_embed;
    kit::Exporter m_exporter{m_services, nullptr};
    book::Book m_book{m_services.settings()};
    classroom::Lessons m_lessons{m_services, m_servers, nullptr};
    std::optional<lab::Lab> m_lab;
    std::optional<puzzle::Puzzles> m_puzzles;
    std::optional<duel::Duels> m_duels;
    classroom::Presenter m_presenter;
    classroom::LiveClass m_live{m_services, m_servers, *m_lessons.collector(), m_presenter};
};

} // namespace fanlight::shell
