import Fanlight.Kit

// Says what is wrong, and takes no room while nothing is.
Paragraph {
    visible: text !== ""
    color: Theme.warning
    announced: true
}
