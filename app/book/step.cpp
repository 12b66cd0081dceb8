#include "app/book/step.h"

#include "app/book/chapter_text.h"
#include "model/figure/catalogue.h"

namespace fanlight::book {

QList<Step> stepsOf(int chapter) {
    QList<Step> steps;
    for (const Directive& line : directivesIn(chapter, QStringLiteral("figure"))) {
        QStringList words = line.rest.split(u' ', Qt::SkipEmptyParts);
        const model::Figure* figure = model::findFigure(words.takeFirst());
        model::Values values(figure->parameters);
        // A setting lasts through the figure's later steps.
        for (const Step& earlier : steps)
            if (earlier.start.figure == figure)
                values = earlier.start.values;
        const QStringList settings = applySettings(words, values);
        words.removeIf([](const QString& word) { return word.contains(u'='); });
        steps.append({{figure, values}, words, settings, line.age});
    }
    return steps;
}

QStringList applySettings(const QStringList& words, model::Values& values) {
    QStringList names;
    for (const QString& word : words.filter(u"="))
        values.set(names.emplaceBack(word.section(u'=', 0, 0)), word.section(u'=', 1).toDouble());
    return names;
}

} // namespace fanlight::book
