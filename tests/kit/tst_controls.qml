import QtQuick
import QtTest
import Fanlight.Kit

TestCase {
    id: test

    name: "Controls"
    width: 400
    height: 200
    visible: true
    when: windowShown

    Column {
        Choice {
            id: choice

            objectName: "choice"
            options: ["One", "Two", "Three"]
            onChosen: index => current = index
        }

        Slider {
            id: track

            property int total: 0

            width: 300
            onStepped: steps => total += steps
        }

        Toggle {
            id: toggle

            text: "Switch"
            onClicked: lit = !lit
        }

        PlainText {
            id: words
        }
    }

    function test_choiceReportsTheOptionClicked() {
        mouseClick(findChild(choice, "choice/2"));
        compare(choice.current, 2);
    }

    function test_trackFollowsTheMouseAndStepsByKey() {
        mouseClick(track, track.width / 2, track.height / 2);
        fuzzyCompare(track.value, 0.5, 0.01);
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        keyClick(Qt.Key_Left);
        compare(track.total, 9);
    }

    function test_toggleWorksByKeyboard() {
        toggle.forceActiveFocus();
        keyClick(Qt.Key_Space);
        verify(toggle.lit);
    }

    function test_wordsNeverTakeTextForMarkup() {
        words.text = "x";
        const plain = words.implicitWidth;
        words.text = "<b>x</b>";
        verify(words.implicitWidth > 3 * plain);
    }
}
