#include "optics/cones.h"
#include "optics/surface_colour.h"
#include "tests/support/suite.h"

namespace fanlight::tests::cones_test {

using namespace optics;

class ConesTest : public QObject {
    Q_OBJECT

private slots:
    void eachPeaksWhereItIsPublishedTo() {
        for (const auto& [cone, peak] :
             {std::pair{Cone::Short, 442}, {Cone::Medium, 543}, {Cone::Long, 570}}) {
            QNEAR(sensitivityOf(cone, peak), 1, 0.01);
            QBELOW(std::max(sensitivityOf(cone, peak - 20), sensitivityOf(cone, peak + 20)), 0.95);
        }
    }

    void lightThatOnlyTheMissingConeAnswersToIsNotSeen() {
        // These are the columns of the CIE's matrix from cones to X, Y and Z.
        for (const auto& [cone, alone] : {std::pair{Cone::Long, Xyz{1.94735469, 0.68990272, 0}},
                                          {Cone::Medium, {-1.41445123, 0.34832189, 0}},
                                          {Cone::Short, {0.36476327, 0, 1.93485343}}}) {
            const Rgb seen = seenWithout(cone, toRgb(alone));
            QBELOW(std::max(seen.largest(), -seen.smallest()), 1e-5);
        }
    }

    void greyStaysGreyAndNothingIsLostTwice() {
        Random random(15);
        for (const Cone cone : {Cone::Long, Cone::Medium, Cone::Short}) {
            QNEAR(seenWithout(cone, white).smallest(), 1, 1e-12);
            for (int trial = 0; trial < 50; ++trial) {
                const Rgb once = seenWithout(
                    cone, {random.between(0, 1), random.between(0, 1), random.between(0, 1)});
                const Rgb change = seenWithout(cone, once) - once;
                QBELOW(std::max(change.largest(), -change.smallest()), 1e-12);
            }
        }
    }

    void aSurfaceThatKeepsAnEvenShareIsGrey() {
        const Rgb grey = colourOfShare([](double) { return 0.3; });
        QNEAR(grey.smallest(), 0.3, 1e-12);
        QNEAR(grey.largest(), 0.3, 1e-12);
    }
};

const Listed<ConesTest> listed("optics.cones");

} // namespace fanlight::tests::cones_test

#include "cones_test.moc"
