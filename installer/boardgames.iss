; The Windows installer, for Inno Setup 6.3 or later. build.py passes the version and the output.

[Setup]
; An installer with the same id upgrades in place, so it must never change.
AppId=boardgames
AppName=Boardgames
AppVersion={#Version}
AppPublisher=The boardgames contributors
DefaultDirName={autopf}\boardgames
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
SetupIconFile=..\build\installer\icon.ico
UninstallDisplayIcon={app}\boardgames.exe
WizardStyle=modern
SolidCompression=yes

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; A library left from an older version could be loaded in place of ours.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\boardgames\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Boardgames"; Filename: "{app}\boardgames.exe"
Name: "{autodesktop}\Boardgames"; Filename: "{app}\boardgames.exe"; Tasks: desktopicon

[Run]
Filename: "{app}\boardgames.exe"; Description: "{cm:LaunchProgram,Boardgames}"; Flags: nowait postinstall skipifsilent
