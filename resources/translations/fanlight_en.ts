<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>HitsPanel</name>
    <message numerus="yes">
        <source>Show %Ln grazes</source>
        <translation>
            <numerusform>Show %Ln graze</numerusform>
            <numerusform>Show %Ln grazes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InventoryTray</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>pieces</comment>
        <translation>
            <numerusform>%Ln left</numerusform>
            <numerusform>%Ln left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::bench::Inspector</name>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::chapters</name>
    <message numerus="yes">
        <source>Every face reflects the ray totally. In %Ln bounces the glass absorbs %1 of it, and none escapes.</source>
        <translation>
            <numerusform>Every face reflects the ray totally. In %Ln bounce the glass absorbs %1 of it, and none escapes.</numerusform>
            <numerusform>Every face reflects the ray totally. In %Ln bounces the glass absorbs %1 of it, and none escapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hull stops %Ln of the 16 rays, so it takes %1 of a full hit.</source>
        <translation>
            <numerusform>The hull stops %Ln of the 16 rays, so it takes %1 of a full hit.</numerusform>
            <numerusform>The hull stops %Ln of the 16 rays, so it takes %1 of a full hit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rays have become %Ln segments. The tracer gave up on %2 of the power.</source>
        <translation>
            <numerusform>%1 rays have become %Ln segment. The tracer gave up on %2 of the power.</numerusform>
            <numerusform>%1 rays have become %Ln segments. The tracer gave up on %2 of the power.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::classroom::Lessons</name>
    <message numerus="yes">
        <source>A text can have at most %Ln characters</source>
        <translation>
            <numerusform>A text can have at most %Ln character</numerusform>
            <numerusform>A text can have at most %Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson can have at most %Ln slides.</source>
        <translation>
            <numerusform>A lesson can have at most %Ln slide.</numerusform>
            <numerusform>A lesson can have at most %Ln slides.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::duel</name>
    <message numerus="yes">
        <source>off %Ln walls</source>
        <translation>
            <numerusform>off a wall</numerusform>
            <numerusform>off %Ln walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>off %Ln mirrors</source>
        <translation>
            <numerusform>off a mirror</numerusform>
            <numerusform>off %Ln mirrors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::duel::LadderProgress</name>
    <message numerus="yes">
        <source>%Ln Aces</source>
        <translation>
            <numerusform>an Ace</numerusform>
            <numerusform>%Ln Aces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Pilots</source>
        <translation>
            <numerusform>a Pilot</numerusform>
            <numerusform>%Ln Pilots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Rookies</source>
        <translation>
            <numerusform>a Rookie</numerusform>
            <numerusform>%Ln Rookies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::duel::Lobby</name>
    <message numerus="yes">
        <source>Type a name of up to %Ln letters first.</source>
        <translation>
            <numerusform>Type a name of up to %Ln letter first.</numerusform>
            <numerusform>Type a name of up to %Ln letters first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::duel::Story</name>
    <message numerus="yes">
        <source>%Ln lighter hits, of %1 in all.</source>
        <translation>
            <numerusform>One lighter hit, of %1.</numerusform>
            <numerusform>%Ln lighter hits, of %1 in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::files::JsonNode</name>
    <message numerus="yes">
        <source>must be %n hexadecimal digits</source>
        <translation>
            <numerusform>must be %n hexadecimal digit</numerusform>
            <numerusform>must be %n hexadecimal digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is longer than the limit of %n characters</source>
        <translation>
            <numerusform>is longer than the limit of %n character</numerusform>
            <numerusform>is longer than the limit of %n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::kit::Notices</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::puzzle</name>
    <message numerus="yes">
        <source>an inventory holds at most %n pieces</source>
        <translation>
            <numerusform>an inventory holds at most %n piece</numerusform>
            <numerusform>an inventory holds at most %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level holds at most %Ln pieces in its inventory.</source>
        <translation>
            <numerusform>A level holds at most %Ln piece in its inventory.</numerusform>
            <numerusform>A level holds at most %Ln pieces in its inventory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level holds at most %Ln fixed pieces.</source>
        <translation>
            <numerusform>A level holds at most %Ln fixed piece.</numerusform>
            <numerusform>A level holds at most %Ln fixed pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level holds at most %Ln targets.</source>
        <translation>
            <numerusform>A level holds at most %Ln target.</numerusform>
            <numerusform>A level holds at most %Ln targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level holds at most %Ln walls.</source>
        <translation>
            <numerusform>A level holds at most %Ln wall.</numerusform>
            <numerusform>A level holds at most %Ln walls.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fanlight::scene</name>
    <message numerus="yes">
        <source>its text is longer than %n characters</source>
        <translation>
            <numerusform>its text is longer than %n character</numerusform>
            <numerusform>its text is longer than %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a detector can have at most %n bins</source>
        <translation>
            <numerusform>a detector can have at most %n bin</numerusform>
            <numerusform>a detector can have at most %n bins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the scene past its limit of %n rays</source>
        <translation>
            <numerusform>takes the scene past its limit of %n ray</numerusform>
            <numerusform>takes the scene past its limit of %n rays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the scene past its limit of %n points</source>
        <translation>
            <numerusform>takes the scene past its limit of %n point</numerusform>
            <numerusform>takes the scene past its limit of %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the scene past its limit of %n detectors</source>
        <translation>
            <numerusform>takes the scene past its limit of %n detector</numerusform>
            <numerusform>takes the scene past its limit of %n detectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the scene past its limit of %n parts</source>
        <translation>
            <numerusform>takes the scene past its limit of %n part</numerusform>
            <numerusform>takes the scene past its limit of %n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the scene is past its limit of %n pairs of edges that overlap</source>
        <translation>
            <numerusform>the scene is past its limit of %n pair of edges that overlaps</numerusform>
            <numerusform>the scene is past its limit of %n pairs of edges that overlap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A text can have at most %n characters</source>
        <translation>
            <numerusform>A text can have at most %n character</numerusform>
            <numerusform>A text can have at most %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it expands past the limit of %n parts</source>
        <translation>
            <numerusform>it expands past the limit of %n part</numerusform>
            <numerusform>it expands past the limit of %n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes the scene past its limit of %n objects, screens, eyes and cameras</source>
        <translation>
            <numerusform>takes the scene past its limit of %n object, screen, eye or camera</numerusform>
            <numerusform>takes the scene past its limit of %n objects, screens, eyes and cameras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>brackets can be at most %n deep</source>
        <translation>
            <numerusform>brackets can be at most %n deep</numerusform>
            <numerusform>brackets can be at most %n deep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scene can have at most %n parameters</source>
        <translation>
            <numerusform>A scene can have at most %n parameter</numerusform>
            <numerusform>A scene can have at most %n parameters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a formula can have at most %n characters</source>
        <translation>
            <numerusform>a formula can have at most %n character</numerusform>
            <numerusform>a formula can have at most %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>modules can be at most %n deep</source>
        <translation>
            <numerusform>modules can be at most %n deep</numerusform>
            <numerusform>modules can be at most %n deep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photons</source>
        <translation>
            <numerusform>%Ln photon</numerusform>
            <numerusform>%Ln photons</numerusform>
        </translation>
    </message>
</context>
</TS>
