"""Rows and columns with the app's usual spacing."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

LayoutT = TypeVar("LayoutT", bound=QLayout)


def row(parent: QWidget | None = None, *, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    """A layout from left to right. With a `parent`, it becomes that widget's layout."""
    return _spaced(QHBoxLayout(), parent, spacing, margin)


def column(parent: QWidget | None = None, *, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    """A layout from top to bottom. With a `parent`, it becomes that widget's layout."""
    return _spaced(QVBoxLayout(), parent, spacing, margin)


def _spaced(layout: LayoutT, parent: QWidget | None, spacing: int, margin: int) -> LayoutT:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    if parent is not None:
        parent.setLayout(layout)
    return layout


def replace(layout: QBoxLayout, old: QWidget, new: QWidget) -> QWidget:
    """Delete a widget, and return the one that is put in its place."""
    layout.insertWidget(layout.indexOf(old), new)
    old.hide()
    old.deleteLater()
    return new
