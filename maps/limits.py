"""How large a map may be. Each limit is far above real use, and is checked before the work that it bounds."""

FILE_BYTES = 4_000_000
NESTING = 32
ELEMENTS = 150_000  # of XML, in one file
TILES = 100_000  # over all layers
OBJECTS = 5_000
FILES = 500  # tilesets, templates and images
IMAGE_BYTES = 32_000_000
IMAGE_SIDE = 4096
IMAGE_PIXELS = 48_000_000  # of all bitmaps together
PHOTOGRAPH_SIDE = 8256  # of a picture for a card, which is reduced as it is read
PHOTOGRAPH_PIXELS = 52_000_000  # enough for a phone's 50-megapixel camera
PAINTED_PIXELS = 300_000_000  # of every tile and image as placed
COORDINATE = 100_000
