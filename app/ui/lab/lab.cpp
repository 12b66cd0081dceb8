#include "app/ui/lab/lab.h"

#include "app/ui/lab/starters.h"

using namespace Qt::StringLiterals;

namespace fanlight::ui {

Lab::Lab(Shell& shell, QObject* parent)
    : QObject(parent), m_shell(shell),
      m_file(shell,
             {u"scene"_s, [this] { return m_bench.document().title; },
              [this] { return m_bench.editor()->isModified(); },
              [this] { return files::writeScene(m_bench.snapshot()); },
              [this] { m_bench.editor()->markSaved(); },
              [this](const QByteArray& bytes, const QString& source) {
                  m_bench.editor()->load(files::parseScene(bytes, source).document, true);
              }},
             this) {
    Editor& editor = *m_bench.editor();
    QList<RowModel::Row> rows;
    for (const QString& name : starterNames())
        rows.append({name, starterNamed(name).title});
    m_starters.setRows(rows);
    if (!m_file.recover())
        editor.load(starterNamed(starterNames().first()));
    connect(&editor, &Editor::historyChanged, &m_file, &WorkFile::touch);
    connect(&editor, &Editor::refused, &shell, &Shell::complain);
}

void Lab::show(const lab::Document& document, const FileOrigin& origin,
               const QStringList& warnings) {
    m_shell.setPage(u"lab"_s);
    m_file.replace(origin, [this, document, warnings] {
        m_bench.editor()->load(document);
        m_shell.complainOf(warnings);
    });
}

void Lab::startFrom(const QString& starter) {
    show(starterNamed(starter));
}

} // namespace fanlight::ui
