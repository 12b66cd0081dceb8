import Fanlight.Kit

// A few quiet words beside a control.
Paragraph {
    width: parent.width
    visible: text !== ""
    size: 13
    color: Theme.muted
}
