"""A board as it is played: under its title, over its rules, among its world's scenery."""

from snl.drawing.pages.card._card import Card

__all__ = ["Card"]
