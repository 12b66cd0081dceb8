#pragma once

#include "model/drawing/plot.h"
#include "model/drawing/readout.h"
#include "model/scene/document.h"
#include "optics/drawing/closest_approach.h"

namespace fanlight::model {

/// A list of named amounts, each with a bar, or else a table.
struct Bars {
    struct Bar {
        QString name;
        QString amount;
        double share = 0;
        Ink ink;
    };
    QString title;
    std::vector<Bar> bars;
    QString note;
    QList<QStringList> cells; ///< By rows, of which the first has the headings.
};

/// A beam in three dimensions, from −`halfLength` to +`halfLength` along x.
struct Volume {
    static constexpr double halfLength = 1.5;

    QString title;
    bool ribbon = false; ///< Drawn as a flat strip turned toward the camera, for comparison.
    optics::Vec3 camera;
    bool orthographic = false;
    double solid = 0;
    double fade = 0;
    double noise = 0;
    double seconds = 0;
    /// Another viewer's line of sight, and where it passes nearest to the axis.
    struct Construction {
        optics::Vec3 eye;
        optics::Vec3 beyond;
        optics::Approach nearest;
    };
    std::optional<Construction> construction;
    Drag orbit;                    ///< Takes how far the pointer has moved, in panel heights.
    std::optional<Role> spotlight; ///< The part of the construction that is drawn thicker.
};

/// One of the views that stand side by side in a figure.
struct Panel {
    std::variant<Diagram, Plot, Bars, Volume> content;
    double width = 1; ///< Relative to the others.
};

/// Numbers for a spreadsheet, where a plot is not the whole of them.
struct Table {
    QStringList headings;
    std::vector<std::vector<double>> rows;
};

/// All that a figure shows for one set of values. Its panels keep their kinds and their order.
struct FigureOutput {
    std::vector<Panel> panels;
    std::vector<Readout> readouts;
    QString description; ///< A sentence on what is happening.
    QStringList
        equation; ///< Lines in the notation of docs/code/chapter-text.md, with the numbers in.
    std::optional<scene::Document> bench; ///< Its apparatus, which opens in the lab.
    std::vector<Table> tables;
    QString withoutResults; ///< A practical's description, while its results are hidden.
};

/// A button that changes a figure's values.
struct Action {
    QString id;
    QString label;
    void (*act)(Values&) = nullptr;
    QString warning; ///< If it has one, the button shows that, and must be pressed again.
};

struct Figure {
    QString id;
    int chapter = 0;
    QString title;
    QString hint; ///< What to drag.
    std::vector<Parameter> parameters;
    FigureOutput (*show)(const Values&) = nullptr;
    std::vector<Action> actions;
    bool isPractical = false; ///< It has the parameters "pupil" and "reveal".
};

/// A figure, as someone has set it.
struct FigureSetting {
    const Figure* figure;
    Values values;
    friend bool operator==(const FigureSetting&, const FigureSetting&) = default;
};

/// A figure or a scene, as a slide or an export shows it.
using Exhibit = std::variant<FigureSetting, scene::Document>;

} // namespace fanlight::model
