import Fanlight.Kit

// The two forms of a table of marks.
MenuButton {
    id: menu

    // The items' names begin with this.
    required property string prefix

    signal tableWanted(suffix: string)

    text: qsTr("Export")
    size: 13

    MenuItem {
        objectName: menu.prefix + "xlsx"
        text: qsTr("Marks for Excel…")
        symbol: "download"
        onClicked: menu.tableWanted("xlsx")
    }

    MenuItem {
        objectName: menu.prefix + "csv"
        text: qsTr("Marks as CSV, for your school’s system to import…")
        symbol: "download"
        onClicked: menu.tableWanted("csv")
    }
}
