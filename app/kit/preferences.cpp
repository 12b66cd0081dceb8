#include "app/kit/preferences.h"

#include "app/kit/painting/theme.h"

namespace fanlight::kit {

const platform::DeclaredSettings
    displaySettings("display", "calm folds quality readAloud sans textPercent theme");

Preferences::Preferences(platform::Settings& settings, QString graphicsProblem)
    : m_theme(settings.number("display/theme", 0, 0, 2)),
      m_textPercent(settings.number("display/textPercent", 100, 100, 200)),
      m_quality(settings.number("display/quality", 0, 0, 4)),
      m_reducedMotion(settings.number("display/calm", 0, 0, 1) == 1),
      m_sansSerif(settings.number("display/sans", 0, 0, 1) == 1),
      m_readAloud(settings.number("display/readAloud", 0, 0, 1) == 1),
      m_turnedFolds(settings.text("display/folds").split(u' ', Qt::SkipEmptyParts)),
      m_graphicsProblem(std::move(graphicsProblem)) {
    connect(this, &Preferences::foldsChanged, &settings,
            [this, &settings] { settings.store("display/folds", m_turnedFolds.join(u' ')); });
    connect(this, &Preferences::changed, &settings, [this, &settings] {
        settings.store("display/theme", m_theme);
        settings.store("display/textPercent", m_textPercent);
        settings.store("display/quality", m_quality);
        settings.store("display/calm", m_reducedMotion ? 1 : 0);
        settings.store("display/sans", m_sansSerif ? 1 : 0);
        settings.store("display/readAloud", m_readAloud ? 1 : 0);
        applyTheme();
    });
    applyTheme();
}

void Preferences::giveTo(QQmlEngine& engine) {
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    engine.setProperty("preferences", QVariant::fromValue(this));
}

Preferences* Preferences::create(QQmlEngine* engine, QJSEngine*) {
    return engine->property("preferences").value<Preferences*>();
}

bool Preferences::has3d() {
    return FANLIGHT_3D;
}

void Preferences::turnFold(const QString& name) {
    if (!m_turnedFolds.removeOne(name))
        m_turnedFolds.append(name);
    emit foldsChanged();
}

void Preferences::setInGame(bool inGame) {
    m_inGame = inGame;
    applyTheme();
}

void Preferences::applyTheme() const {
    const auto chosen = static_cast<Theme>(m_theme);
    ThemeSwitch::instance()->choose(chosen == Theme::Light && m_inGame ? Theme::Dark : chosen);
}

} // namespace fanlight::kit
