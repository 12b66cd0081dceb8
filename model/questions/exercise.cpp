#include "model/questions/exercise.h"
#include "model/questions/drawing/drawing_task.h"
#include "model/questions/kind.h"
#include <numeric>

namespace fanlight::model {
namespace {

std::vector<Exercise>& listedExercises() {
    static std::vector<Exercise> all;
    return all;
}

std::vector<const Skill*>& listedSkills() {
    static std::vector<const Skill*> all;
    return all;
}

/// The key's order says where each of the given ones has gone.
Problem::Form shuffle(optics::Random& random, const char* kind, const std::vector<Offered>& all) {
    QList<int> places(std::ssize(all));
    std::iota(places.begin(), places.end(), 0);
    for (int last = static_cast<int>(all.size()) - 1; last > 0; --last)
        places.swapItemsAt(last, random.whole(0, last));
    if (qstrcmp(kind, "order") == 0 && std::ranges::is_sorted(places))
        places.swapItemsAt(0, 2);
    Problem::Form form{{&questions::kindNamed(kind)}, {.order = places}};
    for (int place = 0; place < places.size(); ++place) {
        const Offered& offered = all[places.indexOf(place)];
        form.question.options.append(offered.text);
        form.question.replies.append(offered.reply);
        if (offered.colour)
            form.question.colours.push_back(*offered.colour);
    }
    return form;
}

Problem problemIn(const Problem::Form& form, const QString& prompt, const QStringList& working) {
    Problem problem{.prompt = prompt, .working = working, .form = form};
    for (const int place : form.key.order)
        problem.answer = 10 * problem.answer + place + 1;
    return problem;
}

} // namespace

Problem askToChoose(optics::Random& random, const QString& prompt,
                    const std::vector<Offered>& options, const QStringList& working) {
    Problem::Form form = shuffle(random, "choice", options);
    form.key.option = form.key.order.first();
    return problemIn(form, prompt, working);
}

Problem askToOrder(optics::Random& random, const QString& prompt, const std::vector<Offered>& steps,
                   const QStringList& working) {
    return problemIn(shuffle(random, "order", steps), prompt, working);
}

Problem askToDescribe(const QString& prompt, double u, double f, const QStringList& working) {
    const double v = u * f / (u - f);
    return {.prompt = prompt,
            .answer = v,
            .working = working,
            .form = {{{&questions::kindNamed("nature")},
                      {.nature = questions::natureFrom(v < 0, -v / u)}}}};
}

Problem askToDraw(const QString& prompt, const scene::Document& scene, questions::Wanted wanted,
                  const QStringList& working) {
    Problem problem = problemIn(
        {{.kind = &questions::kindNamed("drawing"), .wanted = wanted}, {}, scene}, prompt, working);
    for (scene::Element part : scene.parts)
        for (const scene::Field& field : part.fields())
            problem.answer += std::abs(field.value);
    return problem;
}

QString Problem::shownAnswer() const {
    if (!form)
        return withUnit(number(answer, decimals), unit);
    if (form->key.option)
        return form->question.options.value(*form->key.option);
    return form->scene ? QString() : form->question.kind->describeKey(form->question, form->key);
}

QString Problem::describeGraph() const {
    if (!graph)
        return {};
    constexpr std::size_t steps = 20;
    const std::vector<Vec2>& curve = graph->series.at(0).points;
    QStringList points;
    for (std::size_t i = 0; i < curve.size(); i += std::max<std::size_t>(1, curve.size() / steps))
        points.append(u"(%1; %2)"_s.arg(number(curve[i].x, 2), number(curve[i].y, 2)));
    return model::tr("A graph of %1 against %2. It goes through %3.")
        .arg(graph->y.title, graph->x.title, points.join(u", "_s));
}

questions::Key Problem::key() const {
    if (form && form->scene)
        return {.task =
                    std::make_shared<questions::DrawingTask>(*form->scene, form->question.wanted)};
    if (form)
        return form->key;
    if (decimals == 0 && unit.isEmpty())
        return {.amounts = {{std::round(answer)}}};
    const double lastDigit = 0.51 * std::pow(10, -decimals);
    questions::Key key{
        .amounts = {{answer, std::max((graph ? 0.04 : 0.015) * std::abs(answer), lastDigit)}},
        .slips = slips};
    for (const double other : afterRounding)
        key.amounts.push_back({other, std::min(lastDigit, 0.01 * std::abs(other))});
    return key;
}

questions::Question Problem::question() const {
    if (form)
        return form->question;
    // The range is what tells 1,500 from 1.5. It is far too wide to give the answer away.
    const double most = std::abs(answer) < 100 ? 1e3 - 1 : 1e6;
    return {.kind = &questions::kindNamed("number"), .unit = unit, .range = {{-most, most, 0.5}}};
}

const std::vector<Exercise>& exercises() {
    return listedExercises();
}

const Exercise* findExercise(QStringView id) {
    const auto found = std::ranges::find_if(
        exercises(), [&](const Exercise& each) { return id == QLatin1StringView(each.id); });
    return found != exercises().end() ? &*found : nullptr;
}

const std::vector<const Skill*>& skills() {
    return listedSkills();
}

const Skill* findSkill(QStringView id) {
    const auto found = std::ranges::find_if(
        skills(), [&](const Skill* each) { return id == QLatin1StringView(each->id); });
    return found != skills().end() ? *found : nullptr;
}

std::vector<const Exercise*> listExercises(const Skill& skill) {
    std::vector<const Exercise*> own;
    for (const Exercise& exercise : exercises())
        if (exercise.skill == &skill)
            own.push_back(&exercise);
    return own;
}

ListedExercises::ListedExercises(const Skill& practised,
                                 std::initializer_list<Exercise> listed) noexcept
    : skill(practised) {
    const auto rank = [](const Skill* it) { return std::pair(it->chapter, !it->isDrawn); };
    listedSkills().insert(std::ranges::upper_bound(listedSkills(), rank(&skill), {}, rank), &skill);
    for (const Exercise& exercise : listed)
        listedExercises().push_back({exercise.id, exercise.pose, exercise.age, &skill});
}

double roundedTo(double value, int decimals) {
    return std::round(value * std::pow(10, decimals)) / std::pow(10, decimals);
}

double pickBetween(optics::Random& random, double low, double high, double step) {
    return low + step * random.whole(0, qRound((high - low) / step));
}

} // namespace fanlight::model
