import QtQuick
import Fanlight.Kit
import Fanlight.Shell

Sheet {
    id: sheet

    required property Sharer sharer
    readonly property real lineWidth: Math.min(Theme.px(520), room)

    objectName: "shareSheet"
    title: qsTr("Share")
    closeName: "share/close"
    onDismissed: sheet.sharer.close()

    Stack {
        spacing: Theme.px(10)

        Paragraph {
            width: sheet.lineWidth
            text: sheet.sharer.summary
            size: 16
        }

        PlainText {
            objectName: "share/link"
            width: sheet.lineWidth
            // Laying out the whole of a long link would take seconds.
            text: sheet.sharer.link.length > 400 ? sheet.sharer.link.slice(0, 200) + sheet.sharer.link.slice(-200) : sheet.sharer.link
            size: 13
            color: Theme.accent
            font.family: Theme.mono
            elide: Text.ElideMiddle
        }

        ButtonFlow {
            width: sheet.lineWidth

            PrimaryButton {
                objectName: "share/copy"
                text: qsTr("Copy the link")
                onClicked: sheet.sharer.copyLink()
            }

            TextButton {
                objectName: "share/embed"
                visible: sheet.sharer.embeddable
                text: qsTr("Copy code to embed it")
                onClicked: sheet.sharer.copyEmbedCode()
            }
        }

        ProblemText {
            objectName: "share/advice"
            width: sheet.lineWidth
            text: sheet.sharer.advice
        }
    }

    Stack {
        spacing: Theme.px(6)

        Label {
            width: sheet.lineWidth
            text: qsTr("The address of your school's Fanlight site")
            wrapMode: Text.Wrap
        }

        TextBox {
            fieldName: "share/site"
            width: sheet.lineWidth
            label: qsTr("The site's address")
            placeholder: sheet.sharer.usualSite || "school.example/fanlight"
            text: sheet.sharer.site
            onEdited: typed => sheet.sharer.site = typed
        }

        Label {
            width: sheet.lineWidth
            topPadding: Theme.px(6)
            text: Abilities.namesFiles ? qsTr("The server for duels and classes. With none, this computer serves them.") : qsTr("The server for duels and classes")
            wrapMode: Text.Wrap
        }

        TextBox {
            fieldName: "share/server"
            width: sheet.lineWidth
            label: qsTr("The server's address")
            placeholder: sheet.sharer.usualServer || "fanlight.school.example"
            text: sheet.sharer.server
            onEdited: typed => sheet.sharer.server = typed
        }

        Label {
            width: sheet.lineWidth
            topPadding: Theme.px(6)
            text: qsTr("Open a link that you were sent")
            wrapMode: Text.Wrap
        }

        Row {
            spacing: Theme.px(6)

            TextBox {
                id: pasted

                fieldName: "share/pasted"
                width: sheet.lineWidth - open.width - parent.spacing
                height: open.height
                clip: true
                label: qsTr("Paste it here")
                onEdited: typed => text = typed
                onAccepted: open.clicked()
            }

            TextButton {
                id: open

                objectName: "share/open"
                text: qsTr("Open")
                onClicked: problem.text = sheet.sharer.follow(pasted.text)
            }
        }

        ProblemText {
            id: problem

            objectName: "share/problem"
            width: sheet.lineWidth
        }
    }
}
