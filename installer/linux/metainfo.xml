<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Boardgames</name>
  <summary>$summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two classic games in one calm window. Clear a minefield of any size, with a safe first click
      and chording, or make five in a row on a wooden board against the clock. Both work by mouse
      or keyboard, in a light or a dark look.
    </p>
  </description>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <provides>
    <binary>$name</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
