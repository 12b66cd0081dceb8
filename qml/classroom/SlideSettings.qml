pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Classroom
import Fanlight.Kit

// Beside a slide: its question, what pupils see of it, and a scene's parts.
Rectangle {
    id: panel

    required property Lessons lessons
    required property BenchView view
    property int wanted: 0
    readonly property Bench bench: lessons.stage.bench
    readonly property int tabs: lessons.stage.empty ? 1 : bench ? 3 : 2
    readonly property int tab: wanted < tabs ? wanted : 0
    readonly property bool previews: tab === 1 && visible

    color: Theme.card
    onPreviewsChanged: panel.lessons.previewing = previews
    Component.onCompleted: panel.lessons.previewing = false

    Flow {
        id: heads

        width: panel.width
        padding: Theme.px(10)
        bottomPadding: 0

        Choice {
            objectName: "slide/tab"
            room: panel.width - Theme.px(20)
            visible: panel.tabs > 1
            options: panel.tabs > 2 ? [qsTr("Question"), qsTr("Pupils see"), qsTr("Parts")] : [qsTr("Question"), qsTr("Pupils see")]
            current: panel.tab
            onChosen: index => panel.wanted = index
        }
    }

    ScrollColumn {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: heads.height
        visible: panel.tab < 2
        inset: Theme.px(12)

        QuestionForm {
            width: scroller.innerWidth
            visible: panel.tab === 0
            editor: panel.lessons.editor
        }

        MaskForm {
            width: scroller.innerWidth
            visible: panel.tab === 1 && !panel.lessons.editor.drawn
            editor: panel.lessons.editor
        }

        Paragraph {
            width: scroller.innerWidth
            visible: panel.tab === 1 && panel.lessons.editor.drawn
            text: qsTr("Pupils get the parts on squared paper, with each laser’s or beam’s rays as far as the first surface. They can move nothing.")
        }
    }

    LoadFor {
        subject: panel.tab === 2 ? panel.view : null

        Item {
            id: parts

            required property BenchView modelData
            readonly property bool inspecting: modelData.bench.editor.selected > 0

            anchors.fill: parent
            anchors.topMargin: heads.height

            PartPalette {
                // It stays while a part is dragged off it.
                anchors.fill: parent
                opacity: parts.inspecting ? 0 : 1
                view: parts.modelData
            }

            MouseArea {
                anchors.fill: parent
                visible: parts.inspecting

                InspectorPanel {
                    anchors.fill: parent
                    inspector: panel.lessons.inspector
                    bench: parts.modelData.bench
                }
            }

            EditShortcuts {
                bench: parts.modelData.bench
            }
        }
    }
}
