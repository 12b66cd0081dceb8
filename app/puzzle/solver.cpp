#include "app/puzzle/solver.h"

#include "app/puzzle/aiming.h"

namespace fanlight::puzzle {

using namespace optics;

namespace {

struct State {
    std::vector<Piece> placed;
    Lighting lighting;
    double energy = 0; ///< About the number of targets still dark.
};

class Annealer {
public:
    Annealer(const Board& board, std::span<const Piece> inventory, int most, std::uint64_t seed)
        : m_board(board), m_inventory(inventory),
          m_maxPieces(std::min<std::size_t>(most, inventory.size())), m_random(seed) {}

    optics::Steps<Search> run(int budget) {
        const State empty = stateOf({});
        const int tracesPerRun = 60 * static_cast<int>(m_maxPieces * m_maxPieces);
        while (m_maxPieces > 0 && !m_search.found && m_search.traces < budget) {
            State now = empty;
            const int end = std::min(budget, m_search.traces + tracesPerRun);
            while (!m_search.found && m_search.traces < end) {
                const double temperature =
                    mix(0.08, 0.4, static_cast<double>(end - m_search.traces) / tracesPerRun);
                State next = !now.placed.empty() && chance(0.3) ? perturbed(now) : rebuilt(now);
                if (chance(transmittance(1 / temperature, std::max(0.0, next.energy - now.energy))))
                    now = std::move(next);
                co_yield {};
            }
        }
        co_return m_search;
    }

private:
    bool chance(double share) { return m_random.between(0, 1) < share; }

    State stateOf(const std::vector<Piece>& placed) {
        ++m_search.traces;
        State state{placed, Lighting(m_board, placed)};
        for (std::size_t target = 0; target < m_board.targets.size(); ++target)
            if (!state.lighting.readings()[target].isLit())
                state.energy += 1 - 0.6 * state.lighting.warmthOf(m_board, target);
        if (state.lighting.isSolved() && !m_search.found)
            m_search.found = placed;
        return state;
    }

    State perturbed(const State& state) {
        std::vector<Piece> placed = state.placed;
        Piece& piece = anyOf(placed, m_random);
        const double reach = chance(0.5) ? 0.05 : 0.16;
        piece.at.x += m_random.between(-reach, reach);
        piece.at.y += m_random.between(-reach, reach);
        if (chance(0.3))
            piece.angle += chance(0.5) ? detent : -detent;
        return allFit(m_board, placed) ? stateOf(placed) : state;
    }

    /// Removes some pieces, and then adds pieces one by one, each in a beam that exists by then.
    State rebuilt(State state) {
        if (!state.placed.empty() && (state.placed.size() == m_maxPieces || chance(0.6))) {
            do
                state.placed.erase(state.placed.begin() +
                                   m_random.whole(0, static_cast<int>(state.placed.size()) - 1));
            while (!state.placed.empty() && chance(0.35));
            state = stateOf(withoutUnlit(state.placed));
        }
        do {
            std::optional<Piece> piece =
                aimedPiece(state, chance(0.2) && state.placed.size() + 1 < m_maxPieces);
            if (!piece)
                piece = aimedPiece(state, true);
            if (piece)
                state.placed.push_back(*piece);
            state = stateOf(state.placed);
        } while (state.placed.size() < m_maxPieces && !m_search.found && chance(0.7));
        return state;
    }

    /// Usually removes the pieces that no light reaches, since they count toward the limit.
    std::vector<Piece> withoutUnlit(const std::vector<Piece>& placed) {
        std::vector<Piece> lit;
        if (placed.empty() || chance(0.3))
            return placed;
        const State state = stateOf(placed);
        for (int i = 0; i < std::ssize(placed); ++i)
            if (std::ranges::count(state.lighting.beams(), i, &Beam::to) > 0)
                lit.push_back(placed[i]);
        return lit;
    }

    /// A piece in some beam, that sends the right light at a dark target. When `indirect`, it only
    /// sends the light somewhere from which that target can be seen.
    std::optional<Piece> aimedPiece(const State& state, bool indirect) {
        const std::vector<Piece> left = leftOver(m_inventory, state.placed).value();
        std::vector<int> dark;
        for (int i = 0; i < std::ssize(m_board.targets); ++i)
            if (!state.lighting.readings()[i].isLit())
                dark.push_back(i);
        if (dark.empty() || state.lighting.beams().empty())
            return std::nullopt;
        const auto has = [&](Kind kind) {
            return std::ranges::count(left, kind, &Piece::kind) > 0;
        };

        for (int attempt = 0; attempt < 80; ++attempt) {
            const int index = anyOf(dark, m_random);
            const Target& target = m_board.targets[index];
            const Beam& beam = anyOf(state.lighting.beams(), m_random);
            const Piece& piece = anyOf(left, m_random);
            const bool colours = piece.kind == Kind::Prism || piece.kind == Kind::Filter;
            const bool suits =
                beam.hue == target.hue || piece.kind == Kind::Lens ||
                (beam.hue == Hue::White && (colours || indirect || has(Kind::Filter))) ||
                (piece.kind == Kind::Filter && beam.target == index);
            // What a mixture, a dark target or these pieces need cannot be told from one beam.
            const bool mayHelp = isMixture(target.hue) || target.hue == Hue::Dark ||
                                 piece.type().isSubtle || isMixture(piece.hue) ||
                                 m_board.sources.size() > 1;
            // Taking light from a lit target is seldom useful, so it is tried only now and then.
            if (!mayHelp &&
                (!suits || (beam.needed && piece.kind != Kind::Splitter && !chance(0.15)) ||
                 (piece.kind == Kind::Filter &&
                  (piece.hue != target.hue || (beam.target != index && !chance(0.1))))))
                continue;
            for (int turn = 0; turn < (piece.isGlass() ? 2 : 6); ++turn)
                if (const auto placed = placedAlongBeam(piece, beam, target, indirect);
                    placed && fits(*placed, m_board, state.placed))
                    return placed;
        }
        return std::nullopt;
    }

    std::optional<Piece> placedAlongBeam(const Piece& piece, const Beam& beam, const Target& target,
                                         bool indirect) {
        const double span = distance(beam.path.from, beam.path.to);
        const Vec2 along = (beam.path.to - beam.path.from) / span;
        std::optional<Stance> stance =
            randomStance(piece, along, piece.isGlass() ? target.hue : beam.hue, m_random);
        if (!stance)
            return std::nullopt;
        const bool aims = !indirect && piece.type().form != PieceType::Form::Sheet;
        const double slant = cross(along, stance->heading);
        const double reach =
            aims && slant != 0
                ? (cross(target.at - beam.path.from - stance->exit, stance->heading) +
                   m_random.between(-0.6, 0.6) * targetRadius) /
                      slant
                : m_random.between(0, span);
        const Vec2 point = beam.path.from + along * reach;
        const Vec2 exit = point + stance->exit;
        if (reach < 0 || reach > span)
            return std::nullopt;
        if (aims &&
            (dot(target.at - exit, stance->heading) < 0 || !isInSight(m_board, {exit, target.at})))
            return std::nullopt;
        if (const Vec2 stop = exit + stance->heading * m_random.between(0.5, 4);
            indirect && piece.type().form != PieceType::Form::Sheet &&
            (!stage.contains(stop) || !isInSight(m_board, {exit, stop}) ||
             !isInSight(m_board, {stop, target.at})))
            return std::nullopt;
        stance->piece.at = stance->piece.at + point;
        return stance->piece;
    }

    const Board& m_board;
    std::span<const Piece> m_inventory;
    std::size_t m_maxPieces;
    Random m_random;
    Search m_search;
};

} // namespace

Search search(const Board& board, std::span<const Piece> inventory, int most, int budget,
              std::uint64_t seed) {
    return Annealer(board, inventory, most, seed).run(budget).finish();
}

optics::Steps<Search> searchInSteps(const Board& board, std::span<const Piece> inventory, int most,
                                    int budget, std::uint64_t seed) {
    Annealer annealer(board, inventory, most, seed);
    optics::Steps<Search> steps = annealer.run(budget);
    while (steps.advance())
        co_yield {};
    co_return steps.finish();
}

} // namespace fanlight::puzzle
