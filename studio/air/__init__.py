"""Puts what has been decided on air: GO, beats, holds, dice, crew calls and retakes."""
