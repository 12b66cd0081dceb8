#include "app/shell/targets.h"

#include "app/bench/offers.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/kit/starters.h"
#include "app/shell/navigation.h"
#include "model/figure/catalogue.h"
#include "model/figure/topics.h"
#include "model/questions/exercise.h"

namespace fanlight::shell {

QList<book::FoundRow> listTargets() {
    QList<book::FoundRow> all;
    for (const QString& page : Navigation::pages())
        if (page.toInt() == 0)
            all.append({.title = Navigation::titleOf(page),
                        .place = Navigation::tr("Page"),
                        .target = u"page:"_s + page,
                        .keywords = page});
    for (const model::Figure& figure : model::figures())
        all.append({.title = figure.title,
                    .place = Navigation::tr("Figure. %1").arg(model::chapterName(figure.chapter)),
                    .target = u"figure:"_s + figure.id,
                    .keywords = figure.id + u' ' + listTopics(figure)});
    for (const model::Skill* skill : model::skills())
        all.append({.title = skill->name(),
                    .place = Navigation::tr("Exercises"),
                    .target = u"skill:"_s + QLatin1StringView(skill->id),
                    .keywords = skill->isDrawn ? Navigation::tr("practice draw ray diagram")
                                               : Navigation::tr("practice")});
    for (const QString& name : kit::starterNames()) {
        const scene::Document starter = kit::starterNamed(name);
        all.append({.title = starter.title,
                    .place = Navigation::tr("Lab scene"),
                    .target = u"starter:"_s + name,
                    .keywords = starter.note});
    }
    for (const bench::NamedOffer& offer : bench::nameOffers(bench::listLabOffers()))
        all.append({.title = offer.name,
                    .place = Navigation::tr("Part to add in the lab"),
                    .target = u"part:"_s + offer.id,
                    .keywords = offer.words});
    for (const QString& id : classroom::shippedLessonIds())
        all.append({.title = classroom::shippedLesson(id).title,
                    .place = Navigation::tr("Lesson"),
                    .target = u"lesson:"_s + id,
                    .keywords = id});
    return all;
}

} // namespace fanlight::shell
