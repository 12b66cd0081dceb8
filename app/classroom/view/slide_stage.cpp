#include "app/classroom/view/slide_stage.h"

namespace fanlight::classroom {

using model::FigureSetting;

SlideStage::SlideStage(QObject* parent) : QObject(parent) {
    connect(m_bench.editor(), &bench::Editor::historyChanged, this, [this] {
        if (m_showsScene)
            emit moved();
    });
}

Exhibit SlideStage::picture() const {
    return (m_figure != nullptr ? m_figure->subject() : m_bench.subject()).content;
}

void SlideStage::dropFigure() {
    if (m_figure != nullptr)
        m_figure->disconnect(this);
    // QML is still destroying the last slide's views, so its model is kept until the next change.
    if (auto* oldest = std::exchange(m_previousFigure, std::exchange(m_figure, nullptr)))
        oldest->deleteLater();
    m_showsScene = false;
}

void SlideStage::clear() {
    dropFigure();
    emit replaced();
}

void SlideStage::show(const Exhibit& start, const Exhibit& live, const model::Mask& mask) {
    dropFigure();
    if (const auto* setting = std::get_if<FigureSetting>(&start)) {
        m_figure = new kit::FigureModel(*setting->figure, setting->values, this);
        m_figure->adopt(std::get<FigureSetting>(live).values);
        m_figure->setMask(mask);
        connect(m_figure, &kit::FigureModel::changed, this, &SlideStage::moved);
    } else {
        m_start = std::get<scene::Document>(start);
        m_bench.setMask(mask);
        m_bench.editor()->load(std::get<scene::Document>(live));
        m_showsScene = true;
    }
    emit replaced();
}

void SlideStage::setMask(const model::Mask& mask) {
    if (m_figure != nullptr)
        m_figure->setMask(mask);
    else
        m_bench.setMask(mask);
}

void SlideStage::fixParts() {
    m_bench.editor()->setRules(
        {.objection =
             [this](const scene::Document& changed) {
                 return changed.parts.size() == m_start.parts.size()
                            ? QString()
                            : tr("Parts can be moved here, but not added or removed.");
             },
         .isRigid = [](const scene::Element&) { return true; },
         .isFixed =
             [this](const scene::Element& part) { return !m_bench.mask().allows(part.id); }});
}

} // namespace fanlight::classroom
