pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Kit

// The place for an answer, in whichever form its kind of question takes one.
Stack {
    id: view

    required property AnswerModel answer
    property string prefix: ""
    property string fieldName: "answer"
    property real size: 16
    // A lesson has room to spare, and a chapter has not.
    property real rowHeight: 42
    readonly property string input: answer.input

    // An option was pressed, or Enter in a field of one line.
    signal entered

    spacing: Theme.px(6)

    ScopedRepeater {
        model: view.input === "options" ? view.answer.options.length : 0

        ListRow {
            id: option

            required property int index
            readonly property bool isRight: index === view.answer.revealed
            readonly property bool isWrong: selected && !isRight && view.answer.revealed >= 0

            objectName: view.prefix + "option/" + index
            width: view.width
            height: Math.max(implicitHeight + Theme.px(4), Theme.px(view.rowHeight))
            mark: String.fromCharCode(65 + index)
            text: (isRight ? "✓  " : isWrong ? "✗  " : "") + (view.answer.options[index] ?? "")
            size: view.size
            filled: true
            selected: view.answer.chosen === index
            ink: isRight ? Theme.success : isWrong ? Theme.warning : selected ? Theme.accent : Theme.text
            opacity: !view.answer.locked || selected || isRight ? 1 : 0.6
            Accessible.selected: selected
            onClicked: {
                view.answer.choose(index);
                view.entered();
            }

            Rectangle {
                anchors.right: parent.right
                anchors.rightMargin: Theme.px(8)
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(44)
                height: Theme.px(22)
                visible: option.index < view.answer.colours.length
                radius: Theme.px(5)
                color: view.answer.colours[option.index] ?? "transparent"
                border.color: Theme.outline
            }
        }
    }

    ScopedRepeater {
        model: view.input === "order" ? view.answer.options.length : 0

        ListRow {
            required property int index
            readonly property int place: Array.from(view.answer.order).indexOf(index) + 1

            objectName: view.prefix + "step/" + index
            width: view.width
            height: Math.max(implicitHeight + Theme.px(4), Theme.px(view.rowHeight))
            mark: place > 0 ? Theme.numeral(place) : "–"
            text: view.answer.options[index] ?? ""
            size: view.size
            filled: true
            selected: place > 0
            Accessible.name: place > 0 ? qsTr("Number %L1: %2").arg(place).arg(text) : text
            onClicked: view.answer.putNext(index)
        }
    }

    ButtonFlow {
        width: view.width
        visible: view.answer.nature.length > 0

        ScopedRepeater {
            model: view.answer.nature.length

            Choice {
                required property int index

                objectName: view.prefix + "nature/" + index
                room: view.width
                size: 13
                options: Array.from(view.answer.natureWords(index))
                current: view.answer.nature[index] ?? -1
                onChosen: word => view.answer.describe(index, word)
            }
        }
    }

    LoadWhen {
        holds: /^(number|line|paragraph)$/.test(view.input)

        RowLayout {
            width: view.width
            spacing: Theme.px(8)

            TextBox {
                fieldName: view.fieldName
                Layout.fillWidth: true
                clip: true
                label: qsTr("Your answer")
                size: view.size
                oneLine: view.input !== "paragraph"
                lines: oneLine ? 1 : 5
                text: view.answer.typed
                onEdited: typed => view.answer.write(typed)
                onAccepted: view.entered()
            }

            PlainText {
                visible: view.input === "number" && text !== ""
                text: view.answer.unit
                size: view.size
            }
        }
    }

    LoadWhen {
        holds: view.input === "slider"

        RowLayout {
            width: view.width
            spacing: Theme.px(12)

            Slider {
                objectName: "guess"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(33)
                value: view.answer.guessPlace
                enabled: !view.answer.locked
                Accessible.name: qsTr("Your guess")
                Accessible.description: view.answer.guess
                onMoved: view.answer.slide(value)
                onStepped: steps => view.answer.step(steps)
            }

            PlainText {
                Layout.preferredWidth: Theme.px(66)
                text: view.answer.guess
                size: 18
            }
        }
    }
}
