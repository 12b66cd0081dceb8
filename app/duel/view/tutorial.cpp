#include "app/duel/view/tutorial.h"

namespace fanlight::duel {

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
            Tutorial::tr("Steer"),
            Tutorial::tr("You are flying at a crystal. Drag the ring until the warning goes, "
                         "then press Commit."),
            Tutorial::tr("The course that you see is the course that you fly."),
            Tutorial::tr("Touching glass destroys a ship. Drag the ring back and to one side.")};
    case Drill::Charge:
        return {Tutorial::tr("Charge"),
                Tutorial::tr("The engine and the laser share their power. Drag the ring toward "
                             "your ship until it says Charge +45% or more."),
                Tutorial::tr("Charged. The ◆ tells everyone so."),
                Tutorial::tr("Not quite full. Slow right down.")};
    case Drill::Fire:
        return {Tutorial::tr("Fire"),
                Tutorial::tr("Arm the laser with F. It shines along your nose all turn, so steer "
                             "left to sweep it with the drone."),
                Tutorial::tr("Damage is power times the time that the beam rests on a hull."),
                Tutorial::tr(
                    "Arm the laser, and end with the red sight on the tip of the drone's dashes.")};
    case Drill::Bank:
        return {Tutorial::tr("Bank"),
                Tutorial::tr("The drone is behind cover, but the walls are mirrors. Arm, and "
                             "steer until the red sight bounces on to it."),
                Tutorial::tr("A wall keeps 86% of the light. Cover is never perfect."),
                Tutorial::tr(
                    "Arm the laser, and aim at the top wall, halfway between you and the drone.")};
    case Drill::Fan: break;
    }
    return {Tutorial::tr("Fan"),
            Tutorial::tr("A crystal bends your beam and spreads it. Arm, and send the sight "
                         "through the prism on to the drone."),
            Tutorial::tr("A fan is weak, but wide and hard to dodge. You are ready."),
            Tutorial::tr(
                "Arm the laser, and keep the sight on the prism. Light bends toward its base.")};
}

} // namespace

void Tutorial::begin(Drill drill) {
    m_drill = drill;
    m_recording = {.pilots = {{tr("You").toStdString()}, {tr("Drone").toStdString()}}};
    m_passed = false;
    emit restarted();
    emit changed();
}

void Tutorial::next() {
    if (!isLast())
        begin(static_cast<Drill>(static_cast<int>(m_drill) + 1));
}

void Tutorial::submit(const Order& order) {
    m_recording.turns.push_back({{order, std::nullopt}});
    m_passed = passes(m_drill, order);
    emit changed();
}

QString Tutorial::title() const {
    return tr("First flight, %1 of %2: %3")
        .arg(static_cast<int>(m_drill) + 1)
        .arg(drillCount)
        .arg(scriptOf(m_drill).name);
}

QString Tutorial::task() const {
    return scriptOf(m_drill).task;
}

QString Tutorial::outcome() const {
    if (m_recording.turns.empty())
        return {};
    return m_passed ? scriptOf(m_drill).praise : scriptOf(m_drill).hint;
}

} // namespace fanlight::duel
