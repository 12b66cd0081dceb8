#include "app/ui/matches/instructor.h"

namespace fanlight::ui {

using duel::Drill;

namespace {

struct Script {
    QString name;
    QString task;
    QString praise;
    QString hint;
};

Script scriptOf(Drill drill) {
    switch (drill) {
    case Drill::Steer:
        return {
            Instructor::tr("Steer"),
            Instructor::tr("You are flying at a crystal. Drag the ring until the warning goes, "
                           "then press Commit."),
            Instructor::tr("The course that you see is the course that you fly."),
            Instructor::tr("Touching glass destroys a ship. Drag the ring back and to one side.")};
    case Drill::Charge:
        return {Instructor::tr("Charge"),
                Instructor::tr("The engine and the laser share their power. Drag the ring toward "
                               "your ship until it says Charge +45% or more."),
                Instructor::tr("Charged. The ◆ tells everyone so."),
                Instructor::tr("Not quite full. Slow right down.")};
    case Drill::Fire:
        return {Instructor::tr("Fire"),
                Instructor::tr("Arm the laser with F. It shines along your nose all turn, so steer "
                               "left to sweep it with the drone."),
                Instructor::tr("Damage is power times the time that the beam rests on a hull."),
                Instructor::tr(
                    "Arm the laser, and end with the red sight on the tip of the drone's dashes.")};
    case Drill::Bank:
        return {Instructor::tr("Bank"),
                Instructor::tr("The drone is behind cover, but the walls are mirrors. Arm, and "
                               "steer until the red sight bounces on to it."),
                Instructor::tr("A wall keeps 86% of the light. Cover is never perfect."),
                Instructor::tr(
                    "Arm the laser, and aim at the top wall, halfway between you and the drone.")};
    case Drill::Fan: break;
    }
    return {Instructor::tr("Fan"),
            Instructor::tr("A crystal bends your beam and spreads it. Arm, and send the sight "
                           "through the prism on to the drone."),
            Instructor::tr("A fan is weak, but wide and hard to dodge. You are ready."),
            Instructor::tr(
                "Arm the laser, and keep the sight on the prism. Light bends toward its base.")};
}

} // namespace

void Instructor::begin(Drill drill) {
    m_drill = drill;
    m_recording = {.pilots = {{tr("You").toStdString()}, {tr("Drone").toStdString()}}};
    m_passed = false;
    emit restarted();
    emit changed();
}

void Instructor::next() {
    if (!isLast())
        begin(static_cast<Drill>(static_cast<int>(m_drill) + 1));
}

void Instructor::submit(const duel::Order& order) {
    m_recording.turns.push_back({{order, std::nullopt}});
    m_passed = duel::passes(m_drill, order);
    emit changed();
}

QString Instructor::title() const {
    return tr("First flight, %1 of %2: %3")
        .arg(static_cast<int>(m_drill) + 1)
        .arg(duel::drillCount)
        .arg(scriptOf(m_drill).name);
}

QString Instructor::task() const {
    return scriptOf(m_drill).task;
}

QString Instructor::outcome() const {
    if (m_recording.turns.empty())
        return {};
    return m_passed ? scriptOf(m_drill).praise : scriptOf(m_drill).hint;
}

} // namespace fanlight::ui
