#pragma once

#include "optics/tracer/trace.h"

namespace fanlight::optics {

/// Changes a finished trace. Whoever does so must keep its ledger true.
class TraceEditor {
public:
    explicit TraceEditor(Trace& traced) : m_traced(traced) {}

    void scale(std::size_t row, double factor) {
        cell(Trace::Power, row) *= factor;
        cell(Trace::Arriving, row) *= factor;
    }
    /// Ends a segment early, on an absorber.
    void stop(std::size_t row, double length, double arriving, int surface) {
        cell(Trace::Length, row) = length;
        cell(Trace::Arriving, row) = arriving;
        cell(Trace::EndSurface, row) = surface;
        cell(Trace::EndEvent, row) = static_cast<int>(Ending::Absorbed);
    }
    void polarise(std::size_t row, const Stokes& light) {
        cell(Trace::PShare, row) = light.pShare();
        m_traced.m_coherence.resize(std::max(m_traced.m_coherence.size(), row + 1));
        m_traced.m_coherence[row] = light.coherence();
    }
    [[nodiscard]] double& emitted() { return m_traced.m_emitted; }
    [[nodiscard]] Ledger& ledger() { return m_traced.m_ledger; }
    [[nodiscard]] double& absorbedBy(std::size_t body) {
        m_traced.m_absorbed.resize(std::max(m_traced.m_absorbed.size(), body + 1));
        return m_traced.m_absorbed[body];
    }

private:
    [[nodiscard]] double& cell(Trace::Column column, std::size_t row) {
        return m_traced.m_table[column][row];
    }

    Trace& m_traced;
};

} // namespace fanlight::optics
