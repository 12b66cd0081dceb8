#include "app/book/ages.h"

#include "app/book/chapter_text.h"

namespace fanlight::book {

int readersAge(const platform::Settings& settings) {
    const int age = settings.value(u"reading/age"_s).toInt();
    return std::ranges::count(model::ages, age) > 0 ? age : 0;
}

bool suits(int reader, int chapter, int age) {
    return reader == 0 || age <= std::max(reader, model::youngestAge(chapter));
}

bool suits(int reader, const model::Exercise& exercise) {
    const model::Skill& skill = *exercise.skill;
    const QLatin1StringView id(skill.isDrawn ? skill.id : exercise.id);
    return reader == 0 ||
           std::ranges::any_of(
               directivesIn(skill.chapter, skill.isDrawn ? u"skill"_s : u"exercise"_s),
               [&](const Directive& it) {
                   return it.rest == id &&
                          suits(reader, skill.chapter, std::max(it.age, exercise.age));
               });
}

bool suits(int reader, int chapter) {
    return reader == 0 || model::youngestAge(chapter) <= reader;
}

QString describeAge(int age) {
    return model::tr("For %L1 and over").arg(age);
}

} // namespace fanlight::book
