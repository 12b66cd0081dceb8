#pragma once

#include "model/scene/components/expansion.h"
#include "optics/random.h"

namespace fanlight::scene {

/// The names inside one of their modules: numbers, lists and functions. Each member throws
/// InputError.
class ModuleScope {
public:
    /// The work is charged to `expansion`. Both must outlive it.
    ModuleScope(Scope values, Expansion& expansion, optics::Random& random)
        : m_values(std::move(values)), m_expansion(&expansion), m_random(&random) {}

    void set(const QString& name, double value) { m_values.insert(name, value); }
    /// Takes "a = 2", "a = [1, 2]" or "f(x) = x^2", or several with semicolons between them.
    void define(const QString& statements);
    [[nodiscard]] double evaluate(const QString& expression) const;
    /// The expression as a formula in the names that this scope does not know.
    [[nodiscard]] QString closed(const QString& expression) const;

private:
    struct Function {
        QStringList arguments;
        QString body;
    };

    /// Writes out each call of a function, and adds a value to `values` for each random number.
    [[nodiscard]] QString inlined(const QString& expression, Scope& values, int depth = 0) const;
    [[nodiscard]] QString callOf(const QString& name, const QStringList& arguments,
                                 Scope& values) const;

    Scope m_values;
    QHash<QString, Function> m_functions; ///< A list is a function of its index.
    Expansion* m_expansion;
    optics::Random* m_random;
};

} // namespace fanlight::scene
