#pragma once

#include <QHash>
#include <QStringList>

#include <memory>
#include <span>
#include <vector>

namespace fanlight::scene {

/// The work that a scene's formulas may take to build, in evaluations of a short one.
inline constexpr double maxFormulaWork = 2e7;

/// The numbers that names stand for.
using Scope = QHash<QString, double>;

class CompiledFormula;

/// A function of some variables, in the language of docs/formulas.md. It may be called from
/// several threads.
class Formula {
public:
    Formula() = default;
    /// Any other name takes its value from `scope`. Throws InputError, which points at the place.
    explicit Formula(const QString& source, const QStringList& variables = {},
                     const Scope& scope = {});

    /// Changing it has no effect until the formula is made again.
    QString text;

    /// Takes a value for each variable.
    [[nodiscard]] double operator()(std::span<const double> values = {}) const;
    [[nodiscard]] bool uses(int variable) const;
    /// The work of one call.
    [[nodiscard]] double cost() const { return 1 + static_cast<double>(text.size()) / 40; }
    /// Its text and the values of its names. Formulas with the same signature give the same
    /// results.
    [[nodiscard]] QString signature() const;
    /// The same function, with the values from its scope written in place of their names.
    [[nodiscard]] Formula withNumbers() const;
    /// Its text, with these texts in place of names from its scope. Its variables stay.
    [[nodiscard]] QString withNamesReplaced(QHash<QString, QString> texts) const;
    bool operator==(const Formula& other) const {
        return text == other.text && m_inputs == other.m_inputs;
    }

    /// What one of its names stands for.
    struct Input {
        int variable = -1; ///< Otherwise it is a constant.
        double constant = 0;
        bool operator==(const Input& other) const;
    };

private:
    std::shared_ptr<CompiledFormula> m_compiled;
    std::vector<Input> m_inputs;
};

} // namespace fanlight::scene
