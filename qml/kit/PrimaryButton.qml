import Fanlight.Kit

// The filled button, for what people most likely want next.
TextButton {
    primary: true
}
