#pragma once

#include "model/figure/figure.h"
#include "optics/line_fit.h"

// What every practical shares: a pupil's own unknown, a table, a graph to draw and a result.
namespace fanlight::model {

struct Practical {
    struct Column {
        QString heading;
        int decimals = 0;
    };
    /// Something that the line gives.
    struct Result {
        const char* id = "";
        const char* trueId = "";
        QString name;
        QString trueName;
        int decimals = 0;
        QString unit;
        double factor = 1; ///< What the gradient or the intercept is multiplied by.
        QString typedName = model::tr("Your result");
    };

    /// A reading is the values of these two, which must stay above zero.
    Parameter setting;
    Parameter measurement;
    /// For those two, and then the graph's y and x. One with no heading is left out.
    std::array<Column, 4> columns;
    Vec2 (*plotted)(Vec2 reading) = nullptr;
    Axis x;
    Axis y;
    Result gradient;
    std::optional<Result> intercept; ///< Without it, the line goes through the origin.
    QString reveal;                  ///< The label of the switch that shows the truth.
    /// The ids of the hidden parameters that hold the readings begin with these letters.
    std::array<char16_t, 2> letters{u'a', u'b'};

    [[nodiscard]] std::vector<Parameter> parameters() const;
    /// A second reading at one setting corrects the first. In a full table, the oldest makes way.
    void record(Values& values) const;
    void clear(Values& values) const;
    /// Puts a cross on the graph, under the pencil.
    void plot(Values& values) const;
    /// Whether the measurement is on the step that is nearest to `right`. A wider window would bias
    /// whoever stops at its edge.
    [[nodiscard]] bool isLinedUp(const Values& values, double right) const {
        return std::abs(values[measurement.id] - right) <= 0.5001 * measurement.step;
    }
    /// A random error with this standard deviation, which is fixed for each pupil and setting.
    [[nodiscard]] double scatter(const Values& values, double deviation) const;
    /// Puts the table and the graph beside the apparatus. `truths` has the true value of each
    /// result, and `advice` says how the measurement stands. Only a pupil who asks for help gets
    /// it.
    [[nodiscard]] FigureOutput show(const Values& values, const Diagram& apparatus, Vec2 truths,
                                    const QString& advice) const;
};

/// A whole number from `low` to `high`, which the pupil's own number picks.
[[nodiscard]] int pupilsUnknown(const Values& values, int low, int high);

/// Gives a figure the parameters and the buttons of the practical that `describe` returns.
template <Practical (*describe)()>
[[nodiscard]] Figure asPractical(Figure figure) {
    figure.parameters = describe().parameters();
    figure.actions = {
        {u"record"_s, model::tr("Record"), [](Values& values) { describe().record(values); }},
        {u"clear"_s, model::tr("Clear readings"), [](Values& values) { describe().clear(values); },
         model::tr("Press again to clear them")},
        {u"plot"_s, model::tr("Plot the point"), [](Values& values) { describe().plot(values); }}};
    figure.isPractical = true;
    return figure;
}

} // namespace fanlight::model
