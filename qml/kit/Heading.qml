import QtQuick
import Fanlight.Kit

PlainText {
    font.weight: Font.DemiBold
}
