#include "app/classroom/goal_solver.h"

#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "model/scene/drawing.h"
#include "optics/random.h"

#include <numeric>

namespace fanlight::classroom {

namespace {

/// One number that the pupil can change.
struct Freedom {
    enum class Kind : std::uint8_t { Value, Across, Turn, Up };
    Kind kind = Kind::Value;
    model::Parameter range; ///< A part's numbers are counted from where it starts.
    int part = 0;
};

std::vector<Freedom> listFreedoms(const Exhibit& given, const model::Mask& mask) {
    using enum Freedom::Kind;
    std::vector<Freedom> all;
    if (const auto* setting = std::get_if<model::FigureSetting>(&given)) {
        for (model::Parameter each : setting->figure->parameters) {
            each.initial = setting->values[each.id];
            if (mask.allows(each) && !each.isKept && each.playSeconds == 0 && !each.label.isEmpty())
                all.push_back({Value, each});
        }
        return all;
    }
    const auto& document = std::get<scene::Document>(given);
    for (const scene::NamedValue& each : document.parameters)
        if (mask.allows(each.name) && each.min < each.max)
            all.push_back(
                {Value, {each.name, each.name, each.min, each.max, each.step, each.value}});
    const optics::Box view = scene::frameScene(document);
    const double step = scene::roundSize(view.size().x / 1000);
    for (int index = 0; index < std::ssize(document.parts); ++index) {
        const scene::Element& part = document.parts[index];
        if (part.locked || !mask.allows(part.id))
            continue;
        const optics::Vec2 low = view.min - part.pivot();
        const optics::Vec2 high = view.max - part.pivot();
        all.push_back({Across, {{}, part.title(), low.x, high.x, step}, index});
        if (part.heading())
            all.push_back({Turn, {{}, part.title(), -180, 180, 0.1}, index});
        all.push_back({Up, {{}, part.title(), low.y, high.y, step}, index});
    }
    return all;
}

class GoalSearch {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::GoalSearch)

public:
    GoalSearch(const Slide& slide, int pupil)
        : m_slide(slide), m_pupil(pupil), m_given(pictureFor(slide, pupil)), m_mask(maskOf(slide)),
          m_key(workOutKey(slide, pupil)), m_freedoms(listFreedoms(m_given, m_mask)) {}

    std::optional<GoalSolution> run() {
        Trial start;
        for (const Freedom& freedom : m_freedoms)
            start.numbers.push_back(freedom.range.initial);
        start = attempt(start.numbers);
        // The simplest answer changes one thing, so those are all tried first.
        Trial best = start;
        for (const int samples : {24, 240}) {
            for (std::size_t one = 0; one < m_freedoms.size(); ++one) {
                const Trial tried = polish(scan(start, one, samples), {one}, samples);
                if (tried.isMet)
                    return solutionFrom(tried);
                best = tried.miss < best.miss ? tried : best;
            }
        }
        std::vector<std::size_t> all(m_freedoms.size());
        std::iota(all.begin(), all.end(), 0);
        optics::Random random(1);
        for (best = polish(best, all, 8); !best.isMet && m_triesLeft > 0;) {
            best = start;
            for (int draw = 0; draw < 60; ++draw) {
                std::vector<double> numbers;
                for (const Freedom& freedom : m_freedoms)
                    numbers.push_back(random.between(freedom.range.min, freedom.range.max));
                if (const Trial tried = attempt(numbers); tried.miss < best.miss)
                    best = tried;
            }
            best = polish(best, all, 8);
        }
        return best.isMet ? std::optional(solutionFrom(best)) : std::nullopt;
    }

private:
    struct Trial {
        std::vector<double> numbers;
        double miss = std::numeric_limits<double>::infinity();
        bool isMet = false;
    };

    [[nodiscard]] Changes changesFrom(const std::vector<double>& numbers) const {
        Changes changes;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const auto& [kind, range, part] = m_freedoms[index];
            if (numbers[index] == range.initial)
                continue;
            if (kind == Freedom::Kind::Value) {
                changes.values.insert(range.id, numbers[index]);
                continue;
            }
            const scene::Element& moved = std::get<scene::Document>(m_given).parts[part];
            if (changes.moves.empty() || changes.moves.back().part != part)
                changes.moves.push_back({part, moved.pivot(), moved.heading().value_or(0)});
            Changes::Move& move = changes.moves.back();
            (kind == Freedom::Kind::Turn ? move.angle
             : kind == Freedom::Kind::Up ? move.at.y
                                         : move.at.x) += numbers[index];
        }
        return changes;
    }

    Trial attempt(std::vector<double> numbers) {
        for (std::size_t index = 0; index < numbers.size(); ++index)
            if (const model::Parameter& range = m_freedoms[index].range;
                numbers[index] != range.initial)
                numbers[index] = std::clamp(std::round(numbers[index] / range.step) * range.step,
                                            range.min, range.max);
        if (--m_triesLeft < 0)
            return {numbers};
        const double value = evaluate(m_slide.question.value, m_slide, m_pupil,
                                      withChanges(m_given, changesFrom(numbers), m_mask));
        return std::isfinite(value)
                   ? Trial{numbers, std::abs(value - m_key.number()), m_key.accepts(value)}
                   : Trial{numbers};
    }

    /// Of equally good ones, as where a beam crosses a detector, it takes the middle of the run
    /// that is nearest to the start.
    Trial scan(const Trial& start, std::size_t one, int samples) {
        const model::Parameter& range = m_freedoms[one].range;
        samples =
            static_cast<int>(std::clamp((range.max - range.min) / range.step, 1.0, 1.0 * samples));
        std::vector<Trial> tried;
        for (int sample = 0; sample <= samples; ++sample) {
            std::vector<double> numbers = start.numbers;
            numbers[one] = optics::mix(range.min, range.max, 1.0 * sample / samples);
            tried.push_back(attempt(numbers));
        }
        const double least = std::ranges::min(tried, {}, &Trial::miss).miss;
        const auto isWorse = [&](const Trial& it) { return it.miss > least + 1e-9; };
        auto first = std::ranges::min_element(tried, {}, [&](const Trial& it) {
            return std::pair(isWorse(it), std::abs(it.numbers[one] - range.initial));
        });
        const auto end = std::find_if(first, tried.end(), isWorse);
        first = std::find_if(std::reverse_iterator(first), tried.rend(), isWorse).base();
        return first[(end - first) / 2];
    }

    /// Steps those numbers each way for as long as that helps, and then in ever smaller steps.
    Trial polish(Trial best, const std::vector<std::size_t>& which, int samples) {
        for (double share = 1.0 / samples; share > 1e-5 && m_triesLeft > 0;) {
            const double before = best.miss;
            bool isFinest = true;
            for (const std::size_t one : which) {
                const model::Parameter& range = m_freedoms[one].range;
                const double stride = std::max(range.step, share * (range.max - range.min));
                isFinest = isFinest && stride == range.step;
                for (const double way : {-1, 1}) {
                    std::vector<double> numbers = best.numbers;
                    numbers[one] += way * stride;
                    if (const Trial tried = attempt(numbers); tried.miss < best.miss - 1e-9)
                        best = tried;
                }
            }
            if (best.miss == before)
                share = isFinest ? 0 : share / 2;
        }
        return best;
    }

    [[nodiscard]] QString describe(const Freedom& freedom, double number) const {
        const model::Parameter& range = freedom.range;
        if (freedom.kind == Freedom::Kind::Value)
            return tr("%1: %2").arg(
                range.label,
                range.control == model::Control::Switch
                    ? (number > 0 ? tr("on") : tr("off"))
                    : range.options.value(qRound(number), amountText(number, range.unit)));
        if (freedom.kind == Freedom::Kind::Turn)
            return (number > 0 ? tr("%1: turn it %2 anticlockwise")
                               : tr("%1: turn it %2 clockwise"))
                .arg(range.label, amountText(std::abs(number), u"°"_s));
        return (freedom.kind == Freedom::Kind::Up
                    ? (number > 0 ? tr("%1: move it %2 up") : tr("%1: move it %2 down"))
                    : (number > 0 ? tr("%1: move it %2 to the right")
                                  : tr("%1: move it %2 to the left")))
            .arg(range.label,
                 scene::lengthText(std::abs(number), std::get<scene::Document>(m_given).unit));
    }

    [[nodiscard]] GoalSolution solutionFrom(const Trial& met) const {
        QStringList steps;
        for (std::size_t index = 0; index < m_freedoms.size(); ++index)
            if (met.numbers[index] != m_freedoms[index].range.initial)
                steps.append(describe(m_freedoms[index], met.numbers[index]));
        return {changesFrom(met.numbers), steps.join(u"; "_s)};
    }

    const Slide& m_slide;
    int m_pupil;
    Exhibit m_given;
    model::Mask m_mask;
    questions::Key m_key;
    std::vector<Freedom> m_freedoms;
    int m_triesLeft = 2500;
};

} // namespace

std::optional<GoalSolution> solveGoal(const Slide& slide, int pupil) {
    return GoalSearch(slide, pupil).run();
}

} // namespace fanlight::classroom
