import Fanlight.Kit

PlainText {
    color: Theme.muted
}
