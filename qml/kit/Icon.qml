import Fanlight.Kit

IconImage {
    property real size: 16

    width: Theme.px(size)
    height: width
    color: Theme.text
}
