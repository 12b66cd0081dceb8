#include "app/bench/component_shelf.h"

#include "app/platform/file_dialog.h"
#include "app/platform/keeping.h"
#include "model/files/storage.h"
#include "model/import/any_scene.h"

namespace fanlight::bench {

using namespace scene;

ComponentShelf::ComponentShelf(Editor& editor, QObject* parent)
    : QObject(parent), m_editor(editor) {
    connect(&editor, &Editor::stateChanged, this, &ComponentShelf::stateChanged);
    connect(this, &ComponentShelf::changed, this, &ComponentShelf::stateChanged);
}

void ComponentShelf::open(const QString& folder) {
    m_folder.setPath(folder);
    list();
}

Element ComponentShelf::componentIn(const QString& path, Unit unit) {
    try {
        Document kept = parseScene(files::readFile(path), path).document;
        setUnit(kept, unit);
        if (kept.parts.size() == 1 && kept.parts[0].as<Component>() != nullptr) {
            kept.parts[0].shift(-kept.parts[0].pivot());
            return kept.parts[0];
        }
    } catch (const files::InputError&) {
        // A file that cannot be read is left as it is, and is not offered.
    }
    return Component{};
}

const Component* ComponentShelf::selected() const {
    return m_editor.onlyElement() != nullptr ? m_editor.onlyElement()->as<Component>() : nullptr;
}

QString ComponentShelf::pathFor(const QString& name) const {
    return m_folder.filePath(platform::fileNameFor(name, u"fanlight"_s));
}

bool ComponentShelf::holdsSelected() const {
    if (selected() == nullptr || !m_names.contains(pathFor(selected()->title())))
        return false;
    const ComponentPlan kept = m_plans.value(pathFor(selected()->title()));
    return kept.objects == selected()->plan.objects && kept.module == selected()->plan.module;
}

void ComponentShelf::keepSelected() {
    if (selected() == nullptr)
        return;
    // Another component that has its name stays, and this one gets a number.
    if (QString name = selected()->title(); !holdsSelected() && QFile::exists(pathFor(name))) {
        const QString stem = name.left(34);
        for (int count = 2; QFile::exists(pathFor(name)); ++count)
            name = u"%1 %2"_s.arg(stem).arg(count);
        m_editor.changeOrRefuse(
            m_editor.withSelected([&](Element& it) { std::get<Component>(it.kind).name = name; }),
            m_editor.selection());
        if (selected()->title() != name)
            return;
    }
    Document kept = emptyBench();
    kept.unit = m_editor.document().unit;
    kept.parts = {*m_editor.onlyElement()};
    kept.parts[0].formulas.clear();
    try {
        m_folder.mkpath(u"."_s);
        files::writeOwnFile(pathFor(selected()->title()), writeScene(kept));
    } catch (const files::InputError& error) {
        emit m_editor.refused(platform::whyNotKept(error.message()));
    }
    list();
}

void ComponentShelf::forgetSelected() {
    if (holdsSelected())
        QFile::remove(pathFor(selected()->title()));
    list();
}

void ComponentShelf::list() {
    m_names.clear();
    m_plans.clear();
    for (const QFileInfo& file :
         QDir(m_folder.path()).entryInfoList({u"*.fanlight"_s}, QDir::Files))
        if (const Element kept = componentIn(file.filePath(), {}); kept != Element(Component{})) {
            m_names.insert(file.filePath(), kept.title());
            m_plans.insert(file.filePath(), kept.as<Component>()->plan);
        }
    emit changed();
}

} // namespace fanlight::bench
