#include "app/shell/embed.h"

#include "app/platform/site.h"
#include "app/shell/links.h"
#include "model/import/any_scene.h"

namespace fanlight::shell {

QString Embed::title() const {
    return m_figure != nullptr ? m_figure->title() : m_start.title.simplified();
}

void Embed::show(const model::Link& link, QStringList& warnings) {
    if (link.figure) {
        close();
        m_figure = new kit::FigureModel(*link.figure->figure, link.figure->values, this);
    } else {
        const scene::LoadedScene loaded = scene::parseScene(link.file, model::linkName());
        warnings += loaded.warnings;
        close();
        m_start = loaded.document;
        m_bench = new bench::Bench(this);
        m_gauges = new bench::Gauges(*m_bench, m_bench);
        reset();
    }
    emit changed();
}

void Embed::close() {
    if (!isActive())
        return;
    QObject* shown = m_figure != nullptr ? static_cast<QObject*>(m_figure) : m_bench;
    m_figure = nullptr;
    m_bench = nullptr;
    m_gauges = nullptr;
    emit changed();
    // QML has now queued its views for deletion, and they must go first.
    shown->deleteLater();
}

void Embed::reset() {
    if (m_figure != nullptr)
        m_figure->reset();
    else
        m_bench->editor()->load(m_start);
}

void Embed::openFully() {
    try {
        const QString link = model::writeFragment(
            linkTo(m_figure != nullptr ? m_figure->subject() : m_bench->subject()));
        if (!platform::openInNewTab(link))
            emit linkWanted(link);
    } catch (const files::InputError& error) {
        emit refused(error.message());
    }
}

} // namespace fanlight::shell
