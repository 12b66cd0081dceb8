pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Says whose levels these are, and lets someone else take a turn.
Stack {
    id: who

    required property Learners learners
    property bool renaming: false
    property bool forgetting: false
    property string typed: ""
    property string problem: ""
    readonly property bool asking: learners.name === "" || renaming

    function accept(): void {
        who.problem = who.learners.giveName(who.typed);
        if (who.problem === "") {
            who.renaming = false;
            who.typed = "";
        }
    }

    spacing: Theme.px(4)

    ButtonFlow {
        width: who.width

        TextBox {
            fieldName: "field/learner"
            width: Math.min(who.width, Theme.px(230))
            visible: who.asking
            label: qsTr("Your name")
            placeholder: qsTr("Your name, on a shared device")
            needsEnter: true
            takesFocus: who.renaming
            text: who.typed
            onEdited: text => who.typed = text
            onAccepted: who.accept()
        }

        MenuButton {
            objectName: "learner/menu"
            visible: who.learners.name !== "" || who.learners.others.length > 0
            room: who.width
            symbol: "person"
            text: who.learners.name || qsTr("Choose a name")

            ScopedRepeater {
                model: who.learners.others.length

                MenuItem {
                    required property int index

                    objectName: "learner/" + index
                    text: who.learners.others[index] ?? ""
                    symbol: "person"
                    onClicked: who.learners.giveName(text)
                }
            }

            MenuItem {
                objectName: "learner/new"
                visible: who.learners.name !== ""
                text: qsTr("Someone else")
                symbol: "plus-lg"
                onClicked: who.learners.makeWay()
            }

            MenuItem {
                objectName: "learner/rename"
                visible: who.learners.name !== ""
                text: qsTr("Change this name")
                symbol: "pencil"
                onClicked: {
                    who.typed = who.learners.name;
                    who.renaming = true;
                }
            }

            MenuItem {
                objectName: "learner/forget"
                visible: who.learners.name !== ""
                text: qsTr("Forget me on this device…")
                symbol: "trash"
                onClicked: who.forgetting = true
            }
        }
    }

    ProblemText {
        width: who.width
        text: who.problem
    }

    ButtonFlow {
        width: who.width
        visible: who.forgetting && who.learners.name !== ""

        Paragraph {
            width: who.width
            announced: true
            text: qsTr("This deletes the levels and the answers of %1. It cannot be undone.").arg(who.learners.name)
            color: Theme.warning
        }

        TextButton {
            objectName: "learner/keep"
            text: qsTr("Keep them")
            onClicked: who.forgetting = false
        }

        TextButton {
            objectName: "learner/delete"
            once: true
            text: qsTr("Delete them")
            onClicked: {
                who.forgetting = false;
                who.learners.forget();
            }
        }
    }
}
