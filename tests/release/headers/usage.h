#pragma once

#include <cstdlib>
#include <initializer_list>
#include <tuple>
#include <type_traits>

// The files in this folder use what 0.1.0 released, as another program would. They are compiled and
// linked but never run. If one stops building, mend the library and leave the file as it is.
namespace released {

/// Stands for any argument of that type.
template <class Type>
Type some() {
    std::abort();
}

template <class Expected, class Actual>
void gives(const Actual&) {
    static_assert(std::is_same_v<Expected, Actual>);
}

template <class Enum>
void hasValues(std::initializer_list<Enum>) {}

/// A struct that can be written in braces, and the types of its first members, in order.
template <class Struct, class... Types>
struct Aggregate {
    /// `members` ties those members together by name.
    template <class Members>
    static void names(const Members& members) {
        static_assert(std::is_same_v<decltype(members(some<Struct&>())), std::tuple<Types&...>>);
        gives<Struct>(Struct{some<Types>()...});
    }
};

} // namespace released
