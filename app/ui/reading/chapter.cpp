#include "app/ui/reading/chapter.h"

#include "app/ui/painting/theme.h"

#include <QQmlEngine>

namespace fanlight::ui {

Chapter::Chapter(QObject* parent) : QObject(parent) {
    // The text's colours are part of its markup.
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, [this] {
        m_blocks = blocksOf(m_number);
        publish();
    });
}

void Chapter::setNumber(int number) {
    m_engine = qmlEngine(this);
    m_rows.setRows({});
    m_number = number;
    m_blocks = blocksOf(number);
    m_openFolds.clear();
    publish();
    emit changed();
}

void Chapter::toggleFold(int index) {
    if (!m_openFolds.remove(index))
        m_openFolds.insert(index);
    publish();
}

FigureModel* Chapter::figureFor(const Block& block) {
    if (block.kind != u"figure" && block.kind != u"equation")
        return nullptr;
    return FigureModel::kept(m_engine, block.content);
}

QuestionModel* Chapter::questionFor(const Block& block) {
    const QString id = block.kind == u"question" ? block.content : block.answers;
    if (id.isEmpty())
        return nullptr;
    auto* model = m_engine->findChild<QuestionModel*>(id);
    if (model == nullptr) {
        model = new QuestionModel(*chapters::findQuestion(id), *Shell::create(m_engine, nullptr),
                                  m_engine);
        model->setObjectName(id);
    }
    return model;
}

void Chapter::publish() {
    QList<RowModel::Row> rows;
    for (const Block& block : m_blocks)
        rows.append(
            {block.kind, block.content, block.caption, QVariant::fromValue(figureFor(block)),
             block.fold < 0 || m_openFolds.contains(block.fold), m_openFolds.contains(rows.size()),
             block.fold >= 0, QVariant::fromValue(questionFor(block))});
    m_rows.setRows(rows);
}

} // namespace fanlight::ui
