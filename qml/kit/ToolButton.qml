import Fanlight.Kit

TextButton {
    size: 13
    inset: 10
}
