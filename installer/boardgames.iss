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
ChangesAssociations=yes
WizardStyle=modern
SolidCompression=yes

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; A library left from an older version could be loaded in place of ours.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\boardgames\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Registry]
Root: HKA; Subkey: "Software\Classes\boardgames.Game"; ValueType: string; ValueData: "Game record"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\boardgames.Game\shell\open\command"; ValueType: string; ValueData: """{app}\boardgames.exe"" --keep-open ""%1"""
Root: HKA; Subkey: "Software\Classes\.avf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.evf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.rmv\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.mvf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.rawvf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.mbf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.mine\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.psq\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.evfs\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.rif\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.sgf\OpenWithProgids"; ValueType: string; ValueName: "boardgames.Game"; ValueData: ""; Flags: uninsdeletevalue

[Icons]
Name: "{autoprograms}\Boardgames"; Filename: "{app}\boardgames.exe"
Name: "{autodesktop}\Boardgames"; Filename: "{app}\boardgames.exe"; Tasks: desktopicon

[Run]
Filename: "{app}\boardgames.exe"; Description: "{cm:LaunchProgram,Boardgames}"; Flags: nowait postinstall skipifsilent
