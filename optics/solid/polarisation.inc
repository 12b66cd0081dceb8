// Light's path can be reversed, so a ray from the observer is polarised just as light would be.

/// A Stokes vector over the power, and the direction that its s lies along.
struct Polarised {
    V q;
    V u;
    V v;
    V3 s;

    HWY_INLINE Polarised() : q(0.0F), u(0.0F), v(0.0F), s(0.0F, 0.0F, 1.0F) {}

    /// Measures it from the part of `axis` that is at right angles to the ray, if there is one.
    HWY_NOINLINE void alignTo(M where, const V3& way, const V3& axis) {
        const V3 across = moved(axis, way, -dot(axis, way));
        where = where & (dot(across, across) > 1e-10F);
        const V3 next = unit(across);
        const V cosine = dot(s, next);
        const V sine = dot(cross(way, s), next);
        const V size = 1.0F / most(mulAdd(cosine, cosine, sine * sine), 1e-20F);
        const V cosTwice = (cosine * cosine - sine * sine) * size;
        const V sinTwice = 2.0F * cosine * sine * size;
        const V turnedQ = q * cosTwice + u * sinTwice;
        u.set(where, u * cosTwice - q * sinTwice);
        q.set(where, turnedQ);
        s.set(where, next);
    }

    /// Keeps these shares of s and of p, and returns the share of the whole. `sign` is −1 if p's
    /// phase is reversed.
    HWY_INLINE V keep(M where, V ofS, V ofP, V sign) {
        const V inS = 0.5F * ofS * (1.0F + q);
        const V inP = 0.5F * ofP * (1.0F - q);
        const V scale = 1.0F / most(inS + inP, 1e-20F);
        const V mixed = sign * sqrt(most(ofS * ofP, 0.0F)) * scale;
        q.set(where, (inS - inP) * scale);
        u.set(where, u * mixed);
        v.set(where, v * mixed);
        return inS + inP;
    }

    HWY_INLINE void retard(M where, V cosine, V sine) {
        const V turnedU = u * cosine + v * sine;
        v.set(where, v * cosine - u * sine);
        u.set(where, turnedU);
    }
};
