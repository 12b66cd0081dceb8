import QtQuick
import Fanlight.Kit

// Asks which figure or scene a slide is about.
Sheet {
    id: sheet

    readonly property real inner: Math.min(room, Theme.px(1100))

    signal picked(subject: var)
    signal skipped

    title: qsTr("Choose a picture")

    ButtonFlow {
        width: sheet.inner

        TextButton {
            objectName: "picture/none"
            text: qsTr("No picture")
            onClicked: sheet.skipped()
        }

        Label {
            width: Math.min(implicitWidth, sheet.inner)
            height: Math.max(implicitHeight, Theme.px(32))
            text: qsTr("For a scene of your own, build it in the lab, and choose File, then Add to lesson.")
            wrapMode: Text.Wrap
        }
    }

    GalleryView {
        width: sheet.inner
        tallest: Math.min(Theme.px(560), sheet.height - Theme.px(Theme.compact ? 300 : 230))
        withFigures: true
        shelf: Gallery.Figures
        onPicked: (name, subject) => sheet.picked(subject)
    }
}
