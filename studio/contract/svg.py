"""The few strokes that a game's printed picture is made with. Words are always escaped."""

from xml.etree.ElementTree import Element, SubElement

INK = "#22252b"


def canvas(width: int, height: int) -> Element:
    return Element("svg", {"viewBox": f"0 0 {width} {height}", "text-anchor": "middle", "fill": INK})


def shape(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key.replace("_", "-"): str(value) for key, value in attributes.items()})


def write(parent: Element, x: float, y: float, words: str, size: int = 11, **attributes: object) -> None:
    shape(parent, "text", x=x, y=y, font_size=size, **attributes).text = words


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"
