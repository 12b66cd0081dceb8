pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Why was I hit? The turn's hits, and the account of the one picked.
ScrollColumn {
    id: panel

    required property Services services
    required property Review review

    color: Theme.card
    inset: Theme.px(10)
    spacing: Theme.px(2)

    Heading {
        padding: Theme.px(8)
        text: qsTr("Hits in turn %L1").arg(panel.review.turn)
        size: 17
    }

    ScopedRepeater {
        model: panel.review.hits

        Column {
            id: hit

            required property int index
            required property string words
            required property string amount
            required property color ink
            readonly property bool picked: index === panel.review.picked

            bottomPadding: picked ? Theme.px(10) : 0

            ListRow {
                objectName: "hit/" + hit.index
                width: panel.innerWidth
                text: hit.words
                detail: hit.amount
                ink: hit.ink
                selected: hit.picked
                onClicked: panel.review.pick(hit.picked ? -1 : hit.index)
            }

            ScopedRepeater {
                model: hit.picked ? panel.review.account : null

                ListRow {
                    required property int index
                    required property string words
                    required property string amount
                    required property int chapter
                    required mark

                    objectName: "account/" + index
                    x: Theme.px(10)
                    width: panel.innerWidth - x
                    text: words
                    detail: amount
                    ink: Theme.prose
                    size: 13
                    Accessible.description: qsTr("Opens chapter %L1").arg(chapter)
                    onClicked: panel.services.pageWanted(String(chapter))
                }
            }

            Label {
                visible: hit.picked
                leftPadding: Theme.px(18)
                text: qsTr("Each line opens its chapter.")
                size: 13
            }
        }
    }

    ListRow {
        objectName: "hit/grazes"
        width: panel.innerWidth
        visible: panel.review.folded > 0
        text: qsTr("Show %Ln grazes", "", panel.review.folded)
        ink: Theme.muted
        onClicked: panel.review.unfold()
    }

    Paragraph {
        width: panel.innerWidth
        padding: Theme.px(8)
        text: panel.review.otherDamage
    }
}
