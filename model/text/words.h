#pragma once

#include "optics/angles.h"

#include <QLocale>

#include <map>
#include <mutex>

namespace fanlight {
using namespace Qt::StringLiterals;
}

// Texts and numbers in the reader's language.
namespace fanlight::model {

/// Translates texts in one context.
struct Texts {
    const char* context;
    [[nodiscard]] QString operator()(const char* text, const char* comment = nullptr,
                                     int count = -1) const;
};

/// Gives a namespace, and those inside it, a `tr`. scripts/translate tells lupdate of this macro.
#define FANLIGHT_DECLARE_TR(context) inline constexpr fanlight::model::Texts tr = {#context}

FANLIGHT_DECLARE_TR(fanlight::model);

/// The language of the loaded translation. Numbers follow the default locale instead.
[[nodiscard]] QLocale& textLocale();

/// Keeps what `make` returns, once for each language, so that no label outlives its translation.
template <auto make>
[[nodiscard]] const auto& cachedByLanguage() {
    static std::map<QLocale::Language, decltype(make())> cache;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (!cache.contains(textLocale().language()))
        cache.emplace(textLocale().language(), make());
    return cache.at(textLocale().language());
}

/// In the default locale, with a true minus sign and no "−0".
[[nodiscard]] QString number(double value, int decimals);
[[nodiscard]] QString withUnit(const QString& amount, const QString& unit);
/// Three figures, so that 2.78% and 23.1% both read properly.
[[nodiscard]] QString percent(double share);
[[nodiscard]] QString inDegrees(optics::Radians angle, int decimals = 1);

} // namespace fanlight::model
