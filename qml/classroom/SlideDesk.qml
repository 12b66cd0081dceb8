import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// The current slide, with its words above it and its settings beside it.
Item {
    id: desk

    required property Lessons lessons
    property bool fresh: false
    // In a narrow window the settings go underneath.
    readonly property bool wide: width > Theme.px(720)
    readonly property int margin: Theme.px(10)

    signal pictureWanted

    ScrollColumn {
        id: column

        anchors.fill: parent
        anchors.rightMargin: desk.wide ? settings.width : 0
        anchors.bottomMargin: desk.wide ? 0 : settings.height
        inset: desk.margin
        spacing: Theme.px(6)

        Stack {
            id: texts

            spacing: column.spacing

            TextBox {
                fieldName: "field/note"
                takesFocus: desk.fresh && !Abilities.touchScreen
                width: column.innerWidth
                label: qsTr("Note for the class")
                placeholder: qsTr("Type the question, or a note for the class")
                size: 17
                oneLine: false
                text: desk.lessons.note
                onEdited: typed => desk.lessons.note = typed
            }

            TextBox {
                fieldName: "field/answer"
                width: column.innerWidth
                label: qsTr("Answer")
                placeholder: qsTr("The answer, or why it is so. Pupils’ copies leave this out.")
                oneLine: false
                text: desk.lessons.answer
                onEdited: typed => desk.lessons.answer = typed
            }

            Flow {
                width: column.innerWidth
                visible: !desk.lessons.stage.empty
                spacing: Theme.px(3)

                ToolButton {
                    objectName: "slide/revert"
                    quiet: true
                    symbol: "arrow-counterclockwise"
                    text: qsTr("Revert the picture")
                    enabled: desk.lessons.differs
                    onClicked: desk.lessons.revert()
                }

                ToolButton {
                    objectName: "slide/toLab"
                    quiet: true
                    symbol: "tools"
                    visible: desk.lessons.stage.bench !== null
                    text: qsTr("Edit in the lab")
                    onClicked: desk.lessons.editInLab()
                }
            }
        }

        StageView {
            id: picture

            width: column.innerWidth
            height: Math.max(Theme.px(380), column.height - texts.height - column.spacing - 2 * desk.margin)
            stage: desk.lessons.stage
            inspector: desk.lessons.inspector
        }

        TextButton {
            objectName: "slide/picture"
            visible: desk.lessons.stage.empty
            text: qsTr("Choose a picture…")
            symbol: "image"
            onClicked: desk.pictureWanted()
        }
    }

    SlideSettings {
        id: settings

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: desk.wide ? Theme.px(316) : desk.width
        height: desk.wide ? desk.height : Math.round(0.4 * desk.height)
        lessons: desk.lessons
        view: picture.benchView
    }
}
