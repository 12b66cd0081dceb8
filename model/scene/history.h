#pragma once

#include <QString>

#include <deque>
#include <optional>

namespace fanlight::scene {

/// Undo and redo, by keeping whole states.
template <class State>
class History {
public:
    /// At most `limit` steps can be undone.
    History(State first, int limit) : m_states{std::move(first)}, m_limit(limit) {}

    [[nodiscard]] const State& current() const { return m_states[m_step]; }
    [[nodiscard]] bool canUndo() const { return m_step > 0; }
    [[nodiscard]] bool canRedo() const { return m_step + 1 < std::ssize(m_states); }
    [[nodiscard]] bool isModified() const { return m_saved != m_step; }

    void restart(State first, bool modified = false) {
        *this = History(std::move(first), m_limit);
        if (modified)
            m_saved.reset();
    }
    void markSaved() { m_saved = m_step; }

    /// Steps in a row with the same `run` undo as one, unless the state between them was saved.
    void record(State state, const QString& run = {}) {
        if (run.isEmpty() || run != m_run || !isModified())
            ++m_step;
        if (m_saved >= m_step)
            m_saved.reset();
        m_states.resize(m_step);
        m_states.push_back(std::move(state));
        m_run = run;
        if (m_step > m_limit) {
            m_states.pop_front();
            --m_step;
            m_saved = m_saved > 0 ? std::optional(m_saved.value() - 1) : std::nullopt;
        }
    }
    void endRun() { m_run.clear(); }
    void undo() { goTo(m_step - (canUndo() ? 1 : 0)); }
    void redo() { goTo(m_step + (canRedo() ? 1 : 0)); }

private:
    void goTo(int step) {
        m_step = step;
        endRun();
    }

    std::deque<State> m_states;
    int m_limit;
    int m_step = 0;
    std::optional<int> m_saved = 0; ///< It is empty once the saved state is out of reach.
    QString m_run;
};

} // namespace fanlight::scene
