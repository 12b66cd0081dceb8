import Fanlight.Kit

// A button that shows only its symbol.
QuietButton {
    labelled: false
}
