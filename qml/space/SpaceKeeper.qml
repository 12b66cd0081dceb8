import QtQuick3D

// Qt 6.10 writes to freed memory when a window's last 3D view closes. This one never does.
View3D {
    objectName: "spaceKeeper"
    width: 1
    height: 1
}
