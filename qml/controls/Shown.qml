import QtQuick
import Fanlight

// Makes its child anew for each subject, and not at all for none. The child gets it as `modelData`.
Each {
    property QtObject subject: null

    model: subject ? [subject] : []
}
