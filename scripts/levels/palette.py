"""The textures that parts take, for each look."""
from dataclasses import dataclass

from .brush import Paint, Texture


@dataclass(frozen=True)
class Palette:
    turf: Texture
    earth: Texture
    rock: Texture
    wall: Texture
    floor: Texture
    roof: Texture
    trim: Texture


PALETTES = {
    "garden": Palette(turf="grass", earth="moss", rock="rock", wall="brick", floor="cobble",
                      roof="planks", trim="stone"),
    "crypt": Palette(turf=Paint("crypt_floor", "crypt_trim"), earth="brick", rock="rock",
                     wall="crypt_wall", floor="crypt_floor", roof="crypt_wall", trim="crypt_trim"),
    "clockworks": Palette(turf=Paint("parquet", "brass"), earth="brick", rock="iron", wall="brick",
                          floor="tiles", roof="verdigris", trim="brass"),
    "sky": Palette(turf=Paint("ruin_floor", "marble"), earth="ruin_wall", rock="rock",
                   wall="ruin_wall", floor="ruin_floor", roof="marble", trim="marble"),
}
