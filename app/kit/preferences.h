#pragma once

#include "app/platform/settings.h"

#include <QQmlEngine>

namespace fanlight::kit {

/// How the reader wants things shown, and what this machine can show. Nearly every control reads
/// it, so QML has it as a singleton.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// A kit::Theme.
    Q_PROPERTY(int theme MEMBER m_theme NOTIFY changed)
    Q_PROPERTY(int textPercent MEMBER m_textPercent NOTIFY changed)
    /// Automatic, low, medium, high or top.
    Q_PROPERTY(int quality MEMBER m_quality NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducedMotion NOTIFY changed)
    Q_PROPERTY(bool sansSerif MEMBER m_sansSerif NOTIFY changed)
    Q_PROPERTY(bool readAloud MEMBER m_readAloud NOTIFY changed)
    /// The names of the folds that the reader has left otherwise than they start.
    Q_PROPERTY(QStringList turnedFolds MEMBER m_turnedFolds NOTIFY foldsChanged)
    /// If there is one, it is shown in place of traced light.
    Q_PROPERTY(QString graphicsProblem MEMBER m_graphicsProblem CONSTANT)
    Q_PROPERTY(bool has3d READ has3d CONSTANT)

public:
    Preferences(platform::Settings& settings, QString graphicsProblem);

    /// Makes this the engine's singleton. It must outlast the engine.
    void giveTo(QQmlEngine& engine);
    static Preferences* create(QQmlEngine* engine, QJSEngine*);

    /// Whether the program was built with Qt Quick 3D.
    [[nodiscard]] static bool has3d();
    [[nodiscard]] bool readsAloud() const { return m_readAloud; }
    Q_INVOKABLE void turnFold(const QString& name);
    /// The games are played in the dark, even by those who chose the light theme.
    void setInGame(bool inGame);

signals:
    void changed();
    void foldsChanged();

private:
    void applyTheme() const;

    int m_theme;
    int m_textPercent;
    int m_quality;
    bool m_reducedMotion;
    bool m_sansSerif;
    bool m_readAloud;
    QStringList m_turnedFolds;
    QString m_graphicsProblem;
    bool m_inGame = false;
};

} // namespace fanlight::kit
