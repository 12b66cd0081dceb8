import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Stack {
    id: list

    required property Weaknesses weaknesses
    property alias title: title.text
    property alias summary: summary.text

    topPadding: Theme.px(6)
    spacing: Theme.px(6)

    Rule {
        width: list.width
    }

    Heading {
        id: title

        width: list.width
        size: 15
        wrapMode: Text.Wrap
    }

    Paragraph {
        id: summary

        objectName: list.objectName + "/summary"
        width: list.width
        visible: text !== ""
    }

    BarList {
        objectName: list.objectName + "/skill"
        width: list.width
        caption: qsTr("Skills, from the weakest")
        ink: Theme.shield
        rows: list.weaknesses.skills
    }

    BarList {
        objectName: list.objectName + "/slip"
        width: list.width
        caption: qsTr("The commonest slips")
        rows: list.weaknesses.slips
    }
}
