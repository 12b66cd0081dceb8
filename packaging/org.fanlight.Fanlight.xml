<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fanlight">
    <comment>Fanlight scene, level, lesson or replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.fanlight.Fanlight"/>
    <glob pattern="*.fanlight"/>
  </mime-type>
</mime-info>
