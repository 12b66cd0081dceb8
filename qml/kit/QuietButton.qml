import Fanlight.Kit

// A button with no ground, for what matters less.
TextButton {
    quiet: true
}
