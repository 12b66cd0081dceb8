import QtQuick
import Fanlight.Kit

PlainText {
    font.family: Theme.display
    Accessible.role: Accessible.Heading
}
