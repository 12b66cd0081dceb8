#include "app/book/live_numbers.h"

#include "app/kit/figures/figure_model.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"

namespace fanlight::book {

Block withLiveNumbers(Block block, const model::FigureSetting& setting,
                      const std::vector<model::Readout>& readouts) {
    if (block.kind != u"text" || !block.content.contains(u'{'))
        return block;
    for (const model::Parameter& parameter : setting.figure->parameters) {
        const QString mark = u'{' + parameter.id + u'}';
        if (!block.content.contains(mark))
            continue;
        const QString shown = model::withUnit(
            kit::shownValue(parameter, setting.values[parameter.id]), parameter.unit);
        const TextLink& link =
            block.links.emplaceBack(TextLink{u"drag:"_s + parameter.id, parameter.label});
        block.content.replace(
            mark, u"<a href=\"%1\" style='text-decoration:none;background-color:%2'>%3</a>"_s.arg(
                      link.address, kit::ruleColour().name(),
                      kit::coloured(u"‹\u202f%1\u202f›"_s.arg(shown.toHtmlEscaped()),
                                    model::Role::Accent)));
        block.caption.replace(mark, shown);
    }
    for (const model::Readout& readout : readouts) {
        const QString mark = u'{' + QString::fromLatin1(readout.id) + u'}';
        block.content.replace(mark,
                              kit::coloured(readout.shown.toHtmlEscaped(), model::Role::Incident));
        block.caption.replace(mark, readout.shown);
    }
    return block;
}

Block withStartingNumbers(const Block& block, const QList<Step>& steps) {
    if (block.kind != u"text" || !block.content.contains(u'{') || steps.isEmpty())
        return block;
    const model::FigureSetting& start = steps[block.step].start;
    return withLiveNumbers(block, start, start.figure->show(start.values).readouts);
}

QList<Block> withStartingNumbers(QList<Block> blocks, const QList<Step>& steps) {
    for (Block& block : blocks)
        block = withStartingNumbers(block, steps);
    return blocks;
}

} // namespace fanlight::book
