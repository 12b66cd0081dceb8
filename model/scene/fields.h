#pragma once

#include "model/files/json_node.h"
#include "model/scene/formulas/formula.h"
#include "model/text/length_unit.h"
#include "model/text/parameters.h"
#include "optics/vec2.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace fanlight::scene {

/// Inside a class, call it as scene::tr, or lupdate files the text under the class's name.
[[nodiscard]] QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);

inline constexpr double maxCoordinate = 1e6;
inline constexpr double minSize = 1e-6;
/// A glass's index is checked between these, and a colour's table lies between them.
inline constexpr double shortestWavelength = 360;
inline constexpr double longestWavelength = 830;
inline constexpr int maxRays = 1'000'000;
inline constexpr int maxPoints = 20'000;
inline constexpr int maxTextLength = 4'000;

/// One value, as the checks and the inspector see it. It refers to the object that described it.
struct Field {
    model::Parameter parameter; ///< Its id is the key in the file.
    double value = 0;
    std::function<void(double)> store;
    /// Adjusts other values, without which a change in the inspector would seem to do nothing.
    std::function<void()> afterEdit;
    QString* text = nullptr; ///< A text has this instead of `value` and `store`.
    bool isLength = false;
    bool isPerLength = false;
    bool isDerived = false; ///< It is worked out from other values, and is not saved.
    bool isShown = true;
    bool isUnused = false; ///< It is an extra that is left as it came, and is not saved.
    int drawingSide = 0; ///< If its text is a square of cells to paint, how many are along a side.
    Formula* formula = nullptr;                           ///< If its text is one.
    std::optional<std::pair<double, double>> sliderRange; ///< If it has one of its own.

    void edit(double to) const;
};

enum class Need : std::uint8_t { Optional, Required };

struct Range {
    double min = 0;
    double max = 1;
    double step = 0.01;
    const char* unit = "";
};

/// An object describes each of its values to this once. That one call reads the value from
/// `source`, writes it to `saved`, and lists it. A key that is left out keeps the value's default.
struct Fields {
    std::optional<files::JsonNode> source;
    std::optional<QJsonObject> saved;
    Scope scope;    ///< For the names in the formulas that are read.
    int corner = 0; ///< The corner of an outline that is listed.
    std::vector<Field> list;
    QStringList keys; ///< Those that were looked for in `source`.
    QStringList warnings;

    Field& number(const char* key, const QString& label, double& value, const Range& range,
                  Need need = Need::Optional);
    Field& length(const char* key, const QString& label, double& value, double least = minSize,
                  Need need = Need::Optional);
    Field& count(const char* key, const QString& label, int& value, int least, int most);
    Field& toggle(const char* key, const QString& label, bool& value);
    Field& text(const char* key, const QString& label, QString& value);
    Field& formula(const char* key, const QString& label, Formula& value,
                   const QStringList& variables);
    /// Something to press in the inspector.
    Field& button(const char* id, const QString& label, std::function<void()> press);
    /// A list of objects. `describe` takes each one's own fields, the object, and its index. The
    /// fields are listed with ids such as "pieces[0].from".
    template <class Item, class Describe>
    void each(const char* key, std::vector<Item>& items, int least, int most,
              const Describe& describe) {
        std::vector<files::JsonNode> nodes;
        if (const auto node = input(key, least > 0 ? Need::Required : Need::Optional)) {
            nodes = node->items(least, most);
            items.assign(nodes.size(), Item());
        }
        QJsonArray all;
        for (int i = 0; i < std::ssize(items); ++i) {
            Fields own = inner(nodes.empty() ? std::nullopt : std::optional(nodes[i]));
            describe(own, items[i], i);
            all.append(adopt(std::move(own),
                             QStringLiteral("%1[%2].").arg(QLatin1StringView(key)).arg(i)));
        }
        output(key, all);
    }
    /// The fields of an object inside this one. When it is described, `adopt` lists them, each with
    /// `prefix` before its id, and returns what is to be saved.
    [[nodiscard]] Fields inner(std::optional<files::JsonNode> node) const;
    QJsonObject adopt(Fields own, const QString& prefix = {});
    /// `words` are the file's names for the enumerators, with spaces between them.
    template <class Enum>
    Field& choice(const char* key, const QString& label, Enum& value, const char* words,
                  const QStringList& names) {
        if (const auto node = input(key))
            value = static_cast<Enum>(node->choice(files::words(words)));
        output(key, files::words(words).at(static_cast<int>(value)));
        return add(model::choice(key, label, names), static_cast<int>(value),
                   [&value](double to) { value = static_cast<Enum>(static_cast<int>(to)); });
    }
    /// `whether` is the inspector's choice between no wavelength and one. Its field is returned.
    Field& wavelength(std::optional<double>& value, const model::Parameter& whether);
    Field& derived(const model::Parameter& parameter, double value,
                   std::function<void(double)> store);
    Field& derivedLength(const char* id, const QString& label, double value,
                         std::function<void(double)> store, double least = -maxCoordinate);

    /// A wavelength in nanometres.
    Field& nanometres(double& value);

    /// Leaves a key out of `saved` while it is not in use.
    void omitUnless(const char* key, bool isInUse);
    /// Marks the last field as one that most scenes do without. Until it is in use, a part is saved
    /// and recognised just as if it had no such field.
    Field& extra(bool isInUse);

    /// For a value with a form of its own. It is empty unless there is something to read.
    [[nodiscard]] std::optional<files::JsonNode> input(const char* key, Need need = Need::Optional);
    void output(const char* key, const QJsonValue& value);

private:
    Field& add(const model::Parameter& parameter, double value, std::function<void(double)> store);
};

/// From the far ultraviolet to the far infrared.
inline constexpr Range wavelengthRange{100, 100'000, 1, "nm"};

void describePoint(Fields& fields, const char* key, optics::Vec2& point,
                   Need need = Need::Required);
void describePoints(Fields& fields, std::vector<optics::Vec2>& points, int least, int most);
/// From a part to the middle of its picture. At zero, the picture finds a place for itself.
void describePictureOffset(Fields& fields, optics::Vec2& offset);
[[nodiscard]] optics::Vec2 readPoint(const files::JsonNode& node);
[[nodiscard]] QJsonArray jsonOf(optics::Vec2 point);

/// Up to six figures, without trailing zeros.
[[nodiscard]] QString tidyNumber(double value, int figures = 6);
/// What a length of 1 is, if anything.
using Unit = std::optional<model::LengthUnit>;
[[nodiscard]] QString lengthText(double length, Unit unit, int figures = 3);
/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
[[nodiscard]] double roundSize(double size);

} // namespace fanlight::scene
