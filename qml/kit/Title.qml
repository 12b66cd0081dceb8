import Fanlight.Kit

PlainText {
    font.family: Theme.display
}
