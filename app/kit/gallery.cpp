#include "app/kit/gallery.h"

#include "app/kit/starters.h"
#include "model/figure/catalogue.h"
#include "model/figure/topics.h"
#include "model/text/search.h"

namespace fanlight::kit {

Gallery::Gallery(QObject* parent) : QObject(parent) {
    for (const QString& name : starterNames()) {
        const scene::Document starter = starterNamed(name);
        m_starters.append({name, starter.title, {starter}});
    }
    connect(this, &Gallery::changed, this, &Gallery::list);
    list();
}

void Gallery::list() {
    const model::SearchWords words(m_query);
    QList<GalleryRow> rows;
    for (const model::Figure& figure : model::figures())
        if (words.isEmpty() ? m_shelf == Figures
                            : m_withFigures && words.areIn(figure.title + u' ' + figure.id + u' ' +
                                                           listTopics(figure)))
            rows.append({figure.id,
                         figure.title,
                         {model::FigureSetting{&figure, model::Values(figure.parameters)}}});
    for (const GalleryRow& starter : std::as_const(m_starters))
        if (words.isEmpty() ? m_shelf == (isAboutWaves(starter.name) ? Waves : Rays)
                            : words.areIn(starter.title + u' ' +
                                          std::get<scene::Document>(starter.subject.content).note))
            rows.append(starter);
    m_rows.set(rows);
}

} // namespace fanlight::kit
