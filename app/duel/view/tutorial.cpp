#include "app/duel/view/tutorial.h"

#include "app/duel/formats/texts.h"

namespace fanlight::duel {

namespace {

struct Script {
    QString name;
    QString task;
    QString success;
    QString hint;
};

Script scriptOf(Drill drill) {
    switch (drill) {
    case Drill::Aim:
        return {tr("Aim"), tr("Touch the drone to point your laser at it. Then press Fire."),
                tr("A hit! Light goes in straight lines."),
                tr("That missed. Touch the drone itself, so that the beam ends on it.")};
    case Drill::Bank:
        return {tr("Bounce"),
                tr("A rock is in the way. Aim at the mirror until the beam bounces on to the "
                   "drone. Then press Fire."),
                tr("A hit! Light leaves a mirror at the angle that it came in at."),
                tr("That missed. Aim at the middle of the mirror.")};
    case Drill::Fan:
        return {tr("Fan"),
                tr("Glass bends your beam and spreads it into colours. Send it through the prism "
                   "on to the drone."),
                tr("A hit! Spread-out light is weak, but hard to dodge."),
                tr("That missed. Keep the beam on the prism, and move it until the colours cross "
                   "the drone.")};
    case Drill::Steer:
        return {tr("Steer"),
                tr("Now you are flying, straight at a rock. Drag the ring to one side until the "
                   "warning goes. Then press Commit."),
                tr("The course that you see is the course that you fly."),
                tr("Touching anything destroys a ship. Drag the ring back and to one side.")};
    case Drill::Charge:
        return {tr("Charge"),
                tr("A slow ship charges its laser. Drag the ring right back toward your ship. Then "
                   "press Commit."),
                tr("Charged. The ◆ tells everyone so."), tr("Not quite full. Slow right down.")};
    case Drill::Sweep: break;
    }
    return {tr("Sweep"),
            tr("A flying ship's beam sweeps as it turns. Press Arm laser, and drag Aim on to the "
               "drone until it says On target. Then press Commit."),
            tr("The longer the beam rests on a ship, the more it hurts. You are ready."),
            tr("Press Arm laser, and drag Aim on to the drone, a little ahead of it.")};
}

} // namespace

void Tutorial::begin(Drill drill) {
    m_drill = drill;
    retry();
}

void Tutorial::next() {
    if (!isLast())
        begin(static_cast<Drill>(static_cast<int>(m_drill) + 1));
}

QString Tutorial::title() const {
    return tr("First flight, %L1 of %L2: %3")
        .arg(static_cast<int>(m_drill) + 1)
        .arg(drillCount)
        .arg(scriptOf(m_drill).name);
}

QString Tutorial::task() const {
    return scriptOf(m_drill).task;
}

QString Tutorial::judgement() const {
    return hasPassed() ? scriptOf(m_drill).success : scriptOf(m_drill).hint;
}

} // namespace fanlight::duel
