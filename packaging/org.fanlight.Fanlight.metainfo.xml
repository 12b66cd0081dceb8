<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fanlight.Fanlight</id>
  <name>Fanlight</name>
  <summary>Learn optics by playing with real light</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer_name>The Fanlight project</developer_name>
  <description>
    <p>
      Two live books go from shadows to photons, and from one wavelength to a laser duel
      where the same spectral tracer deals the damage. It needs no graphics card.
    </p>
    <ul>
      <li>An open lab of lasers, lenses, prisms, mirrors and instruments, in rays or waves</li>
      <li>Sixty-six light-bending puzzles, a generator and an editor</li>
      <li>Lessons to project, to print, or to set as work that comes back marked</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fanlight.Fanlight.desktop</launchable>
  <provides>
    <binary>fanlight</binary>
    <mediatype>application/x-fanlight</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
