"""The game's picture in the gallery."""

from climb.games.deck.view.art import figure
from climb.games.deck.view.pictures.places import land, landscape
from climb.ui.shapes import block, placed


def poster(dark: bool) -> str:
    colours = land(0, dark)
    ground = block(0, 0, 180, 110, 0, colours.sky) + placed(landscape(0, dark), 0, 80, 180 / 390)
    ground += block(0, 80, 180, 30, 0, colours.ground)
    cards = (
        placed(
            block(-11, -16, 22, 32, 3, frame) + block(-9, -2, 18, 14, 2, "#fffcf4"),
            80 + 16 * n,
            100,
            turn=14 * n,
        )
        for n, frame in ((-1, "#c8384b"), (0, "#2f6fd0"), (1, "#8447c8"))
    )
    return (
        ground + placed(figure("amber"), 10, 38, 0.56) + placed(figure("wyrm"), 92, 12, 0.84) + "".join(cards)
    )
