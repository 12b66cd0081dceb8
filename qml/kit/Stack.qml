import QtQuick

// A Column whose children start at the right when the layout is mirrored.
Grid {
    columns: 1
}
