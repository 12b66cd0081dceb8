#include "app/lab/view/lab.h"

#include "app/kit/starters.h"
#include "model/import/any_scene.h"

#include <QJsonArray>

namespace fanlight::lab {

using namespace kit;
using namespace bench;

Lab::Lab(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_file(services,
             {u"scene"_s, [this] { return m_bench.document().title; },
              [this] { return m_bench.editor()->isModified(); },
              [this] { return scene::writeScene(m_bench.snapshot()); },
              [this] { m_bench.editor()->markSaved(); },
              [this](const QByteArray& bytes, const QString& source) {
                  m_bench.editor()->load(scene::parseScene(bytes, source).document, true);
              }},
             this) {
    Editor& editor = *m_bench.editor();
    if (!m_file.recover())
        editor.load(starterNamed(starterNames().first()));
    connect(&editor, &Editor::historyChanged, &m_file, &WorkFile::touch);
    m_bench.shelf()->open(services.settings().folder() + u"/components"_s);
    connect(&m_bench, &Bench::linkPasted, &services, &Services::fileWanted);
    connect(&editor, &Editor::refused, services.notices(), &Notices::showError);
}

void Lab::show(const scene::Document& document, const platform::FileOrigin& origin,
               const QStringList& warnings) {
    m_file.replace(origin, [this, document, warnings] {
        m_bench.editor()->load(document);
        m_services.notices()->showWarnings(warnings);
    });
}

QJsonObject Lab::session() const {
    QJsonArray selected;
    for (int index = 0; const scene::Element& part : m_bench.document().parts) {
        if (isIn(m_bench.selection(), part))
            selected.append(index);
        ++index;
    }
    return {{u"file"_s, m_file.session()}, {u"selected"_s, selected}};
}

void Lab::resume(const files::JsonNode& session) {
    m_file.resume(session["file"]);
    const std::vector<scene::Element>& parts = m_bench.document().parts;
    scene::Selection selected;
    for (const files::JsonNode& item : session["selected"].items(0, scene::maxParts))
        if (const int index = item.whole(0, scene::maxParts); index < std::ssize(parts))
            selected.push_back(parts[index].uid);
    m_bench.editor()->select(selected);
}

void Lab::startFrom(const QString& starter) {
    show(starterNamed(starter));
}

} // namespace fanlight::lab
