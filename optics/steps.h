#pragma once

// moc cannot read <coroutine> unless the library's own macros come first.
#include <version>

#include <coroutine>
#include <memory>
#include <optional>

namespace fanlight::optics {

/// Long work, written as a coroutine so that one thread can do it a step at a time. `co_yield {}`
/// ends a step, and `co_yield n` also reports progress. It should take its arguments by value.
template <class Result>
class Steps {
public:
    struct promise_type {
        std::optional<Result> result;
        std::optional<int> progress;

        Steps get_return_object() { return Steps(this); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(std::optional<int> reported) {
            progress = reported;
            return {};
        }
        void return_value(Result value) { result.emplace(std::move(value)); }
        void unhandled_exception() { throw; }
    };

    /// Takes one step, and returns whether there are more.
    bool advance() {
        m_state->progress.reset();
        if (!m_state->result)
            Handle::from_promise(*m_state).resume();
        return !m_state->result;
    }

    /// What the last step reported, if anything.
    [[nodiscard]] std::optional<int> progress() const { return m_state->progress; }

    /// Takes every step that is left.
    Result finish() {
        while (advance()) {
        }
        return std::move(m_state->result).value();
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Steps(promise_type* state)
        : m_state(state, [](promise_type* ended) { Handle::from_promise(*ended).destroy(); }) {}

    std::shared_ptr<promise_type> m_state;
};

} // namespace fanlight::optics
