// Finds the first face that each ray meets.

inline constexpr float endless = 1e30F;

struct Sag {
    V depth;
    V slope; ///< Against the square of the height.
};

/// Beyond its radius, a profile is flat.
HWY_INLINE Sag sagAt(const ReadyProfile& profile, V heightSquared) {
    const V square = least(heightSquared, profile.radiusSquared);
    const float c = profile.curvature;
    const V root = sqrt(most(mulAdd(square, -(1 + profile.conic) * c * c, 1.0F), 1e-12F));
    const V scaled = square * (1 / profile.radiusSquared);
    V depth = 0.0F;
    V slope = 0.0F;
    for (int i = profile.termCount; i > 0; --i) {
        depth = mulAdd(depth, scaled, profile.terms[i - 1]);
        slope = mulAdd(slope, scaled, static_cast<float>(i) * profile.terms[i - 1]);
    }
    return {mulAdd(depth, scaled, c * square / (1.0F + root)),
            mulAdd(slope, 1 / profile.radiusSquared, 0.5F * c / root)};
}

/// By the even-odd rule, for the polygon of its chords and for the slivers beyond them.
HWY_NOINLINE M isWithin(const std::vector<ReadyEdge>& outline, const V3& point) {
    M inside = noLanes();
    for (const ReadyEdge& edge : outline) {
        const Float3& a = edge.from;
        const Float3& b = edge.to;
        const V toLeft = (point.y - a.y) * (b.x - a.x) - (point.x - a.x) * (b.y - a.y);
        const M spanned = (point.y < a.y) ^ (point.y < b.y);
        inside = inside ^ (spanned & (b.y > a.y ? toLeft > 0.0F : toLeft < 0.0F));
        const ReadyFace& curve = edge.curve;
        if (curve.form != ReadyFace::Form::Wall)
            continue;
        const V3 own(point.x - curve.origin.x, point.y - curve.origin.y, 0.0F);
        const V along = dot(own, curve.axis);
        const V level = mulAdd(mulAdd(along * curve.profile.conic, along, dot(own, own)),
                               curve.profile.curvature, -2.0F * along);
        inside = inside ^ ((toLeft < 0.0F) & (level < 0.0F));
    }
    return inside;
}

class Search {
public:
    /// Faces nearer than `skip` are the one that the ray has just left, or lie on it.
    HWY_INLINE Search(const Stage& stage, const V3& from, const V3& way, V skip, V furthest)
        : distance(furthest), m_stage(stage), m_from(from), m_way(way), m_skip(skip),
          m_rank(furthest) {}

    /// Only the lanes `wanted` may have a `furthest` above zero.
    HWY_INLINE void run(M wanted) {
        if (m_stage.nodes.empty())
            return;
        const std::size_t lead = wanted.firstSet();
        const V3 rate(inverseOf(m_way.x), inverseOf(m_way.y), inverseOf(m_way.z));
        const std::array backward{columnOf(m_way.x)[lead] < 0, columnOf(m_way.y)[lead] < 0,
                                  columnOf(m_way.z)[lead] < 0};
        std::array<int, 48> waiting;
        std::size_t count = 0;
        for (int at = 0;;) {
            const Node& node = m_stage.nodes[at];
            if (entersBox(node, rate)) {
                if (node.face < 0) {
                    const bool isBackward = backward[node.splitAxis];
                    waiting[count++] = isBackward ? at + 1 : node.secondChild;
                    at = isBackward ? node.secondChild : at + 1;
                    continue;
                }
                meet(node.face);
            }
            if (count == 0)
                return;
            at = waiting[--count];
        }
    }

    /// The same, among a few faces.
    HWY_NOINLINE void run(const std::vector<int>& faces) {
        for (const int index : faces)
            meet(index);
    }

    V distance;
    V face = -1.0F;

private:
    HWY_INLINE static V inverseOf(V part) {
        return 1.0F / withSignOf(most(abs(part), 1e-12F), part);
    }

    [[nodiscard]] HWY_INLINE bool entersBox(const Node& node, const V3& rate) const {
        const V3 low = V3(node.low) - m_from;
        const V3 high = V3(node.high) - m_from;
        const V3 a(low.x * rate.x, low.y * rate.y, low.z * rate.z);
        const V3 b(high.x * rate.x, high.y * rate.y, high.z * rate.z);
        const V in = most(most(least(a.x, b.x), least(a.y, b.y)), most(least(a.z, b.z), m_skip));
        const V out = least(least(most(a.x, b.x), most(a.y, b.y)), least(most(a.z, b.z), distance));
        return (out * 1.00001F >= in).any();
    }

    HWY_INLINE void meet(int index) {
        const ReadyFace& it = m_stage.faces[index];
        // From its nearest point to the face, a ray from far off loses no digits.
        const V3 offset = m_from - it.origin;
        const V ahead = -dot(offset, m_way);
        const V3 near = moved(offset, m_way, ahead);
        switch (it.form) {
        case ReadyFace::Form::Cap: return meetConic(index, near, m_way, near, ahead);
        case ReadyFace::Form::Wall:
            return meetConic(index, {near.x, near.y, 0.0F}, {m_way.x, m_way.y, 0.0F}, near, ahead);
        case ReadyFace::Form::Tube: return meetTube(index, near, ahead);
        case ReadyFace::Form::Asphere: return meetAsphere(index, near, ahead);
        default: return meetFlat(index, offset);
        }
    }

    /// Where faces lie on each other, paint comes first, and bare glass last.
    HWY_INLINE void offer(int index, V length, M isOnIt) {
        const ReadyFace& it = m_stage.faces[index];
        V rank = length;
        if (it.does != ReadyFace::Does::Refract)
            rank = mulAdd(length, 1 - 4e-6F,
                          (it.does == ReadyFace::Does::Stop ? -2 : -1) * it.tolerance);
        M wins = isOnIt & (length > m_skip) & (rank < m_rank);
        if (it.isCutAway)
            wins = wins & (mulAdd(m_way.z, length, m_from.z) < -m_stage.centre.z);
        m_rank.set(wins, rank);
        distance.set(wins, length);
        face.set(wins, index);
    }

    HWY_INLINE void meetFlat(int index, const V3& offset) {
        const ReadyFace& it = m_stage.faces[index];
        const V length = -dot(offset, it.axis) / dot(m_way, it.axis);
        const V3 point = moved(offset, m_way, length);
        if (it.form == ReadyFace::Form::Lid) {
            if (((length > m_skip) & (length < distance)).any())
                offer(index, length, isWithin(m_stage.outlines[it.outline], point + it.origin));
            return;
        }
        const V up = dot(point, it.across);
        const V right = dot(point, it.deep);
        if (it.form == ReadyFace::Form::Card)
            return offer(index, length,
                         (up >= it.from) & (V(it.to) >= up) & (abs(right) < it.depth));
        const V fromHole = up - it.holeOffset;
        offer(index, length,
              (mulAdd(up, up, right * right) < it.to * it.to) &
                  (mulAdd(fromHole, fromHole, right * right) >= it.from * it.from));
    }

    HWY_INLINE void offerOnConic(int index, const V3& near, V ahead, V root, M isReal) {
        const ReadyFace& it = m_stage.faces[index];
        const V3 point = moved(near, m_way, root);
        const V along = dot(point, it.axis);
        // The same equation has a second sheet, or a far side.
        const M isOnSheet =
            isReal & (along * (it.profile.curvature * (1 + it.profile.conic)) < 1.0001F);
        if (it.form == ReadyFace::Form::Wall) {
            const V up = dot(point, it.across);
            return offer(index, ahead + root,
                         isOnSheet & (up >= it.from) & (V(it.to) >= up) &
                             (abs(point.z) < it.depth));
        }
        const V3 radial = moved(point, it.axis, -along);
        const V square = dot(radial, radial);
        offer(index, ahead + root,
              isOnSheet & (square < it.to * it.to) & (square >= it.from * it.from));
    }

    /// The conic is c·(|p|² + k·a²) = 2a, where a is along the axis. A wall leaves z out of |p|.
    HWY_INLINE void meetConic(int index, const V3& point, const V3& way, const V3& near, V ahead) {
        const ReadyFace& it = m_stage.faces[index];
        const float c = it.profile.curvature;
        const float k = it.profile.conic;
        const V along = dot(point, it.axis);
        const V rate = dot(way, it.axis);
        const V a = c * mulAdd(rate * k, rate, dot(way, way));
        const V b = mulAdd(mulAdd(along * k, rate, dot(point, way)), c, -rate);
        const V level = mulAdd(mulAdd(along * k, along, dot(point, point)), c, -2.0F * along);
        const V discriminant = mulAdd(b, b, -a * level);
        const M isReal = discriminant >= 0.0F;
        const V q = -(b + withSignOf(sqrt(most(discriminant, 0.0F)), b));
        offerOnConic(index, near, ahead, level / q, isReal);
        if ((isReal & (abs(q) < abs(a) * it.reach)).any())
            offerOnConic(index, near, ahead, q / a, isReal);
    }

    HWY_INLINE void meetTube(int index, const V3& near, V ahead) {
        const ReadyFace& it = m_stage.faces[index];
        const V along = dot(near, it.axis);
        const V rate = dot(m_way, it.axis);
        const V3 point = moved(near, it.axis, -along);
        const V3 way = moved(m_way, it.axis, -rate);
        const V radius = mulAdd(along - it.from, it.slope, it.depth);
        const V widening = rate * it.slope;
        const V a = dot(way, way) - widening * widening;
        const V b = dot(point, way) - radius * widening;
        const V level = dot(point, point) - radius * radius;
        // A ray that is inside at both ends, as it is in a lens or a barrel, needs no root.
        const V first = (it.from - along) * withSignOf(1.0F, rate);
        const V last = (it.to - along) * withSignOf(1.0F, rate);
        const V speed = abs(rate);
        const V mixed = 2.0F * b * speed;
        const V fixed = level * speed * speed;
        if (((mulAdd(mulAdd(a, first, mixed), first, fixed) < 0.0F) &
             (mulAdd(mulAdd(a, last, mixed), last, fixed) < 0.0F))
                .all())
            return;
        const V discriminant = mulAdd(b, b, -a * level);
        const V q = -(b + withSignOf(sqrt(most(discriminant, 0.0F)), b));
        for (const V& root : {level / q, q / a}) {
            const V place = mulAdd(rate, root, along);
            offer(index, ahead + root,
                  (discriminant >= 0.0F) & (place >= it.from) & (V(it.to) >= place));
        }
    }

    /// How far a point of the ray is past the face along its axis, and how fast that changes.
    [[nodiscard]] HWY_INLINE Sag gapAt(const ReadyFace& it, const V3& near, V root) const {
        const V3 point = moved(near, m_way, root);
        const V along = dot(point, it.axis);
        const V3 radial = moved(point, it.axis, -along);
        const V square = dot(radial, radial);
        const Sag sag = sagAt(it.profile, square);
        return {along - sag.depth,
                dot(m_way, it.axis) -
                    only(square < it.profile.radiusSquared, 2.0F * sag.slope * dot(radial, m_way))};
    }

    /// It steps through the face's slab to the first change of sign, and closes in by Newton's
    /// method.
    HWY_NOINLINE void meetAsphere(int index, const V3& near, V ahead) {
        const ReadyFace& it = m_stage.faces[index];
        const V along = dot(near, it.axis);
        const V perLength = inverseOf(dot(m_way, it.axis));
        const float margin = 1e-3F * it.to;
        const V one = (it.profile.lowest - margin - along) * perLength;
        const V other = (it.profile.highest + margin - along) * perLength;
        const V start = most(most(least(one, other), m_skip - ahead), -it.reach);
        const V end = least(most(one, other), it.reach);
        const M isWanted = (start < end) & (start + ahead < distance);
        if (!isWanted.any())
            return;
        constexpr int steps = 4;
        const M startsPast = gapAt(it, near, start).depth > 0.0F;
        V low = start;
        V high = end;
        M isFound = noLanes();
        for (int step = 1; step <= steps && isWanted.without(isFound).any(); ++step) {
            const V next = mulAdd(end - start, static_cast<float>(step) / steps, start);
            const M crossed = ((gapAt(it, near, next).depth > 0.0F) ^ startsPast).without(isFound);
            high.set(crossed, next);
            isFound = isFound | crossed;
            low = select(isFound, low, next);
        }
        isFound = isFound & isWanted;
        V root = 0.5F * (low + high);
        for (int round = 0; round < 16; ++round) {
            const Sag gap = gapAt(it, near, root);
            const M crossed = (gap.depth > 0.0F) ^ startsPast;
            high.set(crossed, root);
            low = select(crossed, low, root);
            const V guess = root - gap.depth / gap.slope;
            const M isSound = (guess >= low) & (high >= guess);
            const M isSettled = isSound & (abs(guess - root) < 1e-4F * it.to);
            root = select(isSound, guess, 0.5F * (low + high));
            if (!isFound.without(isSettled).any())
                break;
        }
        const V3 point = moved(near, m_way, root);
        const V3 radial = moved(point, it.axis, -dot(point, it.axis));
        offer(index, ahead + root, isFound & (dot(radial, radial) < it.to * it.to));
    }

    const Stage& m_stage;
    V3 m_from;
    V3 m_way;
    V m_skip;
    V m_rank;
};

/// `point` is measured from the face's origin.
HWY_INLINE V3 normalAt(const ReadyFace& face, const V3& point) {
    const V along = dot(point, face.axis);
    switch (face.form) {
    case ReadyFace::Form::Cap:
    case ReadyFace::Form::Wall: {
        const float c = face.profile.curvature;
        const V3 own(point.x, point.y, face.form == ReadyFace::Form::Cap ? point.z : V(0.0F));
        const V3 normal = moved(own * c, face.axis, mulAdd(along, c * face.profile.conic, -1.0F));
        // A sphere's is a unit but for rounding, which one of Newton's steps mends.
        return face.profile.conic == 0 ? normal * mulAdd(dot(normal, normal), -0.5F, 1.5F)
                                       : unit(normal);
    }
    case ReadyFace::Form::Asphere: {
        const V3 radial = moved(point, face.axis, -along);
        return unit(radial * (2.0F * sagAt(face.profile, dot(radial, radial)).slope) - face.axis);
    }
    case ReadyFace::Form::Tube:
        return unit(moved(moved(point, face.axis, -along), face.axis,
                          -face.slope * mulAdd(along - face.from, face.slope, face.depth)));
    default: return V3(face.axis) * -1.0F;
    }
}
