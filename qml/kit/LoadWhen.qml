import Fanlight.Kit

// Makes its child only while a condition holds. Qt 6.4's Loader cannot make bound components.
ScopedRepeater {
    property bool holds: false

    model: holds ? 1 : 0
}
