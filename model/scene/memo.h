#pragma once

#include <memory>

namespace fanlight::scene {

/// Keeps the last result of something slow. A copy keeps it too, and it counts in no comparison.
template <class Input, class Result>
class Memo {
public:
    template <class Make>
    const Result& of(const Input& input, const Make& make) const {
        if (!m_result || !(*m_input == input)) {
            m_result = std::make_shared<const Result>(make());
            m_input = std::make_shared<const Input>(input);
        }
        return *m_result;
    }
    bool operator==(const Memo&) const { return true; }

private:
    mutable std::shared_ptr<const Input> m_input;
    mutable std::shared_ptr<const Result> m_result;
};

} // namespace fanlight::scene
