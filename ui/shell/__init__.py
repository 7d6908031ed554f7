"""The window, with its menus, its files and its dialogs, and the ways between the pages."""
