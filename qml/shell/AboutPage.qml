pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Shell

ScrollColumn {
    id: page

    component Prose: Paragraph {
        width: page.innerWidth
        size: 17
        font.family: Theme.serif
    }

    component Section: Title {
        topPadding: Theme.px(18)
        size: 24
    }

    objectName: "aboutPage"
    inset: Theme.px(Theme.compact ? 12 : 32)
    widest: Theme.px(700)
    spacing: Theme.px(12)
    Component.onCompleted: forceActiveFocus()
    Keys.onUpPressed: scrollTo(position - Theme.px(60))
    Keys.onDownPressed: scrollTo(position + Theme.px(60))

    Shortcut {
        sequences: ["PgUp"]
        onActivated: page.scrollTo(page.position - 0.9 * page.height)
    }

    Shortcut {
        sequences: ["PgDown"]
        onActivated: page.scrollTo(page.position + 0.9 * page.height)
    }

    Shortcut {
        sequences: ["Home"]
        onActivated: page.scrollTo(0)
    }

    Shortcut {
        sequences: ["End"]
        onActivated: page.scrollTo(page.furthest)
    }

    About {
        id: about
    }

    Flow {
        width: page.innerWidth
        spacing: Theme.px(22)

        Image {
            source: "qrc:/icon.svg"
            sourceSize.width: Theme.px(88)
            sourceSize.height: Theme.px(88)
        }

        Stack {
            Title {
                text: qsTr("Fanlight")
                size: 44
                font.weight: Font.Light
            }

            Label {
                width: Math.min(implicitWidth, page.innerWidth)
                text: about.versions
                wrapMode: Text.Wrap
            }
        }
    }

    Prose {
        text: qsTr("Fanlight teaches optics with traced light. It has no account and collects nothing. It uses the network only while you host or join a match.")
    }

    Section {
        text: qsTr("Ideas")
    }

    Prose {
        text: qsTr("The duel's rules and the order of the chapters follow Prisma Duel and its article “How the laser works”; that game descends from Critical Mass. The puzzles, and light that lights the stage, follow the game Beam. The laser sight follows Deep Space Exploitation, and the volumetric beam follows an article by Oleksandr Lietiaiev. The lab reads the files of Ray Optics Simulation.")
    }

    Section {
        text: qsTr("Data and formulas")
    }

    Prose {
        text: qsTr("The colour observer is the fit by Wyman, Sloan and Shirley to the CIE 1931 data. The materials are from refractiveindex.info. The cones are Stockman and Sharpe's, the spectral lines are from NIST, the work functions are Michaelson's, and the eye is after Le Grand. The tone maps are Stephen Hill's fit of ACES, and Troy Sobotka's AgX with Benjamin Wrensch's polynomial.")
    }

    Section {
        text: qsTr("Libraries and fonts")
    }

    Prose {
        text: qsTr("Qt, under the GNU LGPL 3, with Qt Quick 3D under the GNU GPL 3. QCustomPlot, by Emanuel Eichhammer, under the GNU GPL 3. Google's Highway, under the Apache License 2.0. KISS FFT, by Mark Borgerding, under the BSD licence. muParser, by Ingo Berg, under the BSD licence. MessagePack, under the Boost Software License. liblzma, from XZ Utils, under the 0BSD licence or in the public domain. libwebsockets, by Andy Green, under the MIT licence. libsodium, under the ISC licence. SQLite, in the public domain. libzip and Zstandard, under the BSD licence. Project Nayuki's QR Code generator, under the MIT licence. SDL, under the zlib licence. Bootstrap Icons, under the MIT licence. Inter, JetBrains Mono, Noto Sans and STIX, under the SIL Open Font License 1.1. WenQuanYi Micro Hei, under the Apache License 2.0. DejaVu Sans, under the Bitstream Vera licence.")
    }

    Section {
        text: qsTr("Licence")
    }

    Prose {
        text: qsTr("Fanlight is free software under the GNU General Public License, version 3 or later. You may share it and change it on those terms. It comes with no warranty.")
    }

    Toggle {
        id: whole

        objectName: "about/licence"
        text: qsTr("Show the whole licence")
        onClicked: lit = !lit
    }

    // Only what is in sight is drawn. Qt would keep the buffers of all 28,000 glyphs for good.
    ScopedRepeater {
        model: whole.lit ? about.licence.split("\n\n") : []

        Prose {
            required property string modelData

            objectName: "about/terms"
            opacity: y + height > page.position - page.inset && y < page.position + page.height ? 1 : 0
            text: modelData
            size: 13
            font.family: Theme.mono
        }
    }
}
