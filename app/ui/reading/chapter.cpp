#include "app/ui/reading/chapter.h"

#include "chapters/catalogue.h"

#include <QQmlEngine>

namespace fanlight::ui {

void Chapter::setNumber(int number) {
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
    // The engine keeps them, so a figure is as the reader left it when they come back.
    QQmlEngine* keeper = qmlEngine(this);
    auto* model = keeper->findChild<FigureModel*>(block.content, Qt::FindDirectChildrenOnly);
    if (model == nullptr) {
        model = new FigureModel(*chapters::findFigure(block.content), keeper);
        model->setObjectName(block.content);
    }
    return model;
}

void Chapter::publish() {
    QList<RowModel::Row> rows;
    for (const Block& block : m_blocks)
        rows.append({block.kind, block.content, block.caption,
                     QVariant::fromValue(figureFor(block)),
                     block.fold < 0 || m_openFolds.contains(block.fold),
                     m_openFolds.contains(rows.size()), block.fold >= 0});
    m_rows.setRows(rows);
}

} // namespace fanlight::ui
